"""Moving a meal, with all that was said and settled of it, to another day."""

from actions.groups import phrases, plans
from actions.groups.deciding import advance, check_settled
from actions.groups.pointing import dated
from actions.groups.turn import RoomTurn
from actions.groups.writing import write_outcome
from actions.plans.changing import change_plan
from actions.plans.statements import PlanTalk
from actions.statements import Reading
from engine.groups.decisions import Decision
from engine.groups.seats import Attendance
from engine.plans.brief import When
from engine.plans.sittings import Sitting


def postpone(turn: RoomTurn, to: When) -> None:
    """A meal that was only planned changes places with the other, as in a plan of one's own."""
    was, now, decision = turn.slot, dated(turn, to, turn.slot), turn.decision
    if decision is None:
        turn.reading = Reading(plan=PlanTalk(edit="exchange", when=(was.when, now.when)))
        plans.minding_decisions(change_plan)(turn)
        return
    taken = turn.room.decision(now)
    if taken is not decision and taken and (taken.outcome or taken.positions):
        turn.say("groups.day_is_taken", meal=phrases.slot(turn, now))
        return
    if taken is not decision:
        turn.say("groups.postponed", was=phrases.slot(turn, was), meal=phrases.slot(turn, now))
        _move(turn, decision, now)
    if decision.outcome:
        write_outcome(turn, decision, again=True)
    else:
        advance(turn, may_close=False)


def _move(turn: RoomTurn, decision: Decision, slot: Sitting) -> None:
    """Its guests come along. Others may be at that day's table, so the dish is checked before it is planned."""
    room = turn.room
    guests = (each for each in room.present(decision.slot) if each.guest)
    room.attendance += [Attendance(seat=each.id, present=True, when=slot.when, by=turn.seat_id) for each in guests]
    if decision.outcome:
        plans.withdraw(turn, decision)
    room.decisions = [each for each in room.decisions if each.slot != slot]
    decision.move_to(slot)
    turn.slot, turn.dialogue.group.deed, turn.leaves_no_step = slot, None, True
    check_settled(turn)
    if decision.outcome:
        plans.enter(turn, decision)
