"""Adapted recipes: putting them in a catalogue, and finding one when nothing fits as written."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from engine.advice.ranking import rank
from engine.advice.repair import Repair
from engine.advice.search import Search
from engine.asks import Follows, With
from engine.food.cards import card_of
from engine.food.catalogue import Catalogue, Mask
from engine.food.diets import DIETS
from engine.food.meanings import by_title
from engine.food.recipes import Recipe
from engine.food.shelves import Shelf
from engine.food.vocabulary import Vocabulary
from engine.requirements import Requirement
from engine.swaps import Version, adapt
from engine.swaps.version import served

MOST_TRIED = 2
FURTHEST_OVER = 3  # times a limit, beyond which swaps seldom bring a serving within it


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
    catalogue, vocabulary = search.catalogue, search.catalogue.vocabulary
    about_food = [each for each in search.constraints if _can_be_mended(each, vocabulary)]
    wanted = [each.ask for each in search.constraints if isinstance(each.ask, With)]
    if search.count or not (about_food and wanted):
        return []
    if any(_is_ruled_out(each, about_food, vocabulary) for each in wanted):
        return []
    loose = search.only([each for each in search.constraints if each not in about_food])
    if not (candidates := _nearest(search, about_food, loose.fits & catalogue.understood)).any():
        return []
    for recipe in (catalogue.recipes[row] for row in rank(loose, MOST_TRIED, among=candidates)):
        version = adapt(recipe, search.requirements, vocabulary)
        if isinstance(version, Version) and Search(served(version, recipe, vocabulary), search.constraints).count:
            return [Repair(changes=(), count=1, version=version)]
    return []


def _can_be_mended(requirement: Requirement, vocabulary: Vocabulary) -> bool:
    """Swaps take things out. They do not make a dish soft, or high in protein."""
    return bool(requirement.ask.ruled_out(vocabulary) or _most(requirement))


def _most(requirement: Requirement) -> dict[str, float]:
    return DIETS[requirement.ask.diet].at_most if isinstance(requirement.ask, Follows) else {}


def _nearest(search: Search, about_food: list[Requirement], among: Mask) -> Mask:
    """Of the recipes that are within reach of each diet's limits, those that break the fewest requirements."""
    rows = np.flatnonzero(among)
    for measure, most in (limit for each in about_food for limit in _most(each).items()):
        rows = rows[search.catalogue.measures[measure][rows] <= most * FURTHEST_OVER]
    met = np.sum([search.masks[each][rows] for each in about_food], axis=0)
    return search.catalogue.mask(rows[met == met.max(initial=0)])


def _is_ruled_out(wanted: With, about_food: list[Requirement], vocabulary: Vocabulary) -> bool:
    """No swap leaves a dish with chicken and makes it vegan."""
    ruled_out = {topic for each in about_food for topic in each.ask.ruled_out(vocabulary)}
    foods = [term.topic for term in wanted.any_of if vocabulary.facet(term.topic) == "food"]
    return len(foods) == len(wanted.any_of) and all(ruled_out & vocabulary.traces(food) for food in foods)


@lru_cache(maxsize=256)
def _shelf(version: Version, original: Recipe, vocabulary: Vocabulary) -> Shelf:
    recipes = served(version, original, vocabulary).recipes
    return Shelf([card_of(recipes[0], vocabulary)], recipes, partial(by_title, recipes), vocabulary)
