"""Results and their series, for a channel to draw."""

import math
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from actions.reply import ChartView, LabView, PointView
from engine.labs.flags import Assessment
from engine.labs.results import Range

if TYPE_CHECKING:  # `ladle import labs` lists results with no turn, and need not load one
    from actions.turn import Turn

MOST_POINTS = 400


def lab_view(found: Assessment) -> LabView:
    result, normal = found.result, found.normal or Range()
    return LabView(
        name=found.test.name,
        unit=result.unit or "",
        flag=found.flag,
        low=normal.low or None,  # a range from nothing is worded "up to"
        high=normal.high,
        critical=found.critical,
        date=result.day,
        **result.model_dump(include={"value", "bound", "finding", "home"}),
    )


def attach_chart(turn: "Turn", chart: ChartView) -> None:
    turn.fields.setdefault("charts", []).append(chart)


def points(series: Sequence[tuple[date, float]]) -> list[PointView]:
    """Of too many, the two ends, and the lowest and highest of each stretch, so that no peak is lost."""
    size, kept = math.ceil(len(series) / (MOST_POINTS // 2 - 1)), {0, len(series) - 1}
    for start in range(0, len(series), size):
        stretch = sorted(range(len(series))[start : start + size], key=lambda place: series[place][1])
        kept |= {stretch[0], stretch[-1]}
    return [PointView(date=series[place][0], value=series[place][1]) for place in sorted(kept)]
