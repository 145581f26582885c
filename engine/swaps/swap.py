"""One swap, and the ingredient line that it makes."""

import re
from dataclasses import replace
from fractions import Fraction

from engine.datafiles import Record
from engine.food.ingredients import Ingredient
from engine.food.vocabulary import Topic, Vocabulary
from engine.food.weights import grams_in
from engine.swaps.table import KITCHEN, WORDING

MOST_SPOONED_G = 45
LIGHTEST_COUNTED_G = 15


class Swap(Record):
    line: int  # its place among the original's ingredients
    was: str
    food: str | None  # None leaves the line out. It is `was` again when there is only less of it
    ratio: float = 1
    each: bool = False
    unit: str | None = None
    note: str = ""
    tip: str = ""
    role: str = ""

    def reworded(self, old: Ingredient, vocabulary: Vocabulary) -> Ingredient | None:
        """The line as it now reads. It names no food but its own."""
        if self.food is None:
            return None
        food = vocabulary[self.food]
        unit, count = self._measure(old, food, vocabulary[self.was])
        name = food.name if count and not unit else called(food.name)
        note = ", ".join(filter(None, [KITCHEN.notes.get(food.name), self._note(old, vocabulary)]))
        if not count:
            return Ingredient(None, "", name, note, food.name, old.grams and old.grams * self.ratio, (), old.section)
        one = Ingredient(Fraction(1), unit, name, note, food.name, grams_in(unit, food), (), old.section)
        line = one.scaled(Fraction(count).limit_denominator(1000))
        # Weighed again, so that the nutrients are those of the rounded amount.
        each = grams_in(line.unit, food)
        return replace(line, grams=each and line.amount and each * float(line.amount))

    def _measure(self, old: Ingredient, food: Topic, was: Topic) -> tuple[str, float | None]:
        """The line's own unit if it suits the food, and else the one that a cook would use for that weight."""
        if old.amount is None:
            return "", None
        if (old.unit or food is was) and (grams_in(old.unit, food) or not old.grams):
            amount = float(old.amount) * self.ratio
            return old.unit, _round(amount) if old.unit in ("g", "ml") and self.ratio != 1 else amount
        if self.each and not old.unit:
            return "", float(old.amount) * self.ratio
        if not old.grams:
            return "", None
        grams = old.grams * (1 if self.each else self.ratio)
        if self.each and food.piece_g and was.piece_g:
            return "", max(round(grams / was.piece_g * self.ratio), 1)
        if self.unit and (each := grams_in(self.unit, food)):
            return self.unit, max(round(grams / each), 1)
        if food.piece_g and LIGHTEST_COUNTED_G <= food.piece_g <= 1.5 * grams and grams / food.piece_g <= 12:
            return "", max(round(grams / food.piece_g), 1)
        if grams <= MOST_SPOONED_G and (each := grams_in("tsp", food)) and grams / each <= 12:
            return "tsp", grams / each
        return "g", _round(grams)

    def _note(self, old: Ingredient, vocabulary: Vocabulary) -> str:
        """Of the old note, only how it is cut or readied, and only where that makes sense of the new food."""
        if self.note or self.food is None or self.food in KITCHEN.notes:
            return self.note
        kinds = vocabulary.kinds(self.food)
        cuts = [cut.words for cut in WORDING.cuts if not cut.for_ or cut.for_ & kinds]
        is_fine = self.food != self.was and (kinds & KITCHEN.smooth or self.ratio < 0.5) and "butter" not in self.food
        parts = [part for part in re.split(r", | and ", old.note) if not any(vocabulary.foods_named_in(part))]
        if self.food == self.was and not old.others and not re.search(r"\d", old.note):
            return old.note
        return "" if is_fine else " and ".join(part for part in parts if any(cut.search(part) for cut in cuts))


def _round(grams: float) -> float:
    return round(grams, -1) if grams > 100 else 5 * round(grams / 5) if grams > 20 else grams


def called(name: str) -> str:
    """Its name for any amount of it: tofu, but chickpeas."""
    return plural(name) if name.rpartition(" ")[2] in WORDING.plural else name


def plural(name: str) -> str:
    return Ingredient(Fraction(1), "", name, "", None, None).scaled(Fraction(2)).text.removeprefix("2 ")
