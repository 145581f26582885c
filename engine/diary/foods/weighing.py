"""How many grams an amount of a food is."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.diary.foods.amounts import Amount
from engine.diary.foods.kinds import kinds
from engine.diary.foods.matching import Match
from engine.diary.foods.parts import parts_of
from engine.diary.foods.words import stems, wording, words_of
from engine.food import usda
from engine.food.lines.phrasing import MEASURES

CUP_ML = 240
MOST_SERVINGS = 6  # a higher count is of pieces, whose weight is then not known
_NO_PIECES = {"package", "container", "can", "jar", "bottle", "serving", "loaf", "bunch", "cubic inch", "scoop"}


class Portion(NamedTuple):
    amount: Amount
    words: frozenset[str]
    grams: float  # of one


def grams_of(amount: Amount, found: Match, said: Collection[str] = ()) -> float | None:
    count = 1 if amount.count is None else amount.count
    if amount.is_measured and (grams := MEASURES[amount.unit].g):
        return count * grams
    one = _Scales(found, said).one(amount)
    return one and count * one


def usual_grams(found: Match, *, added: bool) -> float:
    own, kind = found.food.grams, kinds()[found.food.kind].g
    serving = own.get("serving") or (None if "serving" in kind else own.get("piece")) or kind.get("serving")
    serving = serving or kind["piece"]
    return own.get("extra") or min(kind.get("extra", serving), serving) if added else serving


class _Scales:
    def __init__(self, found: Match, said: Collection[str]) -> None:
        self._found, self._said = found, set(said)
        self._own, self._kind = found.food.grams, kinds()[found.food.kind].g
        self._portions = () if found.imported else _portions(found.food.row.code)

    def one(self, amount: Amount) -> float | None:
        unit, size = amount.unit, amount.size
        times = wording().times.get(size, 1)
        if amount.is_measured:
            return (self._own.get(unit) or self._kind.get(unit) if unit != "cup" else None) or self._volume(
                MEASURES[unit].ml or 0
            ) * times
        if not unit:
            return self._piece(amount)
        if unit == "serving":
            listed = self._listed(unit, size) if self._found.described else None
            return listed or self._sized(size) or usual_grams(self._found, added=False) * times
        if (
            unit == "piece"
            and "slice" in self._kind
            and self._first("piece", self._own, self._kind) > 3 * self._kind["slice"]
            and self._found.food.kind == "pizza"
        ):
            unit = "slice"
        if unit in ("glass", "cup", "mug") and (sized := self._sized(size)):
            return sized
        return self._weight(unit, size) or self._unlisted(unit) * times

    def _first(self, unit: str, *tables: Mapping[str, float]) -> float:
        return next((each[unit] for each in tables if unit in each), 0)

    def _sized(self, size: str) -> float:
        return self._first(size, self._own) or (0 if "serving" in self._own else self._first(size, self._kind))

    def _weight(self, unit: str, size: str) -> float | None:
        """The USDA's own weight is best for a food that was described, and Ladle's for one that was only named."""
        times = wording().times.get(size, 1)
        own, listed, kind = self._own.get(unit, 0) * times, self._listed(unit, size), self._kind.get(unit, 0) * times
        if self._found.described:
            return listed or own or kind
        return own or (listed if unit in ("cup", "") else kind or listed) or kind

    def _piece(self, amount: Amount) -> float | None:
        count, size = amount.count or 1, amount.size
        if (size == "whole" or count < 1) and (whole := self._first("whole", self._own, self._kind)):
            return whole
        listed = self._listed("", size)
        if listed and (
            self._found.described
            or (size and any(each.amount.size == size for each in self._portions) and not self._sized(size))
        ):
            return listed
        if sized := self._first(size, self._own) or self._first(size, self._kind) * (
            self._own.get("piece", 0) <= self._kind.get("piece", 0)
            and (self._own.get("serving", 999) > 100 or "piece" in self._own)
        ):
            return sized
        piece, serving = self._first("piece", self._own, self._kind), usual_grams(self._found, added=False)
        if count <= 1 and piece < serving / 8 and "piece" not in self._own:  # "a popcorn" is no single kernel
            piece = 0
        one = piece or (serving if count <= MOST_SERVINGS else listed)
        return one and one * wording().times.get(size, 1)

    def _unlisted(self, unit: str) -> float:
        usual = wording().units.get(unit)
        if usual and usual.ml:
            return self._volume(usual.ml)
        piece = (
            self._first("piece", self._own, self._kind) if unit in ("bar", "fillet", "patty", "roll", "stick") else 0
        )
        return (usual and usual.g) or piece or usual_grams(self._found, added=False)

    def _volume(self, ml: float) -> float:
        return ml * (self._weight("cup", "") or CUP_ML) / CUP_ML

    def _listed(self, unit: str, size: str) -> float | None:
        fitting = [each for each in self._portions if each.amount.unit == unit or (not unit and self._is_piece(each))]
        if unit == "cup" and not fitting:
            volumes = (
                (each.grams, MEASURES[each.amount.unit].ml) for each in self._portions if each.amount.is_measured
            )
            return next((grams * CUP_ML / ml for grams, ml in volumes if ml), None)
        if not fitting:
            return None
        best = max(
            fitting,
            key=lambda each: (
                each.amount.size == size != "",
                len(each.words & self._said),
                each.amount.size == "medium",
                not each.amount.size,
                each.amount.unit == unit,
            ),
        )
        return best.grams * (1 if best.amount.size == size else wording().times.get(size, 1))

    def _is_piece(self, portion: Portion) -> bool:
        unit = portion.amount.unit
        return not portion.amount.is_measured and (unit in ("piece", "fillet", "patty", "bar") or unit in self._said)


@lru_cache(maxsize=2000)
def _portions(code: str) -> tuple[Portion, ...]:
    """SR28's, read as a person's amounts are."""
    found = []
    for portion in usda.portions(code):
        count, _, name = portion.name.partition(" ")
        if float(count):
            name = re.sub(r"^NLEA |,(?= (?:small|medium|large|regular|thin|thick))", "", name)
            lead, _, rest = re.split(r"[,(]| [0-9]", name)[0].partition(" ")
            amount = parts_of(f"1 {lead} of" if (stems(lead) or ("",))[0] in wording().units else f"1 {lead} {rest}")[
                0
            ].amount
            size = next(
                (size for size in ("small", "medium", "large", "mini") if size in rest.split()[:1]), amount.size
            )
            found.append(
                Portion(
                    replace(amount, size="extra" if "extra" in name else size),
                    frozenset(words_of(name)),
                    portion.grams / float(count),
                )
            )
    return tuple(found)
