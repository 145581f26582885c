"""Whose a result, a condition or a medicine is, when a carer's message does not say."""

from collections.abc import Callable

from actions.health.care import whom_of
from actions.health.statements import HealthTalk, Measured, Named
from actions.profile.table import owners
from actions.turn import Turn
from actions.whom import Whom
from engine.health.chart import Chart


def with_owners(turn: Turn, talk: HealthTalk) -> HealthTalk:
    """A result stays the speaker's once they have told more of their own health than an age or a size."""
    if not talk.unowned or turn.filled_a_gap:
        return talk
    changed = [each.owner for step in turn.dialogue.history[-1:] for each in step.changes]
    just_charted = whom_of(turn, changed[0]) if turn.dialogue.form.live and len(changed) == 1 else None
    limits = tuple(each.model_copy(update={"whom": each.whom or just_charted}) for each in talk.limits)
    talk, own = talk.model_copy(update={"limits": limits}), turn.profile.chart()
    if any((own.conditions, own.medicines, own.results, own.limits)):
        named = tuple(each.model_copy(update={"whom": each.whom or just_charted}) for each in talk.named)
        return talk.model_copy(update={"named": named})
    tests = {each.told.test for each in talk.measured}
    just_spoken_of = turn.dialogue_before.last_whom if turn.dialogue.form.live else None
    tested = _only_one(turn, lambda chart: any(each.test in tests for each in chart.results)) or just_spoken_of
    named_too = {owner for whom in talk.owners if whom for owner in owners(turn, whom)}
    patient = _only_one(turn, lambda chart: chart.owner in named_too)  # "it was an infection, he's on tablets now"

    def of_result(each: Measured) -> Measured:
        return each if each.whom or each.amends or each.follows else each.model_copy(update={"whom": tested})

    def of_name(each: Named) -> Named:
        taking = _only_one(turn, lambda chart: each.key in chart.medicines) if each.stance == "denies" else None
        return each.model_copy(update={"whom": each.whom or taking or patient or just_charted})

    measured, named = tuple(map(of_result, talk.measured)), tuple(map(of_name, talk.named))
    return talk.model_copy(update={"measured": measured, "named": named})


def _only_one(turn: Turn, has_it: Callable[[Chart], bool]) -> Whom | None:
    found = [*filter(has_it, turn.profile.charts)]
    return whom_of(turn, found[0].owner) if len(found) == 1 else None
