"""A weight over time, in words and as a chart. It is told as it is, with no praise, blame or range to be in."""

from datetime import date, timedelta

from actions import phrases as people
from actions.health import phrases
from actions.health.views import attach_chart, points
from actions.reply import ChartView
from actions.turn import Turn
from actions.wording import capitalised, counted, words
from engine.health.chart import Chart, WeighIn, WeightUnit
from engine.health.weights import KG_IN, is_undated
from engine.labs.bands import ADULT_YEARS

MOST_LISTED = 6
SPANS = {"month": timedelta(days=30), "year": timedelta(days=365)}
HARMED_BY_WATCHING = {"eating disorder", "barely eating"}  # keys of data/health/conditions.yml
LEAST_CHANGE_KG = 0.05


def may_show_weights(chart: Chart, today: date) -> bool:
    return not _why_not_shown(chart, today)


def show_weight(turn: Turn, chart: Chart, *, asked: bool) -> None:
    """Unless it was `asked` for, nothing is said of a weight that is missing or kept from view."""
    whose = people.possessive(chart.owner, turn.profile)
    if not (chart.weigh_ins or chart.body.weight_kg):
        if asked:
            turn.say("weight.none", who=people.person(chart.owner, turn.profile))
    elif why := _why_not_shown(chart, turn.calendar_day):
        if asked:
            turn.say(why, whose=whose)
    else:
        summary = _summary(chart, capitalised(whose))
        turn.utter(" ".join([summary, *_details(chart), *_cautions(chart, turn.calendar_day)]))
        if len(chart.weigh_ins) > 1:
            attach_chart(turn, _chart(chart, words("weight.title", whose=capitalised(whose)), summary))


def _why_not_shown(chart: Chart, today: date) -> str | None:
    if HARMED_BY_WATCHING & {*chart.conditions}:
        return "weight.not_watched"
    return "weight.not_for_a_child" if chart.owner is None and _is_a_child(chart, today) else None


def _is_a_child(chart: Chart, today: date) -> bool:
    age = chart.body.age_years(today)
    return age is not None and age < ADULT_YEARS


def _summary(chart: Chart, whose: str) -> str:
    unit, weigh_ins = chart.body.weight_unit, chart.weigh_ins
    if not weigh_ins:
        return words("weight.undated", whose=whose, weight=phrases.weight(chart.body.weight_kg or 0, unit))
    last = words("weight.last", whose=whose, weigh_in=phrases.weigh_in(weigh_ins[-1], unit))
    if len(weigh_ins) == 1:
        return last
    return f"{last} {words('weight.since', change=_change(weigh_ins[0], weigh_ins[-1], unit))}"


def _details(chart: Chart) -> list[str]:
    unit, weigh_ins, lines = chart.body.weight_unit, chart.weigh_ins, []
    for name, span in SPANS.items() if len(weigh_ins) > MOST_LISTED else ():
        start = next(each for each in weigh_ins if weigh_ins[-1][0] - each[0] <= span)
        if start != weigh_ins[0] and weigh_ins[-1][0] - start[0] > span / 2:
            lines.append(words(f"weight.{name}", change=_change(start, weigh_ins[-1], unit)))
    if len(weigh_ins) > 2:
        name = "weight.all" if len(weigh_ins) <= MOST_LISTED else "weight.latest"
        figures = ", ".join(phrases.weigh_in(each, unit) for each in weigh_ins[-MOST_LISTED:])
        lines.append(words(name, count=counted(len(weigh_ins), "weigh-in"), figures=figures))
    if weigh_ins and is_undated(chart):
        lines.append(words("weight.also_undated", weight=phrases.weight(chart.body.weight_kg or 0, unit)))
    return lines + [words("weight.needs_two")] * (len(weigh_ins) < 2)


def _cautions(chart: Chart, today: date) -> list[str]:
    return [words("weight.pregnant")] * chart.pregnant + [words("weight.growing")] * _is_a_child(chart, today)


def _change(first: WeighIn, last: WeighIn, unit: WeightUnit | None) -> str:
    kg = last[1] - first[1]
    way = "same" if abs(kg) < LEAST_CHANGE_KG else "more" if kg > 0 else "less"
    by = phrases.weight(abs(kg), "lb" if unit == "stone" else unit)
    return words(f"weight.{way}", by=by, weigh_in=phrases.weigh_in(first, unit))


def _chart(chart: Chart, title: str, summary: str) -> ChartView:
    unit = chart.body.weight_unit or "kg"
    drawn = points(chart.weigh_ins)
    for point in drawn:
        point.value = round(point.value / KG_IN[unit], 2 if unit == "stone" else 1)
    return ChartView(kind="line", title=title, unit=unit, points=drawn, summary=summary)
