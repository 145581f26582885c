"""The nutrients in a serving of a recipe."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.food import usda
from engine.food.measures import NUTRIENTS
from engine.food.recipes import Recipe
from engine.food.vocabulary import Vocabulary

MAIN_SHARE = 0.1  # of a recipe's weight or energy, from which an ingredient is a main one
ENERGY = NUTRIENTS.index("energy_kcal")


def nutrients(recipe: Recipe, vocabulary: Vocabulary) -> NDArray[np.float64]:
    """In the order of NUTRIENTS. An unknown is never a zero: what a main ingredient lacks is NaN."""
    lines = [(line.food, line.grams) for line in recipe.ingredients if line.food and line.grams is not None]
    if len(lines) < len(recipe.ingredients):
        return np.full(len(NUTRIENTS), np.nan)
    grams = np.array([grams for _, grams in lines])
    held = grams[:, None] * np.array([_in_a_gram(vocabulary[food].usda) for food, _ in lines])
    total: NDArray[np.float64] = np.nansum(held, axis=0)
    main = (grams >= MAIN_SHARE * max(grams.sum(), 1)) | (held[:, ENERGY] >= MAIN_SHARE * max(total[ENERGY], 1))
    total[np.isnan(held[main]).any(axis=0)] = np.nan
    return total / recipe.servings


@cache
def _in_a_gram(number: str) -> NDArray[np.float64]:
    return np.array([usda.foods()[name][number] for name in NUTRIENTS]) / 100
