"""The lab form: what is still missing, the question for each slot, and what an answer fills in."""

from collections.abc import Callable
from typing import get_args

from actions.dialogue import Question
from actions.health import phrases
from actions.health.care import regimen_with
from actions.health.results import merged
from actions.health.statements import Gap, HealthTalk, Measured
from actions.profile.table import owners
from actions.turn import Turn
from actions.wording import listed, words
from engine.labs.flags import Assessment
from engine.labs.results import Told
from engine.labs.settling import Doubt, settle

OF_A_RESULT = ("test", "value", "unit")
_OF_THE_BODY: tuple[Gap, Gap] = ("age", "sex")


def ask_form(turn: Turn, *, body: bool = False) -> None:
    """Hand over to Rasa's form, if anything is missing. `body` is for when the targets depend on age and sex."""
    form, known = turn.dialogue.form, turn.profile.chart().body
    if form.pending:
        doubt = _doubt(turn)
        gaps: set[Gap] = {doubt.gap if doubt.gap in ("test", "unit") else "value"}
    else:
        gaps = {need for each in turn.regimen(None).assessments for need in each.needs}
        gaps |= {gap for gap, fact in zip(_OF_THE_BODY, (known.born, known.sex), strict=True) if body and not fact}
        gaps -= {*form.asked, *["sex"] * turn.profile.chart().pregnant}
    if gaps:
        turn.ask(Question(name="labs", text="", gaps=tuple(gap for gap in get_args(Gap) if gap in gaps)))


def asking(gap: Gap) -> Callable[[Turn], None]:
    """The action that the form runs for an empty slot."""

    def ask(turn: Turn) -> None:
        text, answers = _result_question(turn) if gap in OF_A_RESULT else _optional_question(turn, gap)
        turn.dialogue.question = Question(name=gap, text=text, gaps=(gap,))
        turn.utter(text)
        turn.attach(suggestions=[*answers, words("labs.skip")])

    return ask


def answer_form(turn: Turn) -> HealthTalk:
    """What the message says of health, with an answer made into a whole statement. It need not answer at all."""
    talk, form, asked = turn.reading.health, turn.dialogue.form, turn.answered.name if turn.answered else None
    measured = [
        each.model_copy(update={"whom": each.whom or form.whom}) if each.amends or each.follows else each
        for each in talk.measured
    ]
    if asked == "fasting" and turn.reading.answer is not None and not measured:
        measured = [Measured(told=Told(fasting=turn.reading.answer), amends=True, whom=form.whom)]
    if asked in OF_A_RESULT and form.pending and (dated := _only_a_date(measured)):
        told_on = form.pending[0].told.day or turn.calendar_day
        form.last = tuple(each for each in form.last if each.day == told_on)
        form.pending = [each.model_copy(update={"told": merged(each.told, dated)}) for each in form.pending]
    elif asked in OF_A_RESULT and form.pending:
        waiting = form.pending.pop(0)
        for place, each in enumerate(measured):
            if each.amends or not waiting.told.test:
                measured[place] = waiting.model_copy(update={"told": merged(waiting.told, each.told)})
                break
        if not any(each.told.test == waiting.told.test or not waiting.told.test for each in measured):
            _give_up(turn, [waiting], rest=not measured and turn.intent not in ("no_preference", "deny"))
    elif not measured:
        _give_up(turn, [], rest=True)
    return talk.model_copy(update={"measured": tuple(measured)})


def _only_a_date(measured: list[Measured]) -> Told | None:
    """It is of all the results that were told together, and not just of the one that was asked about."""
    told = measured[0].told if len(measured) == 1 and measured[0].amends else Told()
    return told if told.day and told == Told(day=told.day) else None


def enter_labs(turn: Turn) -> None:
    if not (turn.health.warning or turn.delivery):
        talk = turn.reading.health
        turn.dialogue.form.pending += [Measured(told=Told(test=test), whom=talk.whom) for test in talk.tests or [None]]
        ask_form(turn)


def _give_up(turn: Turn, dropped: list[Measured], *, rest: bool) -> None:
    """`rest` is for when the talk has moved on."""
    if rest:
        dropped, turn.dialogue.form.pending = [*dropped, *turn.dialogue.form.pending], []
    if figures := [phrases.result(each.told) for each in dropped if each.told.value is not None]:
        turn.say("labs.dropped", results=listed(figures, "or"))
    elif rest and dropped and turn.intent not in ("enter_labs", "emergency") and not turn.reading.health.way_out:
        turn.say("labs.left")


def _doubt(turn: Turn) -> Doubt:
    """A finding is fit to keep, and its figure is still wanted."""
    settled = settle(told := turn.dialogue.form.pending[0].told, turn.calendar_day)
    return settled if isinstance(settled, Doubt) else Doubt(told=told, gap="value")


def _result_question(turn: Turn) -> tuple[str, list[str]]:
    doubt = _doubt(turn)
    name, figure = phrases.test_name(doubt.told), phrases.figure(doubt.told)
    match doubt.gap:
        case "test":
            return words("labs.ask_test_of" if figure else "labs.ask_test", figure=figure), []
        case "unit":
            bare = phrases.figure(doubt.told.model_copy(update={"unit": None}))
            question = words("labs.ask_unit", name=name, figure=bare, units=listed(doubt.units, "or"))
            return " ".join([*_meanwhile(turn, doubt), question]), [*doubt.units]
        case "impossible":
            question = words("labs.ask_again", name=phrases.titled(name), figure=figure)
            return " ".join([question, *_meanwhile(turn, doubt)]), [*map(phrases.figure, doubt.candidates)]
    return words("labs.ask_value", name=name), []


def _meanwhile(turn: Turn, doubt: Doubt) -> list[str]:
    """What could not wait, if the figure were in one of the units."""
    chart = turn.profile.chart(next(iter(owners(turn, turn.dialogue.form.pending[0].whom)), None))
    lines = []
    for result in doubt.candidates:
        rules = [each.rule for each in regimen_with(chart, [result], turn).applied if result.test in each.tests]
        aid = [rule.first_aid for rule in rules if rule.first_aid and rule.first_aid not in turn.health.warning]
        if (grave := any(rule.care == "now" for rule in rules) and not turn.health.urgent) or aid:
            lines += [words("health.if_critical" if grave else "health.if_low", unit=result.unit), *aid]
    return lines


def _optional_question(turn: Turn, gap: Gap) -> tuple[str, list[str]]:
    form = turn.dialogue.form
    form.asked.append(gap)
    if gap != "fasting":
        return words(f"labs.ask_{gap}"), ["Female", "Male"] * (gap == "sex")
    unsure: list[Assessment] = [each for each in turn.regimen(None).assessments if gap in each.needs]
    form.last, form.whom = tuple(each.result for each in unsure), None
    return words("labs.ask_fasting", name=listed(each.test.name for each in unsure)), ["Yes", "No"]
