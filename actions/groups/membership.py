"""Joining and leaving a room, and what its members settle about the group itself."""

from actions import phrases
from actions.groups.facts import TAKING_BACK
from actions.groups.naming import bring_in, seats_of
from actions.groups.turn import RoomTurn
from actions.whom import Whom
from actions.wording import listed, words
from engine.groups.method import Method
from engine.groups.room import Room
from engine.groups.seats import Seat
from engine.people import CHILDREN
from engine.store.codes import Codes


def admit(room: Room, person: int, name: str) -> Seat:
    """An adult who was spoken of before they joined takes over that seat, and their carer's notes still hold."""
    spoken_of = [each for each in room.called(name) if not each.person and each.relation not in CHILDREN]
    if len(spoken_of) == 1:
        old = spoken_of[0]
        described = (*old.described, (room.seat(old.keeper).person, old.diner))
        seat = room.update(
            old, **dict(Seat(id=old.id, name=old.name, person=person, label=name)) | {"described": described}
        )
        room.facts = [e.model_copy(update={"filed": False}) if e.requirement.owner == old.id else e for e in room.facts]
    else:
        seat = room.add(name, person=person, label=name)
    room.organiser = room.organiser or seat.id
    return seat


def welcome(turn: RoomTurn) -> None:
    """The same for everyone, since to ask only those with allergies would tell who has them."""
    if turn.kitchen.ahead(turn.calendar_day):
        turn.say("groups.counting", names=turn.speaker.name, when=words("groups.from_now"))
    if turn.speaker.described:
        turn.say("groups.recognised", who=turn.speaker.name)
    turn.afterword.append(turn.for_private("groups.welcome", who=turn.speaker.name))
    turn.dialogue.group.asked_to_share = True
    statements = turn.reading.statements
    disputes = turn.reading.about(*TAKING_BACK) or any(
        e.kind in ("forget", "no_allergies") and getattr(e, "whom", None) for e in statements
    )
    turn.floor.welcomed = None if disputes else turn.seat_id


def share(turn: RoomTurn, *, shares: bool) -> None:
    turn.room.update(turn.speaker, shares=shares)
    turn.publish()
    theirs = {each.id for each in turn.room.seats if each.keeper == turn.seat_id}
    allergies = [each for each in turn.profile.requirements if each.is_allergy and each.owner in theirs]
    name = "groups.not_sharing" if not shares else "groups.sharing" if allergies else "groups.sharing_none"
    turn.say(name, who=turn.speaker.name, facts=phrases.summary(allergies, turn.profile))


def record_settings(turn: RoomTurn) -> None:
    talk, room = turn.reading.group, turn.room
    if talk.name:
        turn.say("groups.called", who=room.update(turn.speaker, name=room.free_name(talk.name, turn.speaker)).name)
        turn.publish()
    if talk.shares is not None:
        share(turn, shares=talk.shares)
    if talk.strategy or talk.weighting:
        chosen = {"strategy": talk.strategy, "weighting": talk.weighting}
        changes = {name: each for name, each in chosen.items() if each}
        room.method = None if talk.strategy == "usual" else (room.method or Method()).model_copy(update=changes)
        turn.stirred = True
        turn.say("groups.method_set", method=method_of(room))
    for each in talk.caring:
        _name_carer(turn, seats_of(turn, Whom(name=each.carer) if each.carer else None), each.of)
    if talk.organiser:
        _hand_over(turn, seats_of(turn, None if talk.organiser == Whom() else talk.organiser))
    if talk.leaving:
        _take_out(turn, seats_of(turn, talk.leaving))
    if talk.dismissed:
        _remove(turn, room.seat(talk.dismissed), "web.taken_out")
        Codes(turn.connection).revoke(room_id=turn.box.id)  # they may hold anyone's link


def method_of(room: Room) -> str:
    method = room.method or Method()
    return words("groups.method", how=words(f"groups.by_{method.strategy}"), who=words(f"groups.by_{method.weighting}"))


def leave(turn: RoomTurn) -> None:
    if not (turn.reading.group.leaving or turn.reading.group.dismissed):
        _remove(turn, turn.speaker)
        turn.afterword.clear()


def _remove(turn: RoomTurn, seat: Seat, wording: str = "groups.left") -> None:
    room, organiser, speaker = turn.room, turn.room.organiser, turn.speaker
    for ward, carer in turn.party.pass_on(seat).items():
        turn.own_profile(turn.party.home(carer)[0])
        turn.say("groups.passed_on", ward=ward.name, who=carer.name)
    gone = room.remove(seat)
    if seat.person:
        turn.box.dismiss(seat.person)
    turn.say(wording, who=speaker.name, names=listed(each.name for each in gone))
    turn.publish()
    if room.organiser and room.organiser != organiser:
        turn.say("groups.organises", who=turn.name(room.organiser))


def _take_out(turn: RoomTurn, seats: list[Seat]) -> None:
    """Taking someone out drops all their needs, so even the organiser may only do it for those in their care."""
    for seat in seats:
        if turn.seat_id in seat.carers:
            _remove(turn, seat)
        else:
            turn.say("groups.cannot_remove", who=seat.name)
    if not seats:
        turn.say("groups.nobody_so_called")


def _name_carer(turn: RoomTurn, carers: list[Seat], whom: Whom) -> None:
    wards = [each for each in bring_in(turn, whom) if not each.person]
    if len(carers) != 1 or not carers[0].person or not wards:
        turn.say("groups.no_such_carer")
        return
    for ward in wards:
        if turn.seat_id in ward.carers:
            turn.room.update(ward, carers=tuple(dict.fromkeys([*ward.carers, carers[0].id])))
            turn.say("groups.carer", who=carers[0].name, ward=ward.name)
        else:
            turn.say("groups.carer_by_carer", ward=ward.name, carers=listed(map(turn.name, ward.carers), "or"))


def _hand_over(turn: RoomTurn, seats: list[Seat]) -> None:
    room = turn.room
    if room.organiser != turn.seat_id:
        turn.say("groups.organiser_only", who=turn.name(room.organiser or 0))
    elif len(seats) != 1 or not seats[0].person:
        turn.say("groups.nobody_so_called")
    else:
        room.organiser = seats[0].id
        turn.say("groups.organises", who=seats[0].name)
