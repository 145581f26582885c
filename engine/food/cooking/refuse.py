"""Bone, shell and peel in a weight as bought. Pieces and cups are weighed without them already."""

import re
from functools import cache

from engine.food import usda
from engine.food.cooking.rules import RULES, Nature, by_kind, phrases_in, says
from engine.food.ingredients import Ingredient

_WORDS = RULES.refuse
# SR28 often adds skin and fat to the bone, and those may well be eaten.
_BONE_ALONE = re.compile(r"(bone|shell)s?( and connective tissue)?[ \d%]*", re.IGNORECASE)


def edible_share(line: Ingredient, nature: Nature, piece_g: float | None) -> float:
    if not line.by_weight or (_WORDS.edible | _WORDS.pared) & phrases_in(line.name):
        return 1
    if nature.kinds.isdisjoint(("fruit", "vegetable")):
        return 1 - _bone(nature) if _is_on_the_bone(line, nature) else 1
    if nature.cooked or piece_g is None or _WORDS.cut & phrases_in(line.name):
        return 1
    inedible, parings = _peel(nature.usda)
    if says(line, _WORDS.pared):
        return 1 - (inedible or parings)
    # Less than one whole fruit, or fruit that is cut, may have been weighed after peeling.
    return 1 - inedible if (line.grams or 0) >= piece_g and not says(line, _WORDS.cut) else 1


def _is_on_the_bone(line: Ingredient, nature: Nature) -> bool:
    if "boneless" in phrases_in(line.note):
        return False
    if says(line, _WORDS.unboned) or says(line, _WORDS.shelling):
        return True
    if "shellfish" in nature.kinds and says(line, _WORDS.cut):
        return False
    animal = line.food in _WORDS.animals or "seafood" in nature.kinds
    return (animal and says(line, _WORDS.whole)) or not _WORDS.sold_whole.isdisjoint(nature.kinds)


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
    food = usda.foods()[number]
    return (food.refuse, food.refuse_percent / 100) if food.refuse_percent > 0 else ("", 0)
