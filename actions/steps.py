"""Noting what a turn has changed, so that it can be undone."""

from actions.dialogue import MOST_UNDO_STEPS, Step
from actions.turn import Turn
from engine.health.changes import Change


def note_step(turn: Turn) -> None:
    if not turn.leaves_no_step and _is_worth_undoing(step := _step_of(turn), turn):
        turn.dialogue.history = [*turn.dialogue_before.history, step][-MOST_UNDO_STEPS:]


def _step_of(turn: Turn) -> Step:
    before, now, earlier = turn.profile_before, turn.profile, turn.dialogue_before
    return Step(
        added=tuple(each for each in now.requirements if each not in before.requirements),
        removed=tuple(each for each in before.requirements if each not in now.requirements),
        diners=tuple(before.diners),
        answered=before.allergy_question != now.allergy_question == "answered",
        request=earlier.request,
        on_show=earlier.on_show,
        drafts=turn.drafts_before,
        tables=turn.tables,
        opinions=turn.opinions.before,
        dial=None if before.dial == now.dial else before.dial,
        kitchen=None if turn.kitchen == turn.kitchen_before else turn.kitchen_edition,
        kitchen_edited=turn.kitchen_edited,
        diary=turn.diary_change,
        leftovers=None if turn.dialogue.leftovers.trays == earlier.leftovers.trays else earlier.leftovers,
        changes=tuple(
            Change.between(before.chart(owner), now.chart(owner))
            for owner in dict.fromkeys(chart.owner for chart in (*before.charts, *now.charts))
            if before.chart(owner) != now.chart(owner)
        ),
    )


def _is_worth_undoing(step: Step, turn: Turn) -> bool:
    """Opening or skipping a meal is not, and nor is keeping a plan in step with someone's needs."""
    asked_for = turn.dialogue.request.model_copy(update={"asked": step.request.asked}) != step.request
    adapted = any(each not in step.on_show.versions for each in turn.dialogue.on_show.versions)
    told = (step.added, step.removed, step.answered, step.changes, step.diners != tuple(turn.profile.diners))
    kept = (step.drafts, step.tables, step.diary, step.kitchen_edited, step.leftovers is not None)
    return any((asked_for, adapted, turn.opinions.rated_aloud, step.dial is not None, *told, *kept))
