"""A line or bars over time, with the range as a band."""

from datetime import date

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from actions.health.phrases import number
from actions.reply import ChartView
from actions.wording import words
from bot.channels.drawing import paper
from bot.channels.drawing.paper import BAND, FAINT_INK, GREEN, INK, MARGIN, PAPER, RULE, TERRACOTTA

MOST_DOTS = 40
MOST_DATES = 4
LEAST_SPAN = 0.08  # of the largest value, so that a day's water weight does not fill the picture
FAR = 4  # times the values' own span. An end of the range that is further off would flatten the line


def png(chart: ChartView) -> bytes:
    figure = paper.sheet(4.0)
    paper.write(figure, MARGIN, 0.32, paper.cut(chart.title, 36), size=15, weight="bold")
    paper.write(figure, MARGIN, 0.64, paper.cut(_subtitle(chart), 52), color=FAINT_INK)
    axes = figure.add_axes((0.14, 0.15, 0.81, 0.62), facecolor=PAPER)
    days, values = [each.date.toordinal() for each in chart.points], [each.value for each in chart.points]
    _frame(axes, days)
    _band(axes, chart, *_span(chart, values))
    if chart.kind == "bars":
        axes.bar(days, values, width=0.75, color=TERRACOTTA, zorder=3)
    else:
        _line(axes, days, values)
    return paper.as_png(figure)


def _subtitle(chart: ChartView) -> str:
    if (chart.low, chart.high) == (None, None):
        return chart.unit
    return words("pictures.band", range=paper.ends(chart.low, chart.high), unit=chart.unit)


def _span(chart: ChartView, values: list[float]) -> tuple[float, float]:
    """Bars start from nothing. A line shows the ends of the range that are near it, and the nearest at any rate."""
    least, most = min(values), max(values)
    span = max(most - least, LEAST_SPAN * abs(most)) or 1
    away = {end: max(least - end, end - most) for end in (chart.low, chart.high) if end is not None}
    shown = [end for end, far in away.items() if far <= max(FAR * span, min(away.values()))]
    low, high = min([(least + most - span) / 2, *shown]), max([(least + most + span) / 2, *shown])
    if chart.kind == "bars":
        return min(least, 0), max([high, *away]) * 1.08
    bottom = low - (high - low) * 0.12
    return max(bottom, 0) if least >= 0 else bottom, high + (high - low) * 0.18


def _band(axes: Axes, chart: ChartView, bottom: float, top: float) -> None:
    if ends := [end for end in (chart.low, chart.high) if end is not None]:
        low, high = bottom if chart.low is None else chart.low, top if chart.high is None else chart.high
        axes.axhspan(low, high, color=BAND, linewidth=0, zorder=0)
    for end in ends:
        axes.axhline(end, color=GREEN, linewidth=1.2, linestyle=(0, (4, 3)), zorder=2)
    axes.set_ylim(bottom, top)


def _line(axes: Axes, days: list[int], values: list[float]) -> None:
    few = len(days) <= MOST_DOTS
    dots = "o" if few else ""
    axes.plot(days, values, color=TERRACOTTA, linewidth=2.4 if few else 1.4, marker=dots, markersize=6, zorder=3)
    axes.plot(days[-1], values[-1], "o", color=TERRACOTTA, markersize=10, markeredgecolor=PAPER, zorder=4)
    axes.annotate(
        number(values[-1]),
        (days[-1], values[-1]),
        xytext=(8, 0),
        textcoords="offset points",
        va="center",
        color=INK,
        size=13,
        weight="bold",
    )
    width = (days[-1] - days[0]) or 1
    axes.set_xlim(days[0] - 0.08 * width, days[0] + width * (1.08 + 0.04 * len(number(values[-1]))))


def _frame(axes: Axes, days: list[int]) -> None:
    first, last = days[0], days[-1]
    ticks = sorted({*days})
    if len(ticks) > 2:
        steps = min(MOST_DATES - 1, last - first)
        ticks = [first + round((last - first) * step / steps) for step in range(steps + 1)]
    axes.set_xticks(ticks, [f"{day.day} {day:%b}\n{day:%Y}" for day in map(date.fromordinal, ticks)])
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(lambda value, _: number(round(value, 6)))
    axes.tick_params(colors=FAINT_INK, labelsize=11)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="y", color=RULE, zorder=1)
    axes.spines[["left", "top", "right"]].set_visible(False)
    axes.spines["bottom"].set_color(FAINT_INK)
