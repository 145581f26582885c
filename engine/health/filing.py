"""Adding to a chart: what may go in, and what it takes the place of."""

from collections.abc import Iterable
from datetime import date, timedelta

from engine.health.changes import Change
from engine.health.chart import DAYS_IN_A_YEAR, PREGNANCY, Body, Chart
from engine.health.conditions import conditions, medicines
from engine.health.series import WEIGHT
from engine.health.signs import shorthand
from engine.health.weights import present_kg
from engine.labs.flags import assess
from engine.labs.history import latest
from engine.labs.results import Range, Result, Subject

MOST_RESULTS = 5_000  # of one person
PLAUSIBLE = {
    "age_years": Range(low=0, high=120),
    "height_cm": Range(low=40, high=250),
    "weight_kg": WEIGHT.plausible,
}
PLAUSIBLE_BMI = Range(low=9, high=130)
SAME_PERSON_YEARS = 10  # between the age on a report, which may be an old one, and the age known


def born(age_years: float, today: date) -> date:
    """Someone who says 46 is taken to be a month past their birthday."""
    return today - timedelta(days=round(age_years * DAYS_IN_A_YEAR) + (30 if age_years >= 2 else 1))


def filed(chart: Chart, told: Chart, today: date) -> Chart:
    return filing(chart, told, today).applied_to(chart)


def filing(chart: Chart, told: Chart, today: date) -> Change:
    """`told` holds only what is new."""
    limited = {(each.nutrient, each.direction, each.prescribed) for each in told.limits}
    seen = {each.model_copy(update={"seen": False}): each for each in chart.results if each.seen}
    fresh = [seen.get(each, each) for each in told.results if not _says_nothing_new(each, chart, today)]
    occasions = {_occasion(each) for each in fresh if not (each.home or each.test in shorthand().passing_days)}
    replaced = Chart(
        owner=chart.owner,
        conditions=tuple(
            kind for key in told.conditions for kind in _widened(key, chart) if kind not in told.conditions
        ),
        medicines=tuple(
            kind for key in told.medicines for kind in medicines()[key].kinds if kind not in told.medicines
        ),
        limits=tuple(each for each in chart.limits if (each.nutrient, each.direction, each.prescribed) in limited),
        results=tuple(
            each for each in chart.results if each in fresh or (not each.home and _occasion(each) in occasions)
        ),
    )
    body = told.body.model_copy(update={"weight_kg": present_kg(chart, told, today)})
    return Change(added=told.model_copy(update={"results": tuple(fresh), "body": body}), removed=replaced)


def is_possible(body: Body) -> bool:
    return body.bmi is None or PLAUSIBLE_BMI.place(body.bmi) == "normal"


def is_someone_else(subject: Subject, chart: Chart, today: date) -> bool:
    """Whether a report's heading is at odds with the chart."""
    known = chart.subject(today)
    ages = [age for age in (subject.age_years, known.age_years) if age is not None]
    years_apart = max(ages, default=0) - min(ages, default=0)
    return {subject.sex, known.sex} >= {"female", "male"} or years_apart > SAME_PERSON_YEARS


def body_from(subject: Subject, chart: Chart, today: date) -> Body:
    """What a report's heading adds to the chart."""
    age = None if chart.body.born else subject.age_years
    return Body(born=None if age is None else born(age, today), sex=None if chart.body.sex else subject.sex)


def _widened(key: str, chart: Chart) -> Iterable[str]:
    """Type 2 diabetes takes the place of plain diabetes. A pregnancy stays, since it outlasts what comes with it."""
    return (kind for kind in conditions()[key].kinds if kind in chart.conditions and kind != PREGNANCY)


def _occasion(result: Result) -> tuple[str, date, bool]:
    """A laboratory gives one result for each, so a second is a correction, unless the level changes by the hour."""
    return result.test, result.day, bool(result.fasting)


def _says_nothing_new(told: Result, chart: Chart, today: date) -> bool:
    """ "My potassium is high" must not supersede the figure that says how high."""
    known = (each for each in latest(chart.results) if each.test == told.test and each.value is not None)
    return told.value is None and any(assess(each, chart.subject(today)).flag == told.finding for each in known)
