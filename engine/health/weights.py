"""A weight over time: which weigh-in is the present one, and which are hard to believe."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from typing import get_args

from engine.health.chart import Chart, WeighIn, WeightUnit
from engine.health.series import WEIGHT
from engine.labs.bands import ADULT_YEARS
from engine.labs.results import Range

KG_IN = WEIGHT.sizes
PRESENT_DAYS = 180  # a first weigh-in that is older says little of today
FRESH_DAYS = 7  # one that is older may be from before a weight that has no date
LIKELY_BMI = Range(low=13, high=70)
# A change that is believed without asking, as the logarithm of a ratio: water and clothes, and more for each day.
SWING, DRIFT_A_DAY, GROWTH_A_DAY, MOST_DRIFT, UNDATED_DRIFT = 0.07, 0.003, 0.012, 0.5, 0.3


def present_kg(chart: Chart, told: Chart, today: date) -> float | None:
    """The weight that takes the place of the chart's, if any does."""
    if not told.weigh_ins:
        return told.body.weight_kg
    day, kg = told.weigh_ins[-1]
    if chart.weigh_ins and day < chart.weigh_ins[-1][0]:
        return None
    within_days = FRESH_DAYS if is_undated(chart) else math.inf if chart.body.weight_kg else PRESENT_DAYS
    return told.body.weight_kg or (kg if (today - day).days <= within_days else None)


def is_undated(chart: Chart) -> bool:
    """Whether the present weight is none of the weigh-ins, as when it was stored before they were kept."""
    return bool(chart.body.weight_kg) and chart.body.weight_kg not in [kg for _, kg in chart.weigh_ins[-1:]]


def without_weigh_in(chart: Chart, day: date | None) -> Chart:
    kept = tuple(each for each in chart.weigh_ins if each[0] != day)
    body = chart.body
    if body.weight_kg and not is_undated(chart):
        weight = {"weight_kg": kept[-1][1]} if kept else {"weight_kg": None, "weight_unit": None}
        body = body.model_copy(update=weight)
    return chart.model_copy(update={"weigh_ins": kept, "body": body})


def jump_from(chart: Chart, weigh_in: WeighIn, today: date) -> tuple[date | None, float] | None:
    """The nearest weight in time, if this one is too far from it."""
    day, kg = weigh_in
    if not (near := _nearest(chart, day, today)):
        return None
    age = chart.body.age_years(today)
    grows = age is not None and age < ADULT_YEARS
    if near[0] is None:
        drift = math.inf if grows else UNDATED_DRIFT
    else:
        days = abs((day - near[0]).days)
        drift = days * GROWTH_A_DAY if grows else min(days * DRIFT_A_DAY, MOST_DRIFT)
    return near if abs(math.log(kg / near[1])) > SWING + drift else None


def plain_unit(chart: Chart, figure: float, day: date, today: date) -> WeightUnit | None:
    """The only unit in which a bare figure fits their other weights, or else their height."""
    units: Sequence[WeightUnit] = get_args(WeightUnit) if figure > 0 else ()
    if chart.weigh_ins or chart.body.weight_kg:
        fitting = [unit for unit in units if not jump_from(chart, (day, figure * KG_IN[unit]), today)]
    else:
        bodies = {unit: chart.body.model_copy(update={"weight_kg": figure * KG_IN[unit]}) for unit in units}
        fitting = [unit for unit, body in bodies.items() if body.bmi and LIKELY_BMI.place(body.bmi) == "normal"]
    return fitting[0] if len(fitting) == 1 else None


def _nearest(chart: Chart, day: date, today: date) -> tuple[date | None, float] | None:
    if chart.body.weight_kg and is_undated(chart) and (not chart.weigh_ins or (today - day).days <= FRESH_DAYS):
        return None, chart.body.weight_kg
    after = bisect_left(chart.weigh_ins, (day, 0))
    return min(chart.weigh_ins[max(after - 1, 0) : after + 1], key=lambda each: abs(each[0] - day), default=None)
