"""Who is at the table, and when."""

from actions.groups import phrases
from actions.groups.naming import bring_in, seat_for, seats_of
from actions.groups.plans import traded
from actions.groups.pointing import next_weekdays
from actions.groups.statements import TABLE, Coming
from actions.groups.turn import RoomTurn
from actions.plans import phrases as plans
from actions.statements import Presence
from actions.whom import Whom
from actions.wording import listed, words
from engine.groups.room import Duty
from engine.groups.seats import Attendance, Seat
from engine.people import CHILDREN
from engine.plans.brief import When

_AT_HOME = CHILDREN | {"wife", "husband", "partner", "flatmate", "family"}


def record_attendance(turn: RoomTurn) -> None:
    presences = (each for each in turn.reading.statements if isinstance(each, Presence))
    said = [*turn.reading.group.coming, *map(_as_coming, presences)]
    for each in said:
        _record(turn, each, said)


def count_in_guests(turn: RoomTurn) -> None:
    """A guest who is spoken of counts that day, unless it has been said when they come."""
    owners = (getattr(each, "whom", None) for each in turn.reading.statements)
    mentioned = [each for each in (*turn.reading.mentioned, *owners) if each and each != TABLE]
    placed = {each.seat for each in turn.room.attendance}
    guests = {seat.id: seat for whom in mentioned for seat in bring_in(turn, whom) if seat.guest}
    _seat(turn, [each for each in guests.values() if each.id not in placed], When(days=(turn.slot.day,)), present=True)


def record_duties(turn: RoomTurn) -> None:
    talk = turn.reading.group
    turns = traded(turn, talk.trade) if talk.trade else []
    if talk.trade and not turns:
        turn.puzzle("groups.trade_what")
    for each in (*turns, *talk.cooking):
        when = _dated(turn, each.when) if each.when != When() else turn.slot.when
        for seat in seats_of(turn, Whom(name=each.name) if each.name else None)[:1]:
            turn.room.duties.append(Duty(seat=seat.id, when=when, cooks=each.cooks))
            if turn.decision and when.holds(*turn.slot) and (each.cooks or turn.decision.cook == seat.id):
                turn.decision.cook = seat.id if each.cooks else None
            turn.say("groups.cooks" if each.cooks else "groups.cooks_not", who=seat.name, when=plans.when(when))


def count_in_if_wrongly_out(turn: RoomTurn) -> None:
    """Someone who takes part in choosing a meal knows better than whoever said that they were out."""
    entries = [each for each in turn.room.attendance if each.seat == turn.seat_id and each.when.holds(*turn.slot)]
    if entries and not entries[-1].present and entries[-1].by != turn.seat_id:
        _seat(turn, [turn.speaker], turn.slot.when, present=True)


def _record(turn: RoomTurn, coming: Coming, said: list[Coming]) -> None:
    whom, when = coming.whom, coming.when if coming.lasting else _dated(turn, coming.when)
    seats = bring_in(turn, whom) if whom else [turn.speaker]
    if not seats and coming.present:
        # "My wife is in tonight" may well live here, and "my wife is coming on Saturday" or "my mum is in" hardly.
        lives_here = whom and whom.relation in _AT_HOME and when.holds(turn.today, turn.slot.mealtime)
        visiting = not (coming.lasting or lives_here)
        seats = [*filter(None, [seat_for(turn, whom, visiting=visiting)])]
    if whom == TABLE and coming.present:
        seats = [each for each in seats if not each.guest]
    if whom and not coming.present and whom != TABLE and len(seats) > 1 and not whom.plural:
        turn.puzzle("facts.which_diner", names=listed((each.name for each in seats), "or"))
        return
    if not seats and whom and whom != Whom():
        turn.say(
            "groups.out_unknown",
            who=whom.name or words("groups.relative", carer=turn.speaker.name, relation=whom.relation),
        )
    others = [each for each in seats if not each.answers_to(turn.seat_id)]
    if others and not coming.present and not when.days:
        turn.say("groups.only_today", who=listed(each.name for each in others))
        when = when.model_copy(update={"days": next_weekdays(turn, when) or (turn.slot.day,), "weekdays": ()})
    if coming.only:
        staying = {each.id for other in said if other.present for each in seats_of(turn, other.whom)}
        _seat(
            turn, [each for each in turn.room.seats if each.id not in staying and not each.guest], when, present=False
        )
    _seat(turn, seats, when, present=coming.present)


def _seat(turn: RoomTurn, seats: list[Seat], when: When, *, present: bool) -> None:
    new = [Attendance(seat=each.id, present=present, when=when, by=turn.seat_id) for each in seats]
    turn.room.attendance = [*(each for each in turn.room.attendance if each not in new), *new]
    if seats:
        name = "groups.counting" if present else "groups.not_counting"
        turn.say(name, names=listed(each.name for each in seats), when=phrases.when(turn, when))


def _as_coming(presence: Presence) -> Coming:
    only = presence.whom is None and not presence.present
    return Coming(whom=presence.whom, present=presence.present or only, only=only, lasting=presence.lasting)


def _dated(turn: RoomTurn, when: When) -> When:
    return when if when.days or when.weekdays else when.model_copy(update={"days": (turn.slot.day,)})
