"""Finding what a recipe says of one of its foods or tools."""

from collections.abc import Iterable

from engine.food.ingredients import Ingredient
from engine.food.names import key
from engine.food.recipes import Recipe
from engine.food.vocabulary import vocabulary


def lines_of(recipe: Recipe, topic: str) -> list[Ingredient]:
    return [line for line in recipe.ingredients if line.food and topic in vocabulary().kinds(line.food)]


def steps_naming(recipe: Recipe, names: Iterable[str]) -> dict[int, str]:
    """By their numbers. A step may shorten a name to either end: "chicken" or "thighs"."""
    ends = {word for name in names for words in [key(name).split()] for word in (*words[:1], *words[-1:])}
    return {number: step for number, step in enumerate(recipe.steps, 1) if not ends.isdisjoint(key(step).split())}


def equipment(recipe: Recipe) -> list[str]:
    return [tag for tag in recipe.tags if vocabulary().facet(tag) == "equipment"]
