"""Wording what was swapped in an adapted recipe."""

from typing import NamedTuple

from actions.turn import Turn
from actions.wording import bulleted, capitalised, listed, words
from engine.food.ingredients import Ingredient
from engine.food.recipes import Recipe
from engine.food.vocabulary import vocabulary
from engine.swaps import Swap, Version


class _Change(NamedTuple):
    swap: Swap
    old: Ingredient
    new: Ingredient | None


def in_brief(version: Version, original: Recipe) -> str:
    """As in "oat milk instead of milk, and no parmesan"."""
    return listed([*(_wording(each, in_full=False) for each in _changes(version, original)), *_extras(version)])


def in_full(turn: Turn, recipe_id: str) -> str:
    """The swaps that led to this recipe, with their tips. Empty if it is not adapted."""
    steps: list[tuple[Version, Recipe]] = []
    while version := turn.dialogue.on_show.version(recipe_id):
        recipe_id = version.recipe
        steps.insert(0, (version, turn.catalogue.recipes[turn.catalogue.rows[recipe_id]]))
    changes: list[_Change] = []
    for version, original in steps:
        for change in _changes(version, original):
            # A stand-in that was itself swapped is no longer in the recipe.
            earlier = next((each for each in changes if each.new == original.ingredients[change.swap.line]), None)
            changes = [each for each in changes if each is not earlier]
            changes.append(change._replace(old=earlier.old) if earlier else change)
    lines = [f"{capitalised(_wording(each, in_full=True))}. {each.swap.tip}".strip() for each in changes]
    lines += [f"{capitalised(extra)}." for version, _ in steps for extra in _extras(version)]
    return bulleted(words("swaps.adapted", title=steps[0][1].title), dict.fromkeys(lines)) if lines else ""


def _extras(version: Version) -> list[str]:
    return [words("swaps.left_out", old=food) for food in version.extras]


def _changes(version: Version, original: Recipe) -> list[_Change]:
    lines = ((swap, original.ingredients[swap.line]) for swap in version.swaps)
    return [_Change(swap, old, swap.reworded(old, vocabulary())) for swap, old in lines]


def _wording(change: _Change, *, in_full: bool) -> str:
    swap, old, new = change
    if new is None:
        return words("swaps.left_out", old=old.name)
    if swap.food == swap.was == old.food:
        return words("swaps.less", old=old.name)
    return words("swaps.instead", new=new.text.partition(",")[0] if in_full else new.name, old=old.name)
