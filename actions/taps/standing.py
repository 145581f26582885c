"""What a `Say` can answer, by digest. Each is made only of what was shown, so none can hint at anything private."""

from actions.digests import digest
from actions.groups.turn import RoomTurn
from actions.plans.making import attempt_on_show
from actions.turn import Turn
from engine.groups.decisions import Concession
from engine.kitchen import Planned


def question(turn: Turn) -> str | None:
    """In a room, the same question may be put to two members."""
    asked, seat = turn.dialogue.question, turn.seat_id if isinstance(turn, RoomTurn) else None
    return digest("question", seat, asked.name, asked.text, asked.recipes) if asked else None


def repairs(turn: Turn) -> list[str]:
    if attempt := attempt_on_show(turn):
        return [digest("repair", attempt.brief.start, each.changes) for each in attempt.repairs]
    return [digest("repair", each.changes, each.version) for each in turn.dialogue.on_show.repairs]


def concessions(turn: Turn) -> dict[str, Concession]:
    decision = turn.decision if isinstance(turn, RoomTurn) else None
    if not decision or decision.outcome:
        return {}
    return {digest("concession", decision.slot, each.position): each for each in decision.concessions}


def meals(turn: Turn) -> str:
    """For "something else", which is about whatever is on show."""
    shown = turn.dialogue.on_show
    return digest("meals", shown.recipes, shown.food_sets, shown.plan and (shown.plan.start, shown.plan.when))


def plan(planned: Planned) -> str:
    """For "Monday's dinner", which would be another Monday's in a later plan."""
    return digest("plan", planned.brief.start)


def change(turn: Turn) -> str | None:
    """For "undo", while the last thing that they did was to make the plans as they are."""
    steps = [turn.dialogue.group.deed] if isinstance(turn, RoomTurn) else turn.dialogue.history[-1:]
    edition = turn.kitchen_edition + (turn.kitchen != turn.kitchen_before)
    if not any(step and step.kitchen == edition - 1 for step in steps):
        return None
    return digest("change", [dish.recipe for each in turn.kitchen.plans for dish in each.plan.dishes])


def decision(turn: Turn) -> str | None:
    """For "I don't mind", which is about one meal."""
    at_hand = turn.decision if isinstance(turn, RoomTurn) else None
    return digest("decision", at_hand.slot) if at_hand and not at_hand.outcome else None


def subjects(turn: Turn) -> list[str | None]:
    """All that words can be about, other than a question or an offer."""
    return [meals(turn), *map(plan, turn.kitchen.ahead(turn.calendar_day)), change(turn), decision(turn)]
