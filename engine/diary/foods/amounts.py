"""How much of a food was eaten, as it was said."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from engine.diary.foods.words import Words, stems, wording
from engine.food.lines.phrasing import MEASURES
from engine.food.lines.quantities import quantity_at
from engine.food.scaling import in_number

WHOLE_INCHES = 8  # "a 9-inch pie" is all of it
_TIMES = re.compile(r"x(\d{1,2})\b", re.I)
_AND_A_HALF = re.compile(r" and a half(?= of\b|\W*$)", re.I)
_ANY_SPOON = re.compile(r"(?<!tea )(?<!table )(?<!dessert )\bspoon", re.I)  # a recipe's is a tablespoon; sugar's is not
_SHORT = {"g", "kg", "mg", "oz", "lb", "ml", "cl", "dl", "l", "tsp", "tbsp", "fl oz"}


@dataclass(frozen=True)
class Amount:
    count: float | None = None
    unit: str = ""  # empty for pieces
    size: str = ""

    @property
    def is_said(self) -> bool:
        return self != Amount()

    @property
    def is_measured(self) -> bool:
        return self.unit in MEASURES

    @property
    def unit_g(self) -> float | None:
        """The grams in its unit, if that is one of mass."""
        return MEASURES[self.unit].g if self.is_measured else None

    @property
    def is_mass(self) -> bool:
        return bool(self.unit_g)

    @property
    def times(self) -> float:
        return 1 if self.count is None else self.count

    def __str__(self) -> str:
        count = self.times
        unit = (self.unit in wording().units and wording().units[self.unit].said) or self.unit
        unit = in_number(unit, Fraction(count)) if unit and unit not in _SHORT else unit
        return " ".join(filter(None, (f"{round(count, 2):g}", self.size, unit)))


def amount_at(text: str, start: int, *, leads: bool) -> tuple[Amount, int] | None:
    """A number or a measure, and its end. Where it `leads` a food, "cup" alone is one cup."""
    if times := _TIMES.match(text, start):
        return Amount(float(times[1])), times.end()
    if not (found := quantity_at(text, start, bare=leads)):
        return None
    quantity, end = found
    count = float(quantity.middle)
    if quantity.unit == "inch" and text.startswith(" of", end):
        return Amount(count, "cubic inch"), end
    if quantity.unit and MEASURES[quantity.unit].cm:
        return Amount(size="whole" if leads and quantity.unit == "inch" and count >= WHOLE_INCHES else ""), end
    if quantity.unit and (half := _AND_A_HALF.match(text, end)):
        count, end = count + 0.5, half.end()
    elif text[end - 1] == "." and not text.startswith(" of", end):  # it ends the sentence too
        end -= 1
    unit = "spoon" if _ANY_SPOON.search(quantity.written) else quantity.unit
    return Amount(count, unit, "large" if "heap" in quantity.fill else ""), end


def unit_named(word: str) -> str | None:
    return _units().get((word,))


@cache
def _units() -> dict[Words, str]:
    return {stems(each): name for name, unit in wording().units.items() for each in (name, *unit.also)}
