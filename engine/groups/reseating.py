"""A room, once two accounts have become one."""

from collections.abc import Mapping
from datetime import date
from itertools import combinations

from engine.groups.room import Room
from engine.groups.seats import Home, Seat
from engine.renumbering import OF_SEATS, renumbered
from engine.uniting import one_chart


def rehome(room: Room, gone: int, kept: int, diners: Mapping[int, int]) -> None:
    """What was news to one profile may not be to the other, so taking it back here no longer removes it there."""

    def home(old: Home) -> Home:
        return (kept, old[1] and diners[old[1]]) if old[0] == gone else old

    keepers = {each.id: each.person for each in room.members}
    for seat in room.seats:
        person, diner = home((keepers[seat.keeper] or 0, seat.diner))
        room.update(seat, person=seat.person and person, diner=diner, described=tuple(map(home, seat.described)))
    theirs = {each.id for each in room.seats if room.seat(each.keeper).person == kept}
    room.facts = [e.model_copy(update={"was_news": False}) if e.requirement.owner in theirs else e for e in room.facts]


def doubled(room: Room) -> tuple[Seat, Seat] | None:
    """Two seats of one member, or of one diner of theirs, the older first."""
    for one, other in combinations(room.seats, 2):
        if (one.person, one.diner) == (other.person, other.diner) and (one.person or one.keeper == other.keeper):
            return one, other
    return None


def folded(room: Room, kept: Seat, gone: Seat, today: date) -> Room:
    """With all that was said by or of one seat given to the other. Allergies stay shared only if both shared them."""
    room.seats.remove(gone)
    room.update(
        kept,
        guest=kept.guest and gone.guest,
        shares=kept.shares and gone.shares,
        carers=(*kept.carers, *gone.carers),
        described=tuple(dict.fromkeys([*kept.described, *gone.described])),
    )
    if heard := room.hearsay.pop(gone.id, None):
        room.hearsay[kept.id] = one_chart(room.hearsay.get(kept.id, heard), heard, today)
    room = renumbered(room, OF_SEATS, {gone.id: kept.id})
    for decision in room.decisions:
        decision.positions = [each for each in dict.fromkeys(decision.positions) if each.leader != each.seat]
    return room
