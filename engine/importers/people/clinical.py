"""Calories, daily limits and lab values."""

import re
from datetime import date

from engine.food.measures import MEASURES
from engine.health.chart import DailyLimit
from engine.importers.labs.circumstances import is_fasting
from engine.importers.labs.notation import PRESSURES
from engine.importers.numbers import figure_in, no_number
from engine.importers.people.bodies import Number
from engine.importers.people.columns import LabColumn, LimitColumn
from engine.importers.tables.nutrients import energy_column
from engine.labs.results import Result, Told
from engine.labs.settling import Doubt, settle

LEAST_KCAL, MOST_KCAL = 500, 6000
FINDINGS = {"pos": "positive", "neg": "negative"} | {
    each: each for each in ("positive", "negative", "low", "normal", "high")
}

_A_DAY = re.compile(r" ?(?:/|per |a ) ?(?:day|d)$", re.IGNORECASE)


def kcal(cell: str, heading: str, number: Number) -> float:
    value, unit, bound = _figure(cell, number, whole=True)
    value *= energy_column(0, heading).factor(unit)
    if bound or not LEAST_KCAL <= value <= MOST_KCAL:
        raise ValueError(f'"{cell}" is not a day\'s energy')
    return round(value)


def limit(cell: str, column: LimitColumn, number: Number) -> DailyLimit:
    """With no unit it is in Ladle's own, unless it is then less than a light meal has: that is grams or mmol."""
    nutrient, ours = column.nutrient, MEASURES[column.nutrient.nutrient]
    value, unit, bound = _figure(cell, number, whole=ours.low >= 100 and nutrient.unit != "g" and nutrient.share == 1)
    per_kg = column.per_kg or unit.lower().endswith("/kg")
    unit = unit.lower().removesuffix("/kg")
    if not (unit or nutrient.unit or per_kg) and nutrient.share == 1 and value >= ours.low:
        unit = ours.unit
    try:
        value *= nutrient.factor(unit)
    except ValueError as error:
        raise ValueError(f'"{cell}" {error}') from error
    if value <= 0 or bound not in (None, "<" if column.direction == "less" else ">"):
        raise ValueError(f'"{cell}" is not a possible limit')
    return DailyLimit(
        nutrient=nutrient.nutrient, direction=column.direction, value=value, per_kg=per_kg, prescribed=column.prescribed
    )


def result(cell: str, column: LabColumn, number: Number, today: date) -> Result:
    """It counts as today's, so that a critical value is never taken for one that has passed."""
    told: dict[str, object] = {"test": column.test, "fasting": is_fasting(column.label)}
    if finding := FINDINGS.get(cell.lower()):
        told["finding"] = finding
    else:
        value, unit, bound = _figure(cell, number)
        told |= {"value": value, "bound": bound, "unit": re.sub(r"(^|\s)\(?[HL]\)?$", "", unit) or column.unit or None}
    settled = settle(Told.model_validate(told), today)
    if isinstance(settled, Doubt):
        units = " or ".join(settled.units)
        cause = "is not a possible value" if settled.gap == "impossible" else "needs its unit in the heading"
        raise ValueError(f'"{cell}" {cause}' + f" (Ladle reads {units})" * bool(units))
    return settled


def pressures(cell: str, number: Number, today: date) -> list[Result]:
    if len(parts := cell.split("/")) != len(PRESSURES):
        raise ValueError(f'"{cell}" is not a blood pressure such as 120/80')
    pairs = zip(parts, PRESSURES, strict=True)
    return [result(part.strip(), LabColumn(test, test, "mmHg"), number, today) for part, test in pairs]


def _figure(cell: str, number: Number, *, whole: bool = False) -> tuple[float, str, str | None]:
    """Its value, unit and bound. `whole` is for a figure in the hundreds or more, where 1,800 cannot be 1.8."""
    if not (figure := figure_in(_A_DAY.sub("", cell))) or figure.number[0] == "-":
        raise no_number(cell)
    grouped = whole and figure.unit.lower() != "g" and re.fullmatch(r"\d[.,]\d{3}", figure.number)
    return number(re.sub(r"\D", "", figure.number) if grouped else figure.number), figure.unit, figure.bound or None
