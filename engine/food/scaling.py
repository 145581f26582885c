"""Amounts that a kitchen can measure, and the words for them."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

TEASPOONS = {"cup": Fraction(48), "tbsp": Fraction(3), "tsp": Fraction(1), "pinch": Fraction(1, 16)}
METRIC = ("g", "kg", "ml", "l")

_ABBREVIATED = (*METRIC, "mg", "cl", "dl", "oz", "lb", "fl oz", "tsp", "tbsp", "cm", "mm")
_IRREGULAR_PLURALS = {"leaf": "leaves", "loaf": "loaves", "half": "halves", "chilli": "chillies"}
_SAME_IN_PLURAL = ("fish", "choi", "choy", "squid", "trout", "mackerel", "bass", "bream", "okra", "shrimp")


@dataclass(frozen=True, slots=True)
class Quantity:
    """An amount in a line that grows with the recipe: "2 to 3 tbsp"."""

    written: str  # empty when the line leaves it unsaid, as "handful of basil" does
    amount: Fraction
    unit: str = ""  # one of a fixed size
    up_to: Fraction | None = None
    fill: str = ""  # heaped, or level
    joint: str = ""  # what must follow it once it is said

    @classmethod
    def of(cls, amount: Fraction, unit: str) -> "Quantity":
        return cls("", amount, unit).scaled(Fraction(1))

    @property
    def middle(self) -> float:
        return float(self.amount) if self.up_to is None else float(self.amount + self.up_to) / 2

    def scaled(self, factor: Fraction) -> "Quantity":
        if not self.amount:
            return self
        amount, unit = measurable(self.amount * factor, self.unit)
        most, larger_unit = measurable((self.up_to or self.amount) * factor, self.unit)
        written = _worded(most, larger_unit, self.fill)
        if (amount, unit) != (most, larger_unit):
            written = f"{_number(amount, unit) if unit == larger_unit else _worded(amount, unit)} to {written}"
        up_to = self.up_to and amount * self.up_to / self.amount
        return replace(self, written=written + self.joint, amount=amount, unit=unit, up_to=up_to)


@dataclass(frozen=True, slots=True)
class Noun:
    """The word in a line that is singular or plural as its amount demands."""

    written: str


def measurable(amount: Fraction, unit: str) -> tuple[Fraction, str]:
    """The nearest amount that a kitchen can measure, in the unit a cook would use."""
    if unit in METRIC:
        small, large = ("g", "kg") if unit in ("g", "kg") else ("ml", "l")
        amount *= 1000 if unit == large else 1
        amount = _nearest(amount, Fraction(5) if amount > 200 else Fraction(1) if amount > 5 else Fraction(1, 2))
        return (amount / 1000, large) if amount >= 1000 else (amount, small)
    if unit in TEASPOONS:
        teaspoons = amount * TEASPOONS[unit]
        if unit == "cup" and amount >= Fraction(1, 4):
            return _kitchen_fraction(amount), unit
        if teaspoons >= 3 and (teaspoons * 2 % 3 == 0 or teaspoons > 8):
            return _nearest(teaspoons / 3, Fraction(1, 2)), "tbsp"
        if teaspoons < Fraction(1, 8) or (unit == "pinch" and amount < 4):
            return _nearest(teaspoons * 16, Fraction(1)), "pinch"
        return _nearest(teaspoons, Fraction(1, 8) if teaspoons < 1 else Fraction(1, 4)), "tsp"
    return _kitchen_fraction(amount), unit


def in_number(noun: str, amount: Fraction) -> str:
    """The noun in the singular or plural that suits the amount, whichever it was written in."""
    if noun.isupper():
        return in_number(noun.lower(), amount).upper()
    head, space, word = noun.rpartition(" ")
    singular = next((one for one, many in _IRREGULAR_PLURALS.items() if many == word), None)
    if singular is None:
        singular = re.sub(r"(?<=[^su])s$", "", re.sub(r"(o|ch|sh|x|ss)es$", r"\1", re.sub(r"(?<=[rv])ies$", "y", word)))
    if amount <= 1 or singular.endswith(_SAME_IN_PLURAL):
        return head + space + singular
    regular = re.sub(r"(?<=[rv])y$", "ie", re.sub(r"(ato|ango|ch|sh|s|x)$", r"\1e", singular)) + "s"
    return head + space + _IRREGULAR_PLURALS.get(singular, regular)


def _worded(amount: Fraction, unit: str, fill: str = "") -> str:
    word = in_number(unit, amount) if unit and unit not in _ABBREVIATED else unit
    return " ".join(filter(None, (_number(amount, unit), fill, word)))


def _number(amount: Fraction, unit: str) -> str:
    if unit in METRIC:
        return f"{float(amount):g}"
    return " ".join(str(number) for number in divmod(amount, 1) if number)


def _nearest(amount: Fraction, step: Fraction) -> Fraction:
    return max(round(amount / step), 1) * step


def _kitchen_fraction(amount: Fraction) -> Fraction:
    steps = [Fraction(1, 2)] if amount > 3 else [Fraction(1, 4), Fraction(1, 3)]
    steps += [Fraction(1, 8)] if amount < Fraction(1, 4) else []
    return min((_nearest(amount, step) for step in steps), key=lambda near: abs(near - amount))
