"""The actions for talk of health: going over what was told, and questions about targets and medicine."""

from collections.abc import Callable

from actions.health.bmi import judge_weight
from actions.health.care import must_wait
from actions.health.foods import suggest_briefly
from actions.health.form import ask_form
from actions.health.guidance import bearing_on, list_targets, moved, news, say_guidance, say_targets
from actions.health.phrases import condition_names
from actions.profile.table import subject_of
from actions.talk import carry_on
from actions.turn import Turn
from actions.wording import words
from engine.health.chart import Body, Chart
from engine.health.conditions import conditions
from engine.health.targets import ENERGY


def review(turn: Turn) -> None:
    """After the facts are read back: the targets that follow and, for a result or a concern, foods and meals."""
    if must_wait(turn) or (turn.reading.health.worried and turn.spoken):
        return
    for owner, news_of in turn.health.told.items():
        if owner in turn.dialogue.form.bmi_for and news_of.body != Body():
            judge_weight(turn, owner)
        before, now = turn.regimen_before(owner), turn.regimen(owner)
        changed = (before.targets, before.energy) != (now.targets, now.energy)
        if changed and (
            moved(now) or (owner is None and "age" not in now.energy.assumed) or turn.health.told[owner].limits
        ):
            say_targets(turn, owner)
    told = turn.health.told.get(None, Chart())
    concerns = Chart(conditions=tuple(key for key in told.conditions if conditions()[key].kind == "concern"))
    held = {each.rule.key for each in turn.regimen_before(None).applied if not told.conditions}
    known = {each.test for each in turn.profile_before.chart().results}
    levers = [
        each
        for each in news(turn, None)
        if each.rule.moves_diet and (each.rule.key not in held or {*each.tests} - known)
    ]
    if turn.dialogue.request.open and turn.table_changed and not turn.dialogue.question:
        carry_on(turn)
    elif not turn.kitchen.ahead(turn.calendar_day) and any(
        each.tests or {*each.causes} & {*condition_names(concerns)} for each in levers
    ):
        suggest_briefly(turn, None)
    if told.results or told.body != Body() or turn.filled_a_gap:
        ask_form(turn, body=bool(told.results or told.body.goal or (turn.filled_a_gap and told.body != Body())))
    if not turn.spoken and not turn.dialogue.question:
        turn.say("talk.next" if turn.filled_a_gap else "health.what")
    elif not turn.dialogue.question and turn.health.told:
        turn.attach(suggestions=[words(f"health.ask_{name}") for name in ("foods", "meals", "avoid", "targets")])


def or_review(act: Callable[[Turn], None]) -> Callable[[Turn], None]:
    """A bare yes, a file, or a message that also tells of an allergy may be talk of health too."""

    def either(turn: Turn) -> None:
        if told := turn.health.told or (turn.filled_a_gap and turn.intent in ("affirm", "deny", "no_preference")):
            review(turn)
        if not told or (turn.delivery and turn.delivery.entries):
            act(turn)

    return either


def show_targets(turn: Turn) -> None:
    if must_wait(turn):
        return
    owner, asked = subject_of(turn), turn.reading.health.nutrients
    if turn.reading.health.bmi:
        judge_weight(turn, owner)
        return
    found = turn.regimen(owner)
    say_guidance(turn, owner, bearing_on(found, asked or [ENERGY, *(each.nutrient for each in found.conflicts)]))
    list_targets(turn, owner, asked)
    ask_form(turn, body=owner is None)


def ask_medical(turn: Turn) -> None:
    if not must_wait(turn):
        on_medicine = turn.profile.chart().medicines or any(
            each.kind == "medicine" for each in turn.reading.health.named
        )
        turn.utter(" ".join([words("health.medical"), *[words("health.keep_taking")] * bool(on_medicine)]))
