"""Results, each on its range. Words and the marker's shape say what its colour does."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from actions.health import phrases
from actions.reply import LabView
from actions.wording import words
from bot.channels.drawing import paper
from bot.channels.drawing.paper import BAND, FAINT_INK, GREEN, MARGIN, PAPER, RULE, TERRACOTTA
from engine.labs.results import Told

ROW_INCHES, EDGE_INCHES = 1.12, 0.12
LEFT, RIGHT = MARGIN + 0.015, 1 - MARGIN - 0.015
BAND_FROM, BAND_TO = 0.28, 0.72  # of the track, so that the rows line up
MARKERS = {"low": "v", "high": "^"}


def png(results: Sequence[LabView]) -> bytes:
    height = ROW_INCHES * len(results) + 2 * EDGE_INCHES
    figure = paper.sheet(height)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, 1), ylim=(height, 0))
    axes.set_axis_off()
    for row, result in enumerate(results):
        _row(figure, axes, result, EDGE_INCHES + row * ROW_INCHES)
    return paper.as_png(figure)


def in_words(result: LabView) -> str:
    usual = words("labs.usual", range=paper.ends(result.low, result.high))
    return words("labs.line", name=_name(result), figure=_figure(result), when="", verdict=_verdict(result) + usual)


def place(value: float, low: float | None, high: float | None) -> float:
    """From 0 to 1. Outside the range the scale shrinks, so that any value fits and none seems to be within."""
    if low is not None and value < low:
        return BAND_FROM * (1 - _beyond(low - value, abs(low) / 2))
    if high is not None and value > high:
        return BAND_TO + (1 - BAND_TO) * _beyond(value - high, abs(high) / 2)
    if high is None:
        return BAND_FROM + (1 - BAND_FROM) * _beyond(value - (low or 0), abs(low or 0))
    start, least = (0, min(value, 0)) if low is None else (BAND_FROM, low)
    return start + (BAND_TO - start) * ((value - least) / (high - least) if high > least else 0.5)


def _beyond(by: float, half_way: float) -> float:
    return 0.08 + 0.92 * by / (by + (half_way or 1))


def _row(figure: Figure, axes: Axes, result: LabView, top: float) -> None:
    colour, track = GREEN if result.flag == "normal" else TERRACOTTA, top + 0.72
    paper.write(figure, MARGIN, top + 0.16, paper.cut(_name(result), 42), size=13, weight="bold")
    told = f"{paper.cut(_figure(result), 22)}: {_verdict(result)}"
    paper.write(figure, MARGIN, top + 0.42, told, color=colour, weight="bold")
    paper.write(figure, 1 - MARGIN, top + 0.42, f"{result.date.day} {result.date:%b %Y}", **_SMALL, ha="right")
    start, end = 0 if result.low is None else BAND_FROM, 1 if result.high is None else BAND_TO
    axes.plot([LEFT, RIGHT], [track] * 2, color=RULE, linewidth=6, solid_capstyle="round")
    axes.fill_between([_x(start), _x(end)], track - 0.075, track + 0.075, color=BAND, edgecolor=GREEN, zorder=2.5)
    for share, value in ((start, result.low), (end, result.high)):
        if value is not None:
            paper.write(figure, _x(share), track + 0.22, phrases.number(value), **_SMALL, ha="center")
    x, marker = _x(place(result.value or 0, result.low, result.high)), MARKERS.get(result.flag, "o")
    axes.plot(x, track, marker, color=colour, markersize=16, markeredgecolor=PAPER, zorder=3)


_SMALL = {"color": FAINT_INK, "size": 11}


def _x(share: float) -> float:
    return LEFT + (RIGHT - LEFT) * share


def _name(result: LabView) -> str:
    name = phrases.titled(result.name) + f" {words('labs.home')}" * result.home
    return words("health.of_diner", about=name, who=result.who) if result.who else name


def _figure(result: LabView) -> str:
    return phrases.figure(Told.model_validate(result.model_dump(include={"value", "unit", "bound"})))


def _verdict(result: LabView) -> str:
    return words("labs.critical" if result.critical else f"labs.{result.flag}", flag=result.flag)
