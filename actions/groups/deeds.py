"""Noting what a member's message has changed in a room, so that they can take it back."""

from actions.groups.notes import Deed
from actions.groups.turn import RoomTurn
from engine.groups.decisions import Decision, Position


def note_deed(turn: RoomTurn) -> None:
    turn.dialogue.group.boards = turn.floor.boards
    before, now = turn.room_before, turn.room
    was, decision = before.decision(turn.slot), turn.decision

    def own(decision: Decision | None) -> list[Position]:
        return decision.of(turn.seat_id) if decision else []

    told, had = turn.profile.requirements, turn.profile_before.requirements
    deed = Deed(
        slot=turn.slot,
        added=tuple(each.requirement for each in now.facts if each not in before.facts and each.by == turn.seat_id),
        removed=tuple(each for each in had if each not in told),
        taken=tuple(each for each in own(decision) if each not in own(was)),
        left=tuple(each for each in own(was) if each not in own(decision)),
        attendance=tuple(each for each in now.attendance if each not in before.attendance),
        closed=bool(decision and decision.outcome and not (was and was.outcome)),
        shared=any(each.shares for each in now.seats if each.id == turn.seat_id and each not in before.seats),
        kitchen=turn.kitchen_edition if turn.kitchen_edited else None,
    )
    if deed != Deed(slot=turn.slot) and not turn.leaves_no_step:
        turn.dialogue.group.deed = deed
