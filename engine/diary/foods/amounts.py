"""How much of a food was eaten, as it was said."""

from dataclasses import dataclass
from fractions import Fraction

from engine.diary.foods.words import wording
from engine.food.lines.phrasing import MEASURES
from engine.food.scaling import in_number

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
