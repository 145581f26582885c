"""Checks on the shipped data that its types cannot make."""

from collections.abc import Iterator

from engine.food.catalogue import Catalogue
from engine.food.checks.entries import vocabulary_faults
from engine.food.checks.foods import unlisted_faults, unused_faults, with_dishes_as_foods
from engine.food.checks.likeness import likeness_faults
from engine.food.checks.method import method_faults
from engine.food.checks.portions import portion_faults

__all__ = ["recipe_faults", "vocabulary_faults"]


def recipe_faults(catalogue: Catalogue) -> Iterator[str]:
    recipes, vocabulary = list(catalogue.recipes), catalogue.vocabulary
    edibles = with_dishes_as_foods(vocabulary)
    for row, recipe in enumerate(recipes):
        figures = {name: column[row] for name, column in catalogue.measures.items()}
        faults = (
            *portion_faults(recipe, figures),
            *unlisted_faults(recipe, vocabulary, edibles),
            *unused_faults(recipe),
            *method_faults(recipe, vocabulary),
        )
        yield from (f"{recipe.title}: {fault}" for fault in dict.fromkeys(faults))
    yield from likeness_faults(recipes)
