"""Dropping "serve with crusty bread", where the bread is in no line of the recipe."""

from collections.abc import Collection
from dataclasses import replace

from engine.food.mentions import foods_used_in, unlisted_foods
from engine.food.recipes import Recipe
from engine.food.vocabulary import Vocabulary
from engine.swaps.naming import sentences
from engine.swaps.table import WORDING


def without_suggestions(recipe: Recipe, foods: Collection[str], vocabulary: Vocabulary) -> Recipe:
    """Without the sentences that suggest one of these foods, unless they also use one that is listed."""

    def unlisted(*steps: str) -> list[str]:
        return unlisted_foods(recipe.title, recipe.ingredients, steps, vocabulary)

    def goes(sentence: str) -> bool:
        extras = unlisted(sentence) if WORDING.suggestion.match(sentence) else []
        return not set(foods).isdisjoint(extras) and len(extras) == len({*foods_used_in(sentence, vocabulary)})

    if not any(goes(sentence) for step in recipe.steps for sentence in sentences(step)):
        return recipe
    steps = [kept for step in recipe.steps if (kept := " ".join(each for each in sentences(step) if not goes(each)))]
    return replace(recipe, steps=tuple(steps), mentioned=tuple(unlisted(*steps)))
