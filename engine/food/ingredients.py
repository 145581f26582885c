"""A recipe's ingredient lines: reading them, weighing them and scaling them."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.datafiles import DataError
from engine.food.names import key
from engine.food.vocabulary import Topic, Vocabulary

GRAMS = {"g": 1.0, "kg": 1000.0, "oz": 28.35, "lb": 453.6}
TEASPOONS = {"cup": Fraction(48), "tbsp": Fraction(3), "tsp": Fraction(1), "pinch": Fraction(1, 16)}
MILLILITRES = {"ml": 1.0, "l": 1000.0} | {unit: 5.0 * float(count) for unit, count in TEASPOONS.items()}
SIZES = {"small": 0.7, "medium": 1.0, "large": 1.35}

_LINE = re.compile(r"(?P<amount>\d+ \d+/\d+|\d+/\d+|\d+(?:\.\d+)?) (?P<words>[^,]+)(?:, (?P<note>.+))?")
_IRREGULAR_PLURALS = {"leaf": "leaves", "loaf": "loaves", "half": "halves", "chilli": "chillies"}
_SAME_IN_PLURAL = ("fish", "choi", "choy", "squid", "trout", "mackerel", "bass", "bream", "okra")


@dataclass(frozen=True)
class Ingredient:
    amount: Fraction
    unit: str  # empty when pieces are counted
    name: str  # as the recipe writes it, with any size
    note: str
    food: str | None  # its name in the vocabulary; None when the line was not understood
    grams: float | None  # None when the line gives no way to weigh it
    others: tuple[str, ...] = ()  # every other food that the line names, which counts for safety alone
    section: str = ""  # the heading that it stands under

    @property
    def text(self) -> str:
        counted = self.unit not in GRAMS and self.unit not in ("ml", "l", "tsp", "tbsp")
        unit = _in_number(self.unit, self.amount) if self.unit and counted else self.unit
        name = self.name if self.unit else _in_number(self.name, self.amount)
        metric = self.unit in ("g", "kg", "ml", "l")
        words = [f"{float(self.amount):g}" if metric else _mixed_number(self.amount), unit, name]
        return " ".join(filter(None, words)) + (f", {self.note}" if self.note else "")

    def scaled(self, factor: Fraction) -> "Ingredient":
        amount, unit = _measurable(self.amount * factor, self.unit)
        return replace(self, amount=amount, unit=unit, grams=self.grams and self.grams * float(factor))


def read_ingredient(line: str, vocabulary: Vocabulary) -> Ingredient:
    """Read `AMOUNT [UNIT] [SIZE] FOOD[, NOTE]`, the form in which the shipped recipes are written."""
    if not (match := _LINE.fullmatch(line)):
        raise DataError(f"'{line}' is not of the form AMOUNT [UNIT] FOOD[, NOTE]")
    amount = sum(map(Fraction, match["amount"].split()), Fraction())
    first, _, rest = match["words"].partition(" ")
    for word, name in ((first, rest), ("", match["words"])):
        size, _, plain = name.partition(" ")
        scale, food = 1.0, vocabulary.find(name)
        if food is None and size in SIZES:
            scale, food = SIZES[size], vocabulary.find(plain)
        if food is None:
            continue
        unit = next((unit for unit in ("", *GRAMS, *MILLILITRES, *food.units) if key(unit) == key(word)), None)
        if unit is None:
            continue
        if (grams := grams_in(unit, food)) is not None and food.usda:
            return Ingredient(amount, unit, name, match["note"] or "", food.name, float(amount) * scale * grams)
        raise DataError(f"'{line}': {food.name} has no {'weight for that unit' if food.usda else 'USDA food'}")
    raise DataError(f"'{line}' names no food in the vocabulary, or no unit of that food")


def grams_in(unit: str, food: Topic) -> float | None:
    """The weight of one `unit` of a food, or of one piece when the unit is empty."""
    if not unit:
        return food.piece_g
    if unit in MILLILITRES and unit not in food.units:
        return food.g_per_ml and food.g_per_ml * MILLILITRES[unit]
    return GRAMS.get(unit) or food.units.get(unit)


def _measurable(amount: Fraction, unit: str) -> tuple[Fraction, str]:
    """The nearest amount that a kitchen can measure, in the unit a cook would use."""
    if unit in ("g", "kg", "ml", "l"):
        small, large = ("g", "kg") if unit in GRAMS else ("ml", "l")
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


def _nearest(amount: Fraction, step: Fraction) -> Fraction:
    return max(round(amount / step), 1) * step


def _kitchen_fraction(amount: Fraction) -> Fraction:
    steps = [Fraction(1, 2)] if amount > 3 else [Fraction(1, 4), Fraction(1, 3)]
    steps += [Fraction(1, 8)] if amount < Fraction(1, 4) else []
    return min((_nearest(amount, step) for step in steps), key=lambda near: abs(near - amount))


def _mixed_number(amount: Fraction) -> str:
    whole, part = divmod(amount, 1)
    return " ".join(str(number) for number in (whole, part) if number)


def _in_number(noun: str, amount: Fraction) -> str:
    """The noun in the singular or plural that suits the amount, whichever it was written in."""
    head, space, word = noun.rpartition(" ")
    singular = next((one for one, many in _IRREGULAR_PLURALS.items() if many == word), None)
    if singular is None:
        singular = re.sub(r"(?<=[^su])s$", "", re.sub(r"(o|ch|sh)es$", r"\1", re.sub(r"(?<=[rv])ies$", "y", word)))
    if amount <= 1 or singular.endswith(_SAME_IN_PLURAL):
        return head + space + singular
    regular = re.sub(r"(?<=[rv])y$", "ie", re.sub(r"(ato|ango|ch|sh|s)$", r"\1e", singular)) + "s"
    return head + space + _IRREGULAR_PLURALS.get(singular, regular)
