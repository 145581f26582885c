"""Adapted recipes: putting them in a catalogue, and finding one when nothing fits as written."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from engine.advice.ranking import rank
from engine.advice.repair import Repair
from engine.advice.search import Search
from engine.asks import Follows, With, Without
from engine.food.cards import card_of
from engine.food.catalogue import Catalogue
from engine.food.meanings import by_title
from engine.food.recipes import Recipe
from engine.food.shelves import Shelf
from engine.food.vocabulary import Vocabulary
from engine.swaps import Version, adapt

MOST_TRIED = 3


def with_versions(catalogue: Catalogue, versions: Sequence[Version]) -> Catalogue:
    """A version whose original has gone, or has changed, is left out."""
    for version in versions:
        if version.recipe in catalogue.rows and version.id not in catalogue.rows:
            original = catalogue.recipes[catalogue.rows[version.recipe]]
            catalogue = (
                catalogue.plus(_shelf(version, original, catalogue.vocabulary)) if version.fits(original) else catalogue
            )
    return catalogue


def swap_repairs(search: Search) -> list[Repair]:
    """A way out that gives up no requirement: the best recipe that would fit but for some of its foods."""
    catalogue = search.catalogue
    about_food = [each for each in search.constraints if isinstance(each.ask, Without | Follows)]
    if search.count or not about_food or not any(isinstance(each.ask, With) for each in search.constraints):
        return []
    loose = search.without(about_food)
    broken = np.count_nonzero([~search.masks[each] for each in about_food], axis=0)
    if not (candidates := loose.fits & catalogue.understood).any():
        return []
    for row in rank(loose, MOST_TRIED, among=candidates & (broken == broken[candidates].min())):
        version = adapt(catalogue.recipes[row], search.requirements, catalogue.vocabulary)
        if isinstance(version, Version) and version.swaps:
            adapted = _shelf(version, catalogue.recipes[row], catalogue.vocabulary).recipes
            if Search(Catalogue(adapted, catalogue.vocabulary), search.constraints).count:
                return [Repair(changes=(), count=1, version=version)]
    return []


@lru_cache(maxsize=256)
def _shelf(version: Version, original: Recipe, vocabulary: Vocabulary) -> Shelf:
    recipes = [version.applied(original, vocabulary)]
    return Shelf([card_of(recipes[0], vocabulary)], recipes, partial(by_title, recipes), vocabulary)
