"""Taking in lab results, typed or from a report, and showing what was read."""

from collections.abc import Iterable, Iterator, Sequence

from actions.health import phrases
from actions.health.care import warn_of
from actions.health.listing import heading_of, list_results, results_under, unsure_date
from actions.health.statements import HealthTalk, Measured
from actions.profile.table import owner_of
from actions.turn import Turn
from actions.whom import Whom
from actions.wording import bulleted, counted, listed, quoted, some_of, words
from engine.health.chart import Body, Chart
from engine.health.filing import MOST_RESULTS
from engine.health.signs import shorthand
from engine.importers.labs.intake import Intake, intakes
from engine.labs.flags import assess
from engine.labs.results import Result, Told
from engine.labs.settling import Doubt, settle, settle_all

MOST_ASKED = 4  # doubts, one after another. The rest are listed
MOST_LINES = 40
MOST_CORRECTABLE = 100


def results_told(turn: Turn, whom: Whom | None, talk: HealthTalk) -> tuple[tuple[Result, ...], list[Result], Body]:
    """One person's results that are fit to keep, the stored ones that they correct, and a report's age and sex."""
    form, chart, today = turn.dialogue.form, turn.profile.chart(owner_of(turn, whom)), turn.calendar_day
    measured = [each for each in talk.measured if each.whom == whom]
    amended = [pair for each in measured if each.amends for pair in _amended(each.told, form.last, chart)]
    results, doubts = settle_all((each.told for each in measured if not (each.amends or each.supposed)), today)
    corrected, heading = list[Result](), Body()
    for old, new in amended:
        settled, doubted = settle_all([new], today)
        results, doubts, corrected = results + settled, doubts + doubted, corrected + [old] * len(settled)
    printed = [*_own_reports(turn, chart)] if whom == talk.whom else []
    for each in printed:
        results, doubts = results + each.results, doubts + each.doubts
        heading = heading.model_copy(update=each.body.model_dump(exclude_none=True))
    _question(turn, whom, doubts)
    _suppose(turn, chart, [each.told for each in measured if each.supposed])
    if results:
        told_with = _told_with(results, corrected, form.last) if whom == form.whom else []
        form.last, form.whom, form.asked = (
            (*told_with, *results)[-MOST_CORRECTABLE:],
            whom,
            [each for each in form.asked if each != "fasting"],
        )
    if turn.intent == "state_condition" and not turn.answered:  # "my ferritin is low" is kept, and its figure asked for
        vague = (each for each in results if each.value is None and each.finding in ("low", "high") and not printed)
        form.pending += [
            Measured(told=Told(test=each.test, day=each.day, finding=each.finding), whom=whom) for each in vague
        ][:1]
    return results, corrected, heading


def is_chart_full(turn: Turn, chart: Chart, results: Sequence[Result]) -> bool:
    if full := len({*chart.results, *results}) > MOST_RESULTS:
        turn.say("labs.too_many", most=MOST_RESULTS)
        warn_of(turn, chart, [results])
    return full


def read_results_back(turn: Turn, owner: int | None) -> None:
    """Those just told, and any whose reading has changed with what was said."""
    told, before = turn.health.told[owner].results, turn.regimen_before(owner).assessments
    flags, tests = {each.result: each.flag for each in before}, {each.test for each in told}
    now = turn.regimen(owner).assessments
    shown = [each for each in now if each.result.test in tests or flags.get(each.result) != each.flag]
    if not shown:
        return
    stored = set(turn.profile.chart(owner).results)
    earlier = sorted((set(told) & stored) - {each.result for each in shown}, key=lambda each: each.day)
    gone = [each for each in turn.profile_before.chart(owner).results if each not in stored]
    gone = [each for each in gone if phrases.result(each) not in map(phrases.result, told) and each.value is not None]
    notes = [words("labs.earlier", results=_some(earlier))] * bool(earlier)
    notes += (
        [words("labs.replaces", results=_some(gone))] * bool(gone)
        + [*map(unsure_date, turn.reports)]
        + [words("labs.correctable")] * bool(turn.reports)
    )
    list_results(turn, owner, shown)
    if any(notes):
        turn.utter(" ".join(filter(None, notes)))


def merged(told: Told, amendment: Told) -> Told:
    """A new figure takes the place of a finding and of a "<"."""
    cleared = {} if amendment.value is None else {"finding": None, "bound": None}
    return Told(**{name: getattr(told, name) for name in Told.model_fields} | cleared | _news(amendment))


def _news(amendment: Told) -> dict[str, object]:
    return {name: value for name, value in amendment if value != Told.model_fields[name].default}


def _amended(amendment: Told, last: Sequence[Result], chart: Chart) -> list[tuple[Result, Told]]:
    """ "Those were from March" is of all that were last told. Anything else is of one result."""
    named = [each for each in (*chart.results, *last) if each.test == amendment.test]
    of_all = _news(amendment).keys() <= {"day", "fasting", "home"}
    meant = last if of_all else named[-1:] or last[-1:]
    return [(each, merged(each, amendment)) for each in meant]


def _told_with(results: Sequence[Result], corrected: Sequence[Result], last: Sequence[Result]) -> list[Result]:
    """Those of the last results that stand, if the new ones only put others of them right."""
    retold = {(each.test, each.day) for each in results if not (each.home or each.test in shorthand().passing_days)}
    replaced = [each for each in last if each in corrected or (each.test, each.day) in retold]
    return [each for each in last if each not in replaced] if len(replaced) == len(results) else []


def _own_reports(turn: Turn, chart: Chart) -> Iterator[Intake]:
    for each in intakes(turn.reports, chart, turn.calendar_day):
        if each.someone_elses:
            turn.say("labs.someone_else", theirs=heading_of(each.report.subject, turn.calendar_day))
            warn_of(turn, Chart(), [each.results])
        else:
            turn.health.unread += each.report.unread
            yield each


def _question(turn: Turn, whom: Whom | None, doubts: Sequence[Doubt]) -> None:
    """A value that is critical in every unit cannot wait for the answer."""
    asked = [each for each in doubts if each.gap != "future"][:MOST_ASKED]
    turn.dialogue.form.pending[:0] = [Measured(told=each.told, whom=whom) for each in asked]
    turn.health.unread += [phrases.doubted(each) for each in doubts if each not in asked]
    chart = turn.profile.chart(owner_of(turn, whom))
    for doubt in (each for each in doubts if each.gap != "impossible" and each.candidates):
        if all(assess(each, chart.subject(turn.calendar_day)).critical for each in doubt.candidates):
            warn_of(turn, chart, [[each] for each in doubt.candidates])


def _suppose(turn: Turn, chart: Chart, supposed: Sequence[Told]) -> None:
    settled = [settle(each, turn.calendar_day) for each in supposed]
    results = [result for each in settled for result in (each.candidates if isinstance(each, Doubt) else [each])]
    if found := [assess(each, chart.subject(turn.calendar_day)) for each in results]:
        turn.utter(results_under(words("labs.supposed"), found, turn.calendar_day))


def say_unread(turn: Turn, unknown: Sequence[str]) -> None:
    if turn.health.unread:
        turn.utter(bulleted(words("labs.unread"), some_of(turn.health.unread, MOST_LINES)))
    if unknown:
        turn.say("labs.unknown_test", lines=quoted(unknown))


def _some(results: Iterable[Result]) -> str:
    named = [*map(phrases.result, results)]
    return listed(named) if len(named) <= phrases.MOST_NAMED else counted(len(named), "result")
