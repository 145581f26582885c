"""One test over time, in words and as a chart."""

from collections.abc import Iterable, Sequence

from actions import phrases as people
from actions.health import phrases
from actions.health.views import attach_chart, points
from actions.reply import ChartView
from actions.turn import Turn
from actions.wording import capitalised, counted, words
from engine.health.chart import Chart
from engine.labs.catalogue import lab_tests
from engine.labs.flags import assess
from engine.labs.history import home_mean, series, trend
from engine.labs.results import Range, Result, Told

MOST_IN_A_SERIES = 10


def show_series(turn: Turn, chart: Chart, tests: Iterable[str]) -> None:
    found = [series(chart.results, test, home) for test in tests for home in (False, True)]
    if found := [results for results in found if len(results) > 1]:
        turn.utter("\n".join(_line(turn, results) for results in found))
    for results in found:
        if len(figures := [each for each in results if each.value is not None]) > 1:
            attach_chart(turn, _chart(turn, chart, figures))


def _line(turn: Turn, results: Sequence[Result]) -> str:
    last, test = results[-1], lab_tests()[results[-1].test]
    line = words(
        "labs.series",
        name=phrases.titled(test.name),
        where=f" {words('labs.home')}" * last.home,
        figures=", ".join(map(_dated, results[-MOST_IN_A_SERIES:])),
        trend=words("labs.trend", trend=way) if (way := trend(results)) else "",
    )
    if last.home and (mean := home_mean(results, last.test, turn.calendar_day)) and mean.readings > 1:
        figure = phrases.figure(Told(value=float(f"{test.from_base(mean.value, last.unit):.3g}"), unit=last.unit))
        line += f" {words('labs.mean', readings=counted(mean.readings, 'reading'), figure=figure)}"
    return line


def _chart(turn: Turn, chart: Chart, results: Sequence[Result]) -> ChartView:
    """In the unit of the newest."""
    last, normal = results[-1], _range(turn, chart, results)
    name = lab_tests()[last.test].name + f" {words('labs.home')}" * last.home
    whose = capitalised(people.possessive(chart.owner, turn.profile))
    title = phrases.titled(name) if chart.owner is None else f"{whose} {name}"
    usual = words("labs.usual", range=phrases.ends(normal)) if normal != Range() else ""
    count = counted(len(results), "result")
    return ChartView(
        kind="line",
        title=title,
        unit=last.unit or "",
        points=points([(each.day, _in_unit(each, last.unit)) for each in results]),
        low=normal.low or None,
        high=normal.high,
        summary=words("labs.chart", title=title, count=count, first=_dated(results[0]), last=_dated(last) + usual),
    )


def _range(turn: Turn, chart: Chart, results: Sequence[Result]) -> Range:
    """The newest's, unless fasting and fed results are mixed and their ranges differ."""
    ranges = {
        assess(results[-1].model_copy(update={"fasting": fasting}), chart.subject(turn.calendar_day)).normal
        for fasting in {each.fasting for each in results}
    } - {None}
    return (len(ranges) == 1 and ranges.pop()) or Range()


def _in_unit(result: Result, unit: str | None) -> float:
    test, value = lab_tests()[result.test], result.value or 0
    return value if result.unit == unit else float(f"{test.from_base(test.to_base(value, result.unit), unit):.4g}")


def _dated(result: Result) -> str:
    return words("labs.dated", figure=phrases.figure(result), day=phrases.day(result.day))
