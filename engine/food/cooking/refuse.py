"""Bone, shell and peel in a weight as bought. Pieces and cups are weighed without them already."""

import re
from functools import cache

from engine.food import usda
from engine.food.cooking.rules import RULES, Nature, by_kind, phrases_in
from engine.food.ingredients import Ingredient

_WORDS = RULES.refuse
# SR28 often adds skin and fat to the bone, and those may well be eaten.
_BONE_ALONE = re.compile(r"(bone|shell)s?( and connective tissue)?[ \d%]*", re.IGNORECASE)


def edible_share(line: Ingredient, nature: Nature, piece_g: float | None) -> float:
    if not line.by_weight:
        return 1
    name, note = phrases_in(line.name), phrases_in(line.note)
    said = name | note
    if _WORDS.edible & name or _WORDS.pared & name or "boneless" in note:
        return 1
    if nature.kinds.isdisjoint(("fruit", "vegetable")):
        whole = _WORDS.whole & said or _WORDS.sold_whole & nature.kinds or _WORDS.shelling & note
        return 1 - _bone(nature) if whole else 1
    if nature.cooked or piece_g is None or _WORDS.cut & name:
        return 1
    inedible, parings = _peel(nature.usda)
    if _WORDS.pared & note:
        return 1 - (inedible or parings)
    # Less than one whole fruit, or fruit that is cut, may have been weighed after peeling.
    return 1 - inedible if (line.grams or 0) >= piece_g and not _WORDS.cut & note else 1


@cache
def _bone(nature: Nature) -> float:
    usual = by_kind(_WORDS.bone, nature.kinds)
    if usual is None:  # Whole almonds and whole eggs are not in their shells.
        return 0
    what, share = _refuse(nature.usda)
    return share if _BONE_ALONE.fullmatch(what) else usual


@cache
def _peel(number: str) -> tuple[float, float]:
    """The share that nobody eats, and the share that goes only if the food is pared."""
    what, share = _refuse(number)
    words = phrases_in(what)
    if _WORDS.parings & words:
        return 0, min(share, _WORDS.most_parings)
    return (share if _WORDS.inedible & words else 0), 0


def _refuse(number: str) -> tuple[str, float]:
    percent = usda.foods()["refuse_percent"][number]
    return (str(usda.foods()["refuse"][number]).strip(), float(percent) / 100) if percent > 0 else ("", 0)
