"""How near a recipe probably comes to a wish, where its card cannot say.

A card says only that a recipe is not tagged Peruvian, or has no cooking time. The shipped recipes show which meanings
go with any ask, so a ridge regression on them tells a near miss from a far one. A hunch only orders recipes: it lets
none in, and is never given as a reason.
"""

from functools import cache, lru_cache

import numpy as np

from engine.advice.search import Search
from engine.asks import Ask, Leans, Limit
from engine.food.catalogue import Column, Mask, shipped_catalogue
from engine.food.shelves import Rows
from engine.meaning import DIMENSIONS, Vectors
from engine.requirements import Requirement, Strength

SHRINKAGE = 10.0
WEIGHT = 8.0  # of a cosine
MOST = 1.0  # less than a recipe gains that is known to meet the wish


def hunches(search: Search, rows: Rows) -> Column:
    """What these rows gain or lose in score, for the wishes that they leave in doubt."""
    scores = np.zeros(len(rows))
    meanings = cache(lambda: np.array([search.catalogue.meaning(row) for row in rows.tolist()]))
    for wish in (each for each in search.requirements if each.strength is Strength.WISH):
        if (doubt := _in_doubt(search, wish, rows)).any():
            most = np.inf if wish.source == "repair" else MOST
            scores += doubt * np.minimum(WEIGHT * meanings() @ _direction(wish.ask), most)
    return scores


def _in_doubt(search: Search, wish: Requirement, rows: Rows) -> Mask:
    """A known figure settles the matter, and so does the lack of a food that is only liked."""
    ask, catalogue = wish.ask, search.catalogue
    if isinstance(ask, Leans | Limit):
        return np.isnan(catalogue.measures[ask.measure][rows])
    seldom_stated = ask.facet(catalogue.vocabulary) in ("mood", "equipment")
    return ~search.masks[wish][rows] & (seldom_stated or wish.source == "repair")


@lru_cache(maxsize=256)
def _direction(ask: Ask) -> Vectors:
    """In which meanings please it more: a unit vector, or zeros if it pleases all the shipped recipes alike."""
    pleased = ask.pleases(shipped_catalogue())
    weights: Vectors = _regression() @ (pleased - pleased.mean()).astype(np.float32)
    return weights / (np.linalg.norm(weights) or 1)


@cache
def _regression() -> Vectors:
    """From any column over the shipped recipes to its ridge weights (Hoerl and Kennard, 1970, equation 2.1)."""
    shipped = shipped_catalogue()
    meanings = np.array([shipped.meaning(row) for row in range(len(shipped))])
    meanings -= meanings.mean(axis=0)
    return np.linalg.solve(meanings.T @ meanings + SHRINKAGE * np.eye(DIMENSIONS), meanings.T).astype(np.float32)
