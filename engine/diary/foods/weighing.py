"""How many grams an amount of a food is."""

import re
from collections import ChainMap
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.diary.foods.amounts import Amount, unit_named
from engine.diary.foods.cutting import read_amount
from engine.diary.foods.kinds import kinds
from engine.diary.foods.matching import Match
from engine.diary.foods.words import stems, wording, words_of
from engine.food import usda
from engine.food.lines.phrasing import MEASURES

CUP_ML = 240
MOST_SERVINGS = 6  # a higher count is of pieces, whose weight is then not known
SHAPES = ("piece", "fillet", "patty", "bar", "roll", "stick")  # units that are one of the food
_NOT_AS_EATEN = re.compile(r"^skin|^cup.*(?:with hulls|in shell|with shell|with pits)")


class Portion(NamedTuple):
    amount: Amount
    words: frozenset[str]
    grams: float  # of one


def grams_of(amount: Amount, found: Match, said: Collection[str] = ()) -> float | None:
    one = amount.unit_g or _Scales(found, said).one(amount)
    return one and amount.times * one


def usual_grams(found: Match, *, added: bool = False) -> float:
    """A serving, or what is had with something else."""
    own, kind = found.food.grams, kinds()[found.food.kind].g
    serving = own.get("serving") or kind.get("serving") or own.get("piece") or kind["piece"]
    return own.get("extra") or min(kind.get("extra", serving), serving) if added else serving


class _Scales:
    def __init__(self, found: Match, said: Collection[str]) -> None:
        self._described, self._said, self._serving = found.described, set(said), usual_grams(found)
        self._own, self._kind = found.food.grams, kinds()[found.food.kind].g
        self._is_a_named_dish = found.food.kind == "dish" and not found.described
        self._any = ChainMap(dict(self._own), self._kind)
        self._portions = () if found.imported else _portions(found.food.row.code)

    def one(self, amount: Amount) -> float | None:
        unit, size = amount.unit, amount.size
        if unit in ("cup", "glass", "mug", "serving") and size in self._any:
            return self._any[size]
        if amount.is_measured:
            return (
                self._any.get(unit) if unit == "pint" and unit in self._any else self._volume(MEASURES[unit].ml, size)
            )
        if not unit:
            return self._piece(amount)
        unit = "slice" if unit == "piece" and self._any.get("piece", 0) > 2 * self._serving else unit  # of pizza
        return self._weight(unit, size) or self._unlisted(unit) * _times(size)

    def _weight(self, unit: str, size: str) -> float | None:
        """The USDA's own weight is best for a food that was described, and Ladle's for one that was only named."""
        own, kind = (each.get(unit, 0) * _times(size) for each in (self._own, self._kind))
        listed = self._listed(unit, size)
        if self._described:
            return listed or own or kind
        return own or (listed or kind if unit == "cup" else kind or listed)

    def _piece(self, amount: Amount) -> float | None:
        size = amount.size
        if (size == "whole" or amount.times < 1) and "whole" in self._any:
            return self._any["whole"]
        graded = size and any(each.amount.size == size and self._is_piece(each) for each in self._portions)
        if (self._described or (graded and size not in self._own)) and (listed := self._listed("", size)):
            return listed
        if size in self._any:
            return self._any[size]
        piece = self._own.get("piece") or self._kind.get("piece", 0)
        has_a_serving = "serving" in self._own or self._is_a_named_dish
        is_a_helping = "piece" not in self._own and has_a_serving and (piece > self._serving / 3 or amount.times <= 1)
        if (not piece or is_a_helping) and amount.times > MOST_SERVINGS:
            return self._listed("", size)
        return (self._serving if is_a_helping else piece or self._serving) * _times(size)

    def _unlisted(self, unit: str) -> float:
        usual = wording().units.get(unit)
        if usual and usual.ml:
            return self._volume(usual.ml)
        piece = self._any.get("piece", 0) if unit in SHAPES else 0
        return (usual and usual.g) or (piece if piece > self._serving / 5 or unit == "stick" else 0) or self._serving

    def _volume(self, ml: float | None, size: str = "") -> float:
        return (ml or 0) * (self._weight("cup", "") or CUP_ML) / CUP_ML * _times(size)

    def _listed(self, unit: str, size: str) -> float | None:
        """From SR28's portions of this row."""
        fitting = [each for each in self._portions if each.amount.unit == unit or (not unit and self._is_piece(each))]
        if unit == "cup" and not fitting:
            volumes = (
                (each.grams, MEASURES[each.amount.unit].ml) for each in self._portions if each.amount.is_measured
            )
            return next((grams * CUP_ML / ml for grams, ml in volumes if ml), None)

        def fit(portion: Portion) -> tuple[bool, int, bool]:
            its_size = portion.amount.size
            return its_size == size != "", len(portion.words & self._said), its_size in ("medium", "")

        best = max(fitting, key=fit, default=None)
        return best and best.grams * (1 if best.amount.size == size else _times(size))

    def _is_piece(self, portion: Portion) -> bool:
        unit = portion.amount.unit
        return not portion.amount.is_measured and (unit in ("", *SHAPES) or unit in self._said)


def _times(size: str) -> float:
    return wording().times.get(size, 1)


@lru_cache(maxsize=2000)
def _portions(code: str) -> tuple[Portion, ...]:
    found = []
    for portion in usda.portions(code):
        count, _, name = portion.name.replace("NLEA ", "").partition(" ")
        if float(count) and not _NOT_AS_EATEN.search(name):
            found.append(Portion(_amount_of(name), frozenset(words_of(name)), portion.grams / float(count)))
    return tuple(found)


def _amount_of(name: str) -> Amount:
    """SR28's "slice, large" or "fl oz", as a person's amount is read."""
    words = stems(re.split(r"\(| [0-9]", name)[0])
    size = next((word for word in words if word in ("extra", *wording().sizes) and word != "whole"), "")
    amount = read_amount(f"1 {name.partition(',')[0]}") or Amount(1)
    unit = amount.unit if amount.is_measured else unit_named(words[0] if words else "")
    return replace(amount, unit=unit or "", size=size)
