"""When Ladle listens to what is not addressed to it, and whether a bare "ok" can be meant for it."""

from datetime import datetime, timedelta

from actions.dialogue import day_of
from actions.groups.turn import RoomTurn
from actions.statements import Context, Heard
from engine.groups.room import Room

FRESH = timedelta(minutes=5)


def is_listening(room: Room, at: datetime) -> bool:
    """An allergy matters until the day of the meal is over, even once it is settled."""
    return any((each.candidates or each.concessions) and each.slot.day >= day_of(at) for each in room.decisions)


def overhearing(turn: RoomTurn, context: Context, *, interrupted: bool) -> Context:
    """`interrupted` says that someone has chatted since Ladle last spoke."""
    decision, floor = turn.decision, turn.floor
    is_open = bool(context.deciding and decision and not decision.outcome)
    is_fresh = not interrupted and floor.spoke_at is not None and abs(turn.at - floor.spoke_at) <= FRESH
    just_put = ""
    if is_fresh and context.asked and (floor.spoke_to == turn.seat_id or floor.calling):
        just_put = "question"
    elif is_fresh and decision and floor.board_is_last:
        just_put = "concession" if any(each.seat == turn.seat_id for each in decision.concessions) else "board"
    update: dict[str, object] = {"overheard": True, "voting": is_open, "just_put": just_put}
    update |= {} if is_fresh else {"heard": Heard(), "last": None}  # "me too" may follow anything
    update |= {} if just_put == "question" else {"asked": None}
    return context.model_copy(update=update)
