"""A weight or a waist over time, in words and as a chart. It is told with no praise, blame or range to be in."""

from datetime import date, timedelta

from actions import phrases as people
from actions.health import phrases
from actions.health.views import attach_chart, points
from actions.reply import ChartView
from actions.turn import Turn
from actions.wording import capitalised, counted, words
from engine.diary.restraints import is_a_child, struggles_with_eating
from engine.health.chart import Chart, Dated
from engine.health.series import WEIGHT, Series
from engine.health.weights import undated

MOST_LISTED = 6
SPANS = {"month": timedelta(days=30), "year": timedelta(days=365)}
LEAST_CHANGE = 0.05  # kg or cm


def may_show_weights(chart: Chart, today: date) -> bool:
    return not _why_not_shown(chart, today)


def show_weight(turn: Turn, chart: Chart, *, asked: bool, series: Series = WEIGHT, day: date | None = None) -> None:
    """Unless it was `asked` for, nothing is said of a series that is missing or kept from view."""
    whose, name = people.possessive(chart.owner, turn.profile), series.name
    if why := _why_not_shown(chart, turn.calendar_day):
        if asked:
            turn.say(why, whose=whose, series=name)
    elif not (series.of(chart) or undated(series, chart)):
        if asked:
            turn.say(f"weight.no_{name}", who=people.person(chart.owner, turn.profile))
    else:
        summary = _summary(series, chart, capitalised(whose))
        told = _on_a_day(series, chart, day) if day and series.of(chart) else [summary, *_details(series, chart)]
        turn.utter(" ".join([*told, *_cautions(series, chart, turn.calendar_day)]))
        if len(series.of(chart)) > 1:
            title = words("weight.title", whose=capitalised(whose), series=name)
            attach_chart(turn, _chart(series, chart, title, summary))


def _why_not_shown(chart: Chart, today: date) -> str | None:
    if struggles_with_eating(chart, today):
        return "weight.not_watched"
    return "weight.not_for_a_child" if chart.owner is None and is_a_child(chart, today) else None


def _summary(series: Series, chart: Chart, whose: str) -> str:
    unit, dated = series.unit_of(chart), series.of(chart)
    if not dated:
        return words("weight.undated", whose=whose, weight=phrases.size(chart.body.weight_kg or 0, unit))
    last = words("weight.last", whose=whose, series=series.name, weigh_in=phrases.dated(dated[-1], unit))
    if len(dated) == 1:
        return last
    return f"{last} {words('weight.since', change=_change(dated[0], dated[-1], unit))}"


def _on_a_day(series: Series, chart: Chart, day: date) -> list[str]:
    unit, dated = series.unit_of(chart), series.of(chart)
    then, last = min(dated, key=lambda each: abs(each[0] - day)), dated[-1]
    name = "weight.on_day" if then[0] == day else "weight.nearest"
    since = words("weight.since_then", weigh_in=phrases.dated(last, unit), change=_change(then, last, unit))
    return [words(name, noun=series.noun, weigh_in=phrases.dated(then, unit)), *[since] * (then != last)]


def _details(series: Series, chart: Chart) -> list[str]:
    unit, dated, lines = series.unit_of(chart), series.of(chart), []
    for name, span in SPANS.items() if len(dated) > MOST_LISTED else ():
        start = next(each for each in dated if dated[-1][0] - each[0] <= span)
        if start != dated[0] and dated[-1][0] - start[0] > span / 2:
            lines.append(words(f"weight.{name}", change=_change(start, dated[-1], unit)))
    if len(dated) > 2:
        name = "weight.all" if len(dated) <= MOST_LISTED else "weight.latest"
        figures = ", ".join(phrases.dated(each, unit) for each in dated[-MOST_LISTED:])
        lines.append(words(name, count=counted(len(dated), series.noun), figures=figures))
    if dated and (present := undated(series, chart)):
        lines.append(words("weight.also_undated", weight=phrases.size(present, unit)))
    return lines + [words("weight.needs_two", series=series.name)] * (len(dated) < 2)


def _cautions(series: Series, chart: Chart, today: date) -> list[str]:
    pregnant = words("weight.pregnant", series=capitalised(series.name))
    return [pregnant] * chart.pregnant + [words("weight.growing")] * is_a_child(chart, today)


def _change(first: Dated, last: Dated, unit: str) -> str:
    change = last[1] - first[1]
    way = "same" if abs(change) < LEAST_CHANGE else "more" if change > 0 else "less"
    by = phrases.size(abs(change), "lb" if unit == "stone" else unit)
    return words(f"weight.{way}", by=by, weigh_in=phrases.dated(first, unit))


def _chart(series: Series, chart: Chart, title: str, summary: str) -> ChartView:
    unit, drawn = series.unit_of(chart), points(series.of(chart))
    for point in drawn:
        point.value = round(point.value / series.sizes[unit], 2 if unit == "stone" else 1)
    return ChartView(kind="line", title=title, unit=unit, points=drawn, summary=summary)
