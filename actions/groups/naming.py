"""Whom a message in a room is about. Someone new gets a seat, under the name that the room was given for them."""

from actions.groups.statements import TABLE
from actions.groups.turn import RoomTurn
from actions.profile.table import meant
from actions.whom import Whom
from actions.wording import words
from engine.groups.room import MOST_SEATS
from engine.groups.seats import Seat
from engine.people import CHILDREN, Diner


def seats_of(turn: RoomTurn, whom: Whom | None) -> list[Seat]:
    """Of those who have a seat already."""
    room = turn.room
    if whom is None or whom == TABLE:
        return [*room.seats] if whom else [turn.speaker]
    if whom.name:
        named = room.called(whom.name)
        return [each for each in named if not each.person and each.as_diner.could_be(whom.relation)] or named
    own = {(turn.account.id, each.id) for each in _own_diners(turn, whom)}
    found = [each for each in room.seats if own & {*turn.party.homes([each])}]
    kin = CHILDREN if whom.relation in ("child", "children") else {whom.relation}
    shared = [each for each in room.seats if each.relation in kin and turn.seat_id in each.carers]
    return found or shared or [each for each in room.seats if whom.relation == "children" and each.relation in kin]


def seat_for(turn: RoomTurn, whom: Whom | None, *, visiting: bool = False) -> Seat | None:
    """The one whose a new fact is. None where it is nobody's in particular, and then it holds for all."""
    found = seats_of(turn, whom)
    if whom is None:
        return found[0]
    if whom in (TABLE, Whom()) or (len(found) > 1 and (whom.name or whom.plural)) or len(turn.room.seats) >= MOST_SEATS:
        return None
    if len(found) == 1 and not whom.another and not (found[0].person and whom.relation in CHILDREN):
        if (
            whom.name and whom.relation and turn.party.home(found[0])[0] != turn.account.id
        ):  # "my son Leo", of Ana's too
            turn.own_profile(turn.account.id).meet(name=whom.name, relation=whom.relation, guest=whom.guest)
        return _linked(turn, found[0], whom)
    diner = turn.own_profile(turn.account.id).meet(
        name=whom.name, relation=whom.relation, guest=whom.guest or visiting, another=whom.another
    )
    return _seated(turn, diner, whom)


def bring_in(turn: RoomTurn, whom: Whom) -> list[Seat]:
    """Those with a seat, and those of the speaker's own household whom the room now hears of."""
    seats = seats_of(turn, whom)
    if whom == TABLE or (whom.name and seats):
        return [_linked(turn, each, whom) for each in seats] if len(seats) == 1 else seats
    own = _own_diners(turn, whom)
    one = whom.model_copy(update={"relation": "child"}) if whom.relation == "children" and len(own) > 1 else whom
    found = [_seated(turn, each, one) for each in own]
    return found or seats


def guests_announced(turn: RoomTurn) -> Seat | None:
    """Whom "one of them" is about, in a message that says who is coming."""
    coming = (each.whom for each in turn.reading.group.coming if each.present and each.whom not in (None, TABLE))
    seats = [seat for whom in coming for seat in seats_of(turn, whom) if seat.guest]
    return seats[0] if len(seats) == 1 else None


def as_whom(turn: RoomTurn, seat: int) -> Whom:
    return Whom(name=turn.name(seat))


def _linked(turn: RoomTurn, seat: Seat, whom: Whom) -> Seat:
    """With the speaker's own notes of someone so named, which from now on count when that seat does."""
    homes = [(turn.account.id, each.id) for each in _own_diners(turn, whom) if whom.name and each.name]
    seated = turn.party.homes(turn.room.seats)
    return turn.room.update(seat, described=(*seat.described, *(each for each in homes if each not in seated)))


def _own_diners(turn: RoomTurn, whom: Whom) -> list[Diner]:
    return [] if whom == Whom() else meant(turn.party.profiles[turn.account.id], whom)


def _seated(turn: RoomTurn, diner: Diner, whom: Whom) -> Seat:
    room = turn.room
    seat = next((each for each in room.seats if (turn.account.id, diner.id) in turn.party.homes([each])), None)
    if seat is None:
        name = whom.name or words("groups.relative", carer=turn.speaker.name, relation=whom.relation)
        seat = room.add(name, relation=whom.relation, guest=diner.guest, carers=(turn.seat_id,), diner=diner.id)
    elif whom.name and not seat.is_called(whom.name) and seat.keeper == turn.seat_id:
        seat = room.update(seat, name=room.free_name(whom.name, seat))
    turn.publish()
    return seat
