"""The survey's content-based method: a person likes a recipe as much as they like its ingredients.

Tran et al., "An overview of recommender systems in the healthy food domain" (2018), equations 1 and 2.
"""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from engine.food.catalogue import Catalogue, Column
from engine.food.shelves import Rows
from engine.taste.opinions import BEST_STARS, WORST_STARS
from engine.taste.ratings import History
from engine.taste.traits import ingredients, stacked


class ByIngredients:
    """Its own model, since it learns nothing from other people."""

    def __init__(self) -> None:
        self._table = lru_cache(1)(partial(stacked, ingredients))

    def fit(self, community: Sequence[History], catalogue: Catalogue) -> "ByIngredients":
        return self

    def scores(self, history: History, catalogue: Catalogue) -> Column:
        """The survey is silent on an ingredient that they have never rated. It is left out of the mean."""
        table = self._table(catalogue)
        rated = table[history.rows]
        uses = history.weights @ rated
        by_ingredient = (history.weights * history.stars) @ rated / np.where(uses, uses, 1)  # equation 1
        known, scores = table @ (uses > 0), np.full(len(catalogue), history.usual_stars)
        np.divide(table @ by_ingredient, known, out=scores, where=known > 0)  # equation 2
        return scores

    def stars(self, history: History, catalogue: Catalogue, rows: Rows) -> Column:
        return self.scores(history, catalogue)[rows].clip(WORST_STARS, BEST_STARS)
