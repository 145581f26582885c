"""Whether two recipes are one dish twice, or one method with the foods swapped. Every likeness runs from 0 to 1."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

from engine.food.names import key
from engine.food.recipes import Recipe

Likeness = NDArray[np.float64]  # a row and a column for each recipe

# Set just above what different dishes reach: colcannon and mash are 0.90 alike by weight, and two ways of poaching
# eggs in a sauce 0.78 by wording.
SAME_WEIGHTS = 0.95
SIMILAR_WEIGHTS = 0.75
SIMILAR_TITLES = 0.8
SAME_WORDING = 0.85


def likeness_faults(recipes: Sequence[Recipe]) -> Iterator[str]:
    weights = _by_weight(recipes)
    titles = _by_words([key(recipe.title) for recipe in recipes], fuzz.token_set_ratio)
    wording = _by_words([_bare_method(recipe) for recipe in recipes], fuzz.ratio)
    faults = {
        "has nearly the ingredients of": weights >= SAME_WEIGHTS,
        "is close in title and ingredients to": (weights >= SIMILAR_WEIGHTS) & (titles >= SIMILAR_TITLES),
        "has the steps, foods aside, of": wording >= SAME_WORDING,
    }
    for fault, alike in faults.items():
        for earlier, later in np.argwhere(np.triu(alike, 1)):
            yield f"{recipes[later].title}: {fault} '{recipes[earlier].title}'"


def _by_weight(recipes: Sequence[Recipe]) -> Likeness:
    """The Bhattacharyya coefficient of each food's share of the weight. Its square roots give seasonings a say."""
    foods = {food for recipe in recipes for food in recipe.foods} - {"water"}
    columns = {food: column for column, food in enumerate(foods)}
    grams = np.zeros((len(recipes), len(columns)))
    for row, recipe in enumerate(recipes):
        for line in recipe.ingredients:
            if line.food in columns:
                grams[row, columns[line.food]] += line.grams or 0
    roots = np.sqrt(grams / grams.sum(axis=1, keepdims=True).clip(min=1))
    likeness: Likeness = roots @ roots.T
    return likeness


def _by_words(texts: Sequence[Sequence[str]], scorer: Callable[..., float]) -> Likeness:
    return np.asarray(process.cdist(texts, texts, scorer=scorer), dtype=np.float64) / 100


def _bare_method(recipe: Recipe) -> list[str]:
    """The words of the steps without those that a template would leave blank: foods and numbers."""
    foods = set(key(" ".join(line.name for line in recipe.ingredients)).split())
    return [word for word in key(" ".join(recipe.steps)).split() if word not in foods and not word.isdigit()]
