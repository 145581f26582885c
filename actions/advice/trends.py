"""How a goal's measures have gone, in a sentence and as charts."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby
from statistics import fmean, linear_regression

from actions.advice import phrases
from actions.advice.keeping import Diarist
from actions.health.views import attach_chart, points
from actions.reply import ChartView
from actions.wording import capitalised
from engine.diary.days import WEEK
from engine.diary.goals import BODY_MEASURES, WEIGHT, Aim, Goal
from engine.diary.retrospect.results import Change, Period, Review
from engine.health.weights import KG_IN

STEADY_A_WEEK = 0.1  # kg or cm
RECENT_DAYS, LATELY_DAYS, FEWEST_WEEKS = 14, 56, 5
MOST_WEEKS = 52


def trend(diarist: Diarist, goal: Goal, review: Review) -> str:
    if not (now := review.now):
        return ""
    aims = () if now.verdict == "unknown" or review.outcome == "no weights" else goal.aims
    then = review.then if review.then and review.then.verdict == "success" != now.verdict else None
    # With no turn between the selves, the figure is of one line through the whole stretch that holds the present.
    whole = now if then else next((each for each in review.periods if each.first <= now.last <= each.last), now)
    periods = {each.measure: whole if each.measure in BODY_MEASURES else now for each in aims}
    lines = [_trend(diarist, measure, then, each) for measure, each in periods.items() if measure in each.trends]
    if (diarist.today - now.last).days > RECENT_DAYS:
        lines.insert(0, diarist.words("ended", day=phrases.day(now.last, diarist.today)))
    return " ".join(map(capitalised, lines))


def course(diarist: Diarist, measure: str, value: float) -> str:
    """As in "fell about 0.4 kg a week" and "averaged 28 g a day"."""
    unit = diarist.chart.body.weight_unit
    if measure not in BODY_MEASURES:
        return diarist.words("averaged", level=phrases.level(measure, value, unit))
    return diarist.words(_way(value), pace=phrases.difference(measure, value, unit))


def span(diarist: Diarist, period: Period) -> str:
    first, last = (phrases.day(each, diarist.today) for each in (period.first, period.last))
    return diarist.words("span", first=first, last=last)


def earlier(diarist: Diarist, goal: Goal, review: Review) -> str:
    """What the earlier self is called."""
    if not review.then or review.then.verdict != "success" or review.outcome != "slipped":
        return capitalised(span(diarist, review.then)) if review.then else diarist.words("earlier")
    if [each.measure for each in goal.aims] != [WEIGHT]:
        return diarist.words("earlier_met")
    return diarist.words(f"earlier_{_way(review.then.trends.get(WEIGHT, 0))}")


def distance(diarist: Diarist, aim: Aim) -> str:
    kg, unit = diarist.chart.body.weight_kg, diarist.chart.body.weight_unit
    if aim.measure != WEIGHT or not (aim.to and kg) or diarist.refusal(aim):
        return ""
    name = "reached" if is_reached(aim, kg) else "to_go"
    left, to = phrases.difference(WEIGHT, kg - aim.to, unit), phrases.level(WEIGHT, aim.to, unit)
    return capitalised(diarist.words(name, left=left, to=to))


def is_reached(aim: Aim, kg: float | None) -> bool:
    return aim.measure == WEIGHT and bool(aim.to and kg and (kg <= aim.to) == (aim.way == "lower"))


def by_week(readings: Sequence[tuple[date, float]]) -> list[tuple[date, float]]:
    """Each week's mean, on the day of its last reading."""
    weeks = ([*week] for _, week in groupby(readings, lambda each: each[0].isocalendar()[:2]))
    return [(week[-1][0], fmean(value for _, value in week)) for week in weeks]


def has_levelled(diarist: Diarist, goal: Goal) -> bool:
    """Whether the last weeks, taken alone, no longer go the way of the goal."""
    sign = next(({"lower": -1, "raise": 1}.get(each.way) for each in goal.aims if each.measure == WEIGHT), None)
    lately = [each for each in diarist.chart.weigh_ins if 0 <= (diarist.today - each[0]).days <= LATELY_DAYS]
    weeks = by_week(lately)
    runs = (weeks[start:] for start in range(len(weeks) - FEWEST_WEEKS + 1))
    slopes = (linear_regression([day.toordinal() for day, _ in run], [kg for _, kg in run]).slope for run in runs)
    return sign is not None and any(sign * slope * WEEK < STEADY_A_WEEK for slope in slopes)


def chart_trend(diarist: Diarist, goal: Goal, review: Review, summary: str) -> None:
    measure = next((each.measure for each in goal.aims if each.measure in BODY_MEASURES), WEIGHT)
    first = min((each.first for each in (review.then, review.now) if each), default=diarist.today)
    weight_unit = diarist.chart.body.weight_unit or "kg"
    unit, scale = (weight_unit, KG_IN[weight_unit]) if measure == WEIGHT else ("cm", 1.0)
    readings = diarist.chart.weigh_ins if measure == WEIGHT else diarist.chart.waists
    weeks = by_week([each for each in readings if first <= each[0] <= diarist.today])
    if len(series := [(day, round(value / scale, 2)) for day, value in weeks]) > 1:
        title = capitalised(diarist.words("trend_title", name=phrases.name(measure)))
        chart = ChartView(kind="line", title=title, unit=unit, points=points(series), summary=summary or title)
        attach_chart(diarist.turn, chart)


def chart_change(diarist: Diarist, change: Change, item: str, summary: str) -> None:
    """By times where it is a matter of how often, and otherwise by amount."""
    is_counted = change.kind in ("formed", "dropped", "frequency", "substituted")
    figures = ((each.first, each.times if is_counted else each.amount) for each in change.weeks[-MOST_WEEKS:])
    if len(weeks := [(first, round(value, 1)) for first, value in figures if value is not None]) > 1:
        unit = diarist.words("times_unit") if is_counted else phrases.amount(change.measure, 1).removeprefix("1 ")
        title = capitalised(diarist.words("weeks_title", item=item))
        attach_chart(
            diarist.turn, ChartView(kind="bars", title=title, unit=unit, points=points(weeks), summary=summary)
        )


def _way(a_week: float) -> str:
    return "steady" if abs(a_week) < STEADY_A_WEEK else "rose" if a_week > 0 else "fell"


def _trend(diarist: Diarist, measure: str, then: Period | None, now: Period) -> str:
    since, name = phrases.day(now.first, diarist.today), phrases.name(measure)
    present = course(diarist, measure, now.trends[measure])
    if not then or measure not in then.trends:
        return diarist.words("trend", name=name, since=since, now=present)
    past = course(diarist, measure, then.trends[measure])
    return diarist.words("trends", name=name, then=past, span=span(diarist, then), since=since, now=present)
