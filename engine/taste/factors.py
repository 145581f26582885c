"""Matrix factorization with tags and ingredients.

People, ingredients and tags are all rows of one table over the recipes, so they share one space of factors, and a
recipe that nobody has rated has its place there too (collective factorization; Singh and Gordon 2008).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import FeatureHasher
from sklearn.utils.extmath import randomized_svd

from engine.food.catalogue import Catalogue, Column
from engine.food.names import key
from engine.food.shelves import Rows
from engine.meaning import Vectors
from engine.taste.opinions import BEST_STARS, WORST_STARS
from engine.taste.ratings import History, table_of
from engine.taste.traits import by_rarity, rarity_in, stacked, traits

OWN_TAGS = FeatureHasher(2**12, input_type="string", alternate_sign=False)  # people's words are not known beforehand


@dataclass(frozen=True)
class Factorization:
    factors: int = 16
    content_weight: float = 1.0  # of a recipe's ingredients and tags together, beside one person's rating of it

    def fit(self, community: Sequence[History], catalogue: Catalogue) -> "FactorModel":
        return FactorModel(self, community, catalogue)


class FactorModel:
    def __init__(self, method: Factorization, community: Sequence[History], catalogue: Catalogue) -> None:
        self._size, self._content_weight = len(catalogue), method.content_weight
        self._rarity = rarity_in(stacked(traits, catalogue))
        likings = table_of(community, [each.likings for each in community], self._size)
        said: list[list[str]] = [[] for _ in range(self._size)]
        for row, tags in (tagged for each in community for tagged in each.tags.items()):
            said[row].extend(map(key, tags))
        table = sparse.hstack([likings.T, self._traits(catalogue), OWN_TAGS.transform(said)], format="csr")
        self._fitted, strengths, axes = randomized_svd(table, method.factors, random_state=0)
        places = axes.T / strengths.clip(1e-9)
        _, self._by_trait, self._by_tag = np.split(places, [len(community), -OWN_TAGS.n_features])
        self._recipes = lru_cache(1)(self._place)

    def scores(self, history: History, catalogue: Catalogue) -> Column:
        """A person is folded in from the recipes that they rated, and from the tags that they gave those."""
        recipes = self._recipes(catalogue)
        tags = OWN_TAGS.transform([[], *(map(key, history.tags.get(row, ())) for row in history.rows.tolist())])[1:]
        scores: Column = recipes @ (history.likings @ (recipes[history.rows] + tags @ self._by_tag))
        return scores

    def stars(self, history: History, catalogue: Catalogue, rows: Rows) -> Column:
        """Their usual rating, and the factors' account of how they depart from it."""
        recipes = self._recipes(catalogue)
        departures = history.weights * (history.stars - history.usual_stars)
        stars: Column = history.usual_stars + recipes[rows] @ (departures @ recipes[history.rows])
        return stars.clip(WORST_STARS, BEST_STARS)

    def _place(self, catalogue: Catalogue) -> Vectors:
        return np.vstack([self._fitted, self._traits(catalogue)[self._size :] @ self._by_trait])

    def _traits(self, catalogue: Catalogue) -> sparse.csr_array:
        return self._content_weight * by_rarity(stacked(traits, catalogue), self._rarity)
