"""One swap, and the ingredient line that it makes."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import isclose

from engine.food.ingredients import Ingredient
from engine.food.lines.phrasing import MEASURES
from engine.food.lines.weights import grams_in
from engine.food.scaling import TEASPOONS
from engine.food.vocabulary import Topic, Vocabulary
from engine.swaps.table import KITCHEN, WORDING, Directions

MOST_SPOONED_G = 45
MOST_TEASPOONS = 12
LIGHTEST_COUNTED_G = 15
MOST_COUNTED = 16
LEAST_COUNTED = 0.2
FINE_RATIO = 0.5  # under which a stand-in is the dried or ground kind
SAME_SIZE = 0.42  # the share of the larger by which two pieces may differ

_READIED = re.compile(r"\b(?:\w+ly )?\w+ed\b|\b\w*warm\b")  # as in "1 cup finely diced onion"


class Swap(Directions):
    line: int  # its place among the original's ingredients
    was: str
    food: str | None  # None leaves the line out. It is `was` again when there is only less of it
    role: str = ""

    def reworded(self, old: Ingredient, vocabulary: Vocabulary) -> Ingredient | None:
        """The line as it now reads. It names no food but its own."""
        if self.food is None:
            return None
        if self.food == self.was and not old.others:
            return old.scaled(Fraction(self.ratio).limit_denominator(1000))
        food = vocabulary[self.food]
        unit, count = self._measure(old, food, vocabulary)
        name = called(food.name) if unit or not count else plural(food.name) if count > 1 else food.name
        note = ", ".join(filter(None, [KITCHEN.notes.get(food.name), self._note(old, vocabulary)]))
        if not count:
            return Ingredient(None, "", name, note, food.name, old.grams and old.grams * self.ratio, (), old.section)
        line = Ingredient(Fraction(1), unit, name, note, food.name, None, (), old.section)
        is_as_much = old.amount and (unit, count) == (old.unit, float(old.amount))
        line = replace(line, amount=old.amount) if is_as_much else line.scaled(Fraction(count).limit_denominator(1000))
        # Weighed again, so that the nutrients are those of the rounded amount.
        each = grams_in(line.unit, food)
        return replace(line, grams=each * float(line.amount) if each and line.amount else None)

    def _measure(self, old: Ingredient, food: Topic, vocabulary: Vocabulary) -> tuple[str, float | None]:
        """The line's own unit if it suits the food, and else the one that a cook would use for that weight."""
        if old.amount is None:
            return "", None
        was, kinds = vocabulary[self.was], vocabulary.kinds(food.name)
        unit, amount = WORDING.units.get(old.unit, old.unit), float(old.amount)
        if food is was or self._keeps(unit, old, vocabulary):
            return rounded(unit, amount * self.ratio) if self.ratio != 1 else (unit, amount)
        if not old.grams:
            return "", None
        grams = old.grams * (1 if self.each else self.ratio)
        if self.each and food.piece_g and was.piece_g:
            return "", max(round(grams / was.piece_g * self.ratio), 1)
        if self.unit and (each := grams_in(self.unit, food)):
            return self.unit, max(round(grams / each), 1)
        return _by_weight(grams, food, kinds)

    def _keeps(self, unit: str, old: Ingredient, vocabulary: Vocabulary) -> bool:
        food, kinds = vocabulary[self.food or ""], vocabulary.kinds(self.food or "")
        if not (old.grams and old.amount) or (self.each and not unit):
            return bool(unit) or self.each
        old_g, new_g = old.grams / float(old.amount), grams_in(unit, food) or 0
        if unit in MEASURES:  # but cups of cooked pasta are not cups of what is bought
            is_as_bought = isclose(old_g, grams_in(unit, vocabulary[self.was]) or 0, rel_tol=0.25)
            is_spooned_or_poured = unit == "g" and (self.ratio < FINE_RATIO or KITCHEN.poured & kinds)
            return bool(new_g) and is_as_bought and not is_spooned_or_poured
        # One red chilli will do for one green, but a can of chickpeas is two of tuna.
        is_countable = bool(unit) or (self.ratio == 1 and KITCHEN.weighed.isdisjoint(kinds))
        return is_countable and isclose(old_g, new_g, rel_tol=SAME_SIZE)

    def _note(self, old: Ingredient, vocabulary: Vocabulary) -> str:
        """Of the old note, only how it is cut or readied, and only where that makes sense of the new food."""
        if self.note or self.food is None or self.food in KITCHEN.notes:
            return self.note
        kinds = vocabulary.kinds(self.food)
        is_fine = self.ratio < FINE_RATIO or bool(KITCHEN.smooth & kinds)  # dried or poured, so not to be chopped
        cuts = [cut.words for cut in WORDING.cuts if not cut.for_ or (cut.for_ & kinds and (cut.fine or not is_fine))]
        parts = dict.fromkeys([*_READIED.findall(old.name), *re.split(r",? and |[,;] ", old.note)])
        plain = (part for part in parts if not any(vocabulary.foods_named_in(part)))
        return " and ".join(part for part in plain if any(cut.search(part) for cut in cuts))


def is_counted(food: Topic, kinds: frozenset[str]) -> bool:
    return (food.piece_g or 0) >= LIGHTEST_COUNTED_G and KITCHEN.weighed.isdisjoint(kinds)


def _by_weight(grams: float, food: Topic, kinds: frozenset[str]) -> tuple[str, float]:
    teaspoon, is_poured = grams_in("tsp", food), not KITCHEN.poured.isdisjoint(kinds)
    if food.piece_g and is_counted(food, kinds) and LEAST_COUNTED <= grams / food.piece_g <= MOST_COUNTED:
        return "", round(grams / food.piece_g) or round(4 * grams / food.piece_g) / 4
    if teaspoon and grams <= MOST_SPOONED_G and grams / teaspoon <= MOST_TEASPOONS:
        return rounded("tsp", grams / teaspoon)
    return rounded("ml", grams / food.g_per_ml) if is_poured and food.g_per_ml else rounded("g", grams)


def rounded(unit: str, amount: float) -> tuple[str, float]:
    """A ratio is a rule of thumb, which "7/8 tsp" and "2.18 kg" would belie."""
    if unit in ("g", "ml") and amount > 20:
        return unit, float(f"{amount:.2g}") if amount > 100 else 5 * round(amount / 5)
    if 1 / 4 <= (teaspoons := amount * float(TEASPOONS.get(unit, 0))) < MOST_TEASPOONS:
        step = 1 / 4 if teaspoons < 1 else 1 / 2 if teaspoons < 2.5 else 3 / 2
        return "tsp", step * round(teaspoons / step)
    return unit, amount


def called(name: str) -> str:
    """Its name for any amount of it: tofu, but chickpeas."""
    return plural(name) if name.rpartition(" ")[2] in WORDING.plural else name


@lru_cache(4096)
def plural(name: str) -> str:
    return Ingredient(Fraction(1), "", name, "", None, None).scaled(Fraction(2)).text.removeprefix("2 ")
