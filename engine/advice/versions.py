"""Adapted recipes: putting them in a catalogue, and finding one when nothing fits as written."""

from collections.abc import Sequence
from functools import lru_cache, partial, reduce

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
from engine.requirements import Requirement
from engine.swaps import Version, adapt

MOST_TRIED = 2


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
    wanted = [each.ask for each in search.constraints if isinstance(each.ask, With)]
    if (
        search.count
        or not (about_food and wanted)
        or any(_is_ruled_out(each, about_food, catalogue.vocabulary) for each in wanted)
    ):
        return []
    loose = search.only([each for each in search.constraints if each not in about_food])
    if not (candidates := loose.fits & catalogue.understood).any():
        return []
    broken = reduce(np.add, (~search.masks[each] for each in about_food), np.zeros(len(catalogue), dtype=np.uint8))
    for row in rank(loose, MOST_TRIED, among=candidates & (broken == broken[candidates].min())):
        version = adapt(catalogue.recipes[row], search.requirements, catalogue.vocabulary)
        if isinstance(version, Version) and version.swaps:
            adapted = catalogue.of([_shelf(version, catalogue.recipes[row], catalogue.vocabulary)])
            if Search(adapted, search.constraints).count:
                return [Repair(changes=(), count=1, version=version)]
    return []


def _is_ruled_out(wanted: With, about_food: list[Requirement], vocabulary: Vocabulary) -> bool:
    """No swap leaves a dish with chicken and makes it vegan."""
    ruled_out = {topic for each in about_food for topic in each.ask.ruled_out(vocabulary)}
    foods = [term.topic for term in wanted.any_of if vocabulary.facet(term.topic) == "food"]
    return len(foods) == len(wanted.any_of) and all(ruled_out & vocabulary.traces(food) for food in foods)


@lru_cache(maxsize=256)
def _shelf(version: Version, original: Recipe, vocabulary: Vocabulary) -> Shelf:
    recipes = [version.applied(original, vocabulary)]
    return Shelf([card_of(recipes[0], vocabulary)], recipes, partial(by_title, recipes), vocabulary)
