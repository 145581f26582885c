"""Someone's groups, as their private chat tells of them."""

from collections.abc import Callable, Sequence
from typing import Any

from actions.health.care import must_wait
from actions.turn import Turn
from actions.wording import quoted, words
from engine.datafiles import Record
from engine.store.rooms import RoomBox, Rooms


def choosing(turn: Turn) -> dict[str, bool]:
    return Rooms(turn.connection).choosing(turn.account.id, turn.today)


def say_it_there_or(act: Callable[[Turn], None]) -> Callable[[Turn], None]:
    def either(turn: Turn) -> None:
        if groups := turn.reading.for_groups:
            turn.say("groups.say_it_there", rooms=quoted(groups))
        if not groups or turn.health.told:
            act(turn)

    return either


def mention_open_decisions(turn: Turn) -> None:
    """A wish for today's meal may have been meant for a group that is choosing it."""
    if not (turn.reading.statements and any(choosing(turn).values())):
        return
    rooms = [box.name for box in turn.rooms if _is_choosing_for_today(box, turn)]
    if rooms and not must_wait(turn):
        turn.say("groups.still_choosing", rooms=quoted(rooms))


def _is_choosing_for_today(box: RoomBox, turn: Turn) -> bool:
    return any(each.slot.day == turn.today and not each.outcome for each in box.room().decisions)


def known(turn: Turn) -> list[str]:
    seats = {box.name: box.room().seat_of(turn.account.id) for box in turn.rooms}
    sharing = [name for name, seat in seats.items() if seat and seat.shares]
    told = {"groups.member_of": [*seats], "groups.sharing_with": sharing}
    return [words(name, rooms=quoted(rooms)) for name, rooms in told.items() if rooms]


def exported(turn: Turn) -> dict[str, Any]:
    """What they said in each room, and what it holds of them and from them."""
    rooms = []
    for box in turn.rooms:
        room = box.room()
        seat = room.seat_of(turn.account.id)
        own = [each for each in room.seats if seat and each.answers_to(seat.id)]
        ids = {each.id for each in own}
        theirs: dict[str, Sequence[Record]] = {
            "seats": own,
            "facts": [each for each in room.facts if ids & {each.by, each.requirement.owner}],
            "health": [chart for owner, chart in room.hearsay.items() if owner in ids],
            "attendance": [each for each in room.attendance if each.seat in ids],
            "positions": [each for decision in room.decisions for each in decision.positions if each.seat in ids],
        }
        rooms.append({"room": box.name} | {k: [e.model_dump(mode="json") for e in v] for k, v in theirs.items()})
    messages = [
        each.exported() | {"room": room}
        for room in turn.account.rooms_spoken_in()
        for each in turn.account.transcript(room).all_own()
    ]
    return {"rooms": rooms, "room_messages": messages}
