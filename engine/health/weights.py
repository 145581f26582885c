"""A weight or a waist over time: which weigh-in is the present one, and which are hard to believe."""

import math
from bisect import bisect_left
from datetime import date

from engine.health.chart import Chart, Dated
from engine.health.series import WAIST, WEIGHT, Series
from engine.labs.bands import ADULT_YEARS
from engine.labs.results import Range

KG_IN = WEIGHT.sizes
PRESENT_DAYS = 180  # a first weigh-in that is older says little of today
FRESH_DAYS = 7  # one that is older may be from before a weight that has no date
LIKELY_BMI, LIKELY_WAIST_CM = Range(low=13, high=70), Range(low=55, high=160)
# A change that is believed without asking, as the logarithm of a ratio: water and clothes, and more for each day.
SWING, DRIFT_A_DAY, GROWTH_A_DAY, MOST_DRIFT, UNDATED_DRIFT = 0.07, 0.003, 0.012, 0.5, 0.3
# The share lost within so many days. NICE CG32 and MUST take 10% in six months; 5% in one is Blackburn et al. 1977.
WASTING = {31: 0.05, 183: 0.10}


def is_wasting(chart: Chart, today: date) -> bool:
    """Whether a recent weigh-in is the lowest of a fall that needs looking into, unless it was meant."""
    if not chart.weigh_ins or (today - chart.weigh_ins[-1][0]).days > min(WASTING):
        return False
    last, kg = chart.weigh_ins[-1]
    spans = {share: [w for day, w in chart.weigh_ins if (last - day).days <= days] for days, share in WASTING.items()}
    return any(kg == min(weights) and kg <= (1 - share) * max(weights) for share, weights in spans.items())


def present_kg(chart: Chart, told: Chart, today: date) -> float | None:
    """The weight that takes the place of the chart's, if any does."""
    if not told.weigh_ins:
        return told.body.weight_kg
    day, kg = told.weigh_ins[-1]
    if chart.weigh_ins and day < chart.weigh_ins[-1][0]:
        return None
    within_days = FRESH_DAYS if undated(WEIGHT, chart) else math.inf if chart.body.weight_kg else PRESENT_DAYS
    return told.body.weight_kg or (kg if (today - day).days <= within_days else None)


def undated(series: Series, chart: Chart) -> float | None:
    """The present weight, if it is none of the weigh-ins, as when it was stored before they were kept."""
    is_dated = series is not WEIGHT or chart.body.weight_kg in [kg for _, kg in chart.weigh_ins[-1:]]
    return None if is_dated else chart.body.weight_kg


def without_day(series: Series, chart: Chart, day: date | None) -> Chart:
    kept = tuple(each for each in series.of(chart) if each[0] != day)
    changed: dict[str, object] = {} if kept or undated(series, chart) else {series.unit_field: None}
    if series is WEIGHT and chart.body.weight_kg and not undated(series, chart):
        changed["weight_kg"] = kept[-1][1] if kept else None
    return chart.model_copy(update={series.field: kept, "body": chart.body.model_copy(update=changed)})


def jump_from(series: Series, chart: Chart, measured: Dated, today: date) -> tuple[date | None, float] | None:
    """The nearest in time, if this one is too far from it."""
    day, value = measured
    if not (near := _nearest(series, chart, day, today)):
        return None
    age = chart.body.age_years(today)
    grows = age is not None and age < ADULT_YEARS
    if near[0] is None:
        drift = math.inf if grows else UNDATED_DRIFT
    else:
        days = abs((day - near[0]).days)
        drift = days * GROWTH_A_DAY if grows else min(days * DRIFT_A_DAY, MOST_DRIFT)
    return near if abs(math.log(value / near[1])) > SWING + drift else None


def plain_unit(series: Series, chart: Chart, figure: float, day: date, today: date) -> str | None:
    """The only unit in which a bare figure fits their others, or else a body like theirs."""
    values = {unit: figure * size for unit, size in series.sizes.items() if figure > 0}
    if series.of(chart) or undated(series, chart):
        fitting = [unit for unit, value in values.items() if not jump_from(series, chart, (day, value), today)]
    else:
        fitting = [unit for unit, value in values.items() if _is_likely(series, chart, value)]
    return fitting[0] if len(fitting) == 1 else None


def _is_likely(series: Series, chart: Chart, value: float) -> bool:
    if series is WAIST:
        return LIKELY_WAIST_CM.place(value) == "normal"
    bmi = chart.body.model_copy(update={"weight_kg": value}).bmi
    return bmi is not None and LIKELY_BMI.place(bmi) == "normal"


def _nearest(series: Series, chart: Chart, day: date, today: date) -> tuple[date | None, float] | None:
    dated = series.of(chart)
    if (present := undated(series, chart)) and (not dated or (today - day).days <= FRESH_DAYS):
        return None, present
    after = bisect_left(dated, (day, 0))
    return min(dated[max(after - 1, 0) : after + 1], key=lambda each: abs(each[0] - day), default=None)
