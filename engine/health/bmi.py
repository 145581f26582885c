"""The WHO's bands of body mass index (Technical Report 894, table 2.1), and whom they do not fit."""

from bisect import bisect_right
from datetime import date
from typing import Literal

from engine.health.chart import Chart
from engine.health.conditions import conditions
from engine.labs.bands import ADULT_YEARS

BANDS, BOUNDS = ("low", "healthy", "over", "obese"), (18.5, 25, 30)
SHORTEST_ADULT_CM = 140  # someone shorter, of no stated age, is likely a child


def band(bmi: float) -> str:
    """Of the figure as it is shown, to one decimal."""
    return BANDS[bisect_right(BOUNDS, round(bmi, 1))]


def why_no_band(chart: Chart, today: date) -> Literal["eating", "child", "pregnancy"] | None:
    kinds = {kind for key in chart.conditions if key in conditions() for kind in (key, *conditions()[key].kinds)}
    age, height = chart.body.age_years(today), chart.body.height_cm or SHORTEST_ADULT_CM
    if kinds & {"eating disorder", "barely eating"}:
        return "eating"
    if height < SHORTEST_ADULT_CM if age is None else age < ADULT_YEARS:
        return "child"
    return "pregnancy" if chart.pregnant else None
