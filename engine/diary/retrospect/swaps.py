"""A rise in one item and a like fall in another, in the same place in the day, is one substitution."""

from collections.abc import Sequence

from engine.diary.retrospect.food_groups import ALCOHOL, SUGARY, belongs, kinds_of
from engine.diary.retrospect.keys import Key
from engine.diary.retrospect.results import Change, Pattern

ALIKE = 2  # neither count moved more than so many times as far as the other
BROAD_KINDS = frozenset({"animal product", "non-veg", "gluten"})


def with_swaps(changes: Sequence[Change]) -> list[Change]:
    left = sorted(changes, key=lambda each: -abs(each.effect))
    counted = [each for each in left if each.kind in ("formed", "dropped", "frequency") and each.subject != "meal"]
    for new in (each for each in counted if _more_often(each) > 0):
        if rivals := [old for old in counted if old in left and _gave_way(old, new)]:
            old = min(rivals, key=lambda each: (not _akin(each, new), abs(_more_often(each) + _more_often(new))))
            left = [*(each for each in left if each not in (old, new)), _swap(old, new)]
    return left


def is_unwise(item: str) -> bool:
    """Nobody is told to go back to these."""
    return belongs(item, ALCOHOL) or belongs(item, SUGARY)


def _more_often(change: Change) -> float:
    return change.now.times_a_week - change.then.times_a_week


def _gave_way(old: Change, new: Change) -> bool:
    if (old.subject, old.measure) != (new.subject, new.measure):
        return False
    meals = old.setting.meal, new.setting.meal
    same_place = meals[0] == meals[1] if all(meals) else old.subject == "exercise" or _akin(old, new)
    return same_place and 1 / ALIKE <= -_more_often(old) / _more_often(new) <= ALIKE


def _akin(old: Change, new: Change) -> bool:
    first, second = ({*kinds_of(each.item), *each.item.split()[-1:]} - BROAD_KINDS for each in (old, new))
    return not first.isdisjoint(second)


def _swap(old: Change, new: Change) -> Change:
    return new._replace(
        key=str(Key("swap", new.subject, new.measure, new.item)),
        action="swap",
        kind="substituted",
        effect=new.effect + old.effect,
        replaced=Pattern(old.subject, old.item, old.then),
        replaced_now=old.now,
    )
