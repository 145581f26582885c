"""Wording what was swapped in an adapted recipe."""

from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.food.recipes import Recipe
from engine.food.vocabulary import vocabulary
from engine.swaps import Swap, Version


def in_brief(version: Version, original: Recipe) -> str:
    """As in "oat milk instead of milk, and no parmesan"."""
    return listed(_swap(swap, original, in_full=False) for swap in version.swaps)


def in_full(turn: Turn, recipe_id: str) -> str:
    """Every swap that led to this recipe, with its tip. Empty if it is not adapted."""
    lines, title = list[str](), ""
    while version := turn.dialogue.on_show.version(recipe_id):
        original = turn.catalogue.recipes[turn.catalogue.rows[version.recipe]]
        swaps = (f"{capitalised(_swap(swap, original, in_full=True))}. {swap.tip}".strip() for swap in version.swaps)
        lines, recipe_id, title = [*swaps, *lines], version.recipe, original.title
    return "\n- ".join([words("swaps.adapted", title=title), *dict.fromkeys(lines)]) if lines else ""


def _swap(swap: Swap, original: Recipe, *, in_full: bool) -> str:
    old = original.ingredients[swap.line]
    new = swap.reworded(old, vocabulary())
    if new is None:
        return words("swaps.left_out", old=old.name)
    if swap.food == swap.was:
        return words("swaps.less", old=old.name)
    return words("swaps.instead", new=new.text.partition(",")[0] if in_full else new.name, old=old.name)
