"""How many grams of a food an amount is."""

import re
from collections.abc import Collection
from functools import cache
from math import prod

from engine.food import usda
from engine.food.lines.layout import Layout
from engine.food.lines.phrasing import COUNTS, MEASURES, PHRASING, Yield
from engine.food.lines.quantities import COUNT_BY_KEY
from engine.food.names import key
from engine.food.scaling import Quantity
from engine.food.vocabulary import Topic, Vocabulary

DRY_KCAL = 230  # in 100 g. Dry grains, pulses and fruit have more; cooked and fresh ones have less
_PIECES = ("medium", "fruit", "whole", "each", "unit", "item", "large", "piece", "small", "fillet", "steak", "chop")


def grams_in(unit: str, food: Topic) -> float | None:
    """The vocabulary's weight for one `unit` of a food, or for one piece when the unit is empty."""
    if not unit:
        return food.piece_g
    if unit in food.units or unit not in MEASURES:
        names = (unit, *COUNTS[unit].also) if unit in COUNTS else (unit,)
        return next((food.units[name] for name in names if name in food.units), None)
    measure = MEASURES[unit]
    return measure.g or (measure.ml and food.g_per_ml and measure.ml * food.g_per_ml)


def is_dry(food: Topic) -> bool:
    return bool(food.usda) and _facts(food.usda)[1] >= DRY_KCAL


class Scales:
    """Weighs one food, in the state that `words` describe."""

    def __init__(self, food: Topic, vocabulary: Vocabulary, words: Collection[str]) -> None:
        self._food, self._vocabulary, self._words = food, vocabulary, words
        self._cooked = None if PHRASING.cooked.words.isdisjoint(words) else self._yield()

    def weigh(self, layout: Layout, unit: str, said: Collection[str]) -> tuple[float | None, bool]:
        """The grams, and whether they are a mass as bought. A mass that the line states is trusted first."""
        count = layout.count.middle if layout.count else 1
        stated = [(count, [each]) for each in layout.each if layout.count and not MEASURES[each.unit].cm]
        stated = [(1, total) for total in layout.totals] + stated
        stated.sort(key=lambda way: (not MEASURES[way[1][0].unit].g, way[1][0].unit == "pint"))
        for times, parts in stated:
            if (grams := self._sum(parts)) is not None:
                in_can = unit in ("can", "jar") or "tinned" in self._words
                grams *= times * PHRASING.fills.get(layout.size, 1) if not layout.count else times
                grams *= self._drained_share(said) if unit in ("can", "jar") else 1
                return grams / self._cooked_times, bool(MEASURES[parts[0].unit].g) and not (in_can or self._cooked)
        length = next((each.middle * cm for each in layout.each if (cm := MEASURES[each.unit].cm)), None)
        if length and (in_a_cm := self._in_a_cm()):
            return count * length * in_a_cm, False
        if layout.count:
            one = self._one(unit)
            return one and count * one * self._size(layout.size) * (1 if unit else self._share()), False
        return (None if stated else self._unmeasured(said)), False

    @property
    def _cooked_times(self) -> float:
        return self._cooked.times if self._cooked else 1

    def _yield(self) -> Yield | None:
        """None for a food that the vocabulary lists as it is eaten."""
        cooking = self._vocabulary.first_fitting(self._food.name, PHRASING.cooked.yields)
        if cooking and cooking.times > 1:
            return cooking if is_dry(self._food) else None
        return cooking if re.search(r"\b(raw|unprepared)\b", _facts(self._food.usda)[0]) else None

    def _sum(self, parts: list[Quantity]) -> float | None:
        weights = [self._measure(part.unit) for part in parts]
        if None in weights:
            return None
        return sum(part.middle * grams for part, grams in zip(parts, weights, strict=True) if grams)

    def _measure(self, unit: str) -> float | None:
        if (ml := MEASURES[unit].ml) and self._cooked:
            return ml * self._cooked.g_per_ml
        return grams_in(unit, self._food) or (ml and self._volume(ml))

    def _volume(self, ml: float) -> float | None:
        food = self._food
        density = food.g_per_ml or _usda_density(food.usda) or self._fitting(PHRASING.g_per_ml)
        return density and density * ml

    def _one(self, unit: str) -> float | None:
        food, portions = self._food, _usda_portions(self._food.usda)
        if grams := grams_in(unit, food):
            return grams / (self._cooked_times if unit == "can" else 1)
        if unit in ("", "piece"):
            names = (*key(food.name).split()[-1:], *_PIECES)
            own = next((food.units[name] for name in ("fillet", "head", "slice", "sheet") if name in food.units), None)
            listed = next((portions[name] for name in names if name in portions), None)
            return food.piece_g or own or listed or self._fitting(PHRASING.unit_g["piece"])
        if grams := self._fitting(PHRASING.unit_g.get(unit, {})) or portions.get(unit):
            return grams
        usual = COUNTS[unit]
        if usual.ml:
            return self._volume(usual.ml) or usual.ml
        if usual.g:
            return usual.g * (self._drained_share(()) / self._cooked_times if usual.pack else 1)
        return food.piece_g if unit in PHRASING.whole else None

    def _in_a_cm(self) -> float | None:
        units = self._food.units
        return next((units[name] / cm for name, unit in MEASURES.items() if name in units and (cm := unit.cm)), None)

    def _size(self, size: str) -> float:
        sizes = self._vocabulary.first_fitting(self._food.name, PHRASING.graded) or PHRASING.sizes | PHRASING.fills
        return sizes.get(size, 1)

    def _share(self) -> float:
        return prod(self._fitting(PHRASING.shares.get(word, {})) or 1 for word in self._words)

    def _drained_share(self, said: Collection[str]) -> float:
        if_said = self._fitting(PHRASING.drained.if_said) if "drained" in said else None
        return self._fitting(PHRASING.drained.always) or if_said or 1

    def _unmeasured(self, said: Collection[str]) -> float | None:
        usual = PHRASING.unmeasured
        baths = [grams for way, grams in usual.frying.items() if all(word in said for word in way.split())]
        if baths and "oil" in self._vocabulary.kinds(self._food.name):
            return max(baths)
        if (grams := self._fitting(usual.seasonings)) or usual.excuses.isdisjoint(said):
            return grams
        return self._fitting(usual.extras) or usual.extra_g

    def _fitting(self, table: dict[str, float]) -> float | None:
        return self._vocabulary.first_fitting(self._food.name, table)


@cache
def _facts(number: str) -> tuple[str, float]:
    return usda.foods()[number].description, usda.foods()[number]["energy_kcal"]


@cache
def _usda_portions(number: str) -> dict[str, float]:
    """Grams in one of each thing that the USDA weighed, by the first word for it: "2 slices, thin" gives a slice."""
    grams: dict[str, float] = {}
    for portion in usda.portions(number):
        amount, _, name = portion.name.partition(" ")
        if float(amount) and (words := key(name).split()):
            grams.setdefault(COUNT_BY_KEY.get(words[0], words[0]), portion.grams / float(amount))
    return grams


def _usda_density(number: str | None) -> float | None:
    portions = _usda_portions(number)
    volumes = {"cup": 240, "tbsp": 15, "tablespoon": 15, "tsp": 5, "fl": 30}
    return next((portions[name] / ml for name, ml in volumes.items() if name in portions), None)
