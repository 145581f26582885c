"""Ladle's default method: what recipes are like, and what people with a like taste have enjoyed."""

from collections.abc import Sequence

import numpy as np

from engine.food.catalogue import Catalogue, Column
from engine.food.shelves import Rows
from engine.taste.content import Content
from engine.taste.opinions import BEST_STARS, MIDDLING_STARS, WORST_STARS
from engine.taste.ratings import History

STEEPNESS = 2.2
ENOUGH_FANS = 20


class Hybrid:
    """For the best recipes of many people at once, use the fitted model's `best`."""

    def fit(self, community: Sequence[History], catalogue: Catalogue) -> "HybridModel":
        fans = np.zeros(len(catalogue))
        for history in community:
            fans[history.rows] += _liking(history)
        return HybridModel(Content(catalogue), 0.3 * fans / max(fans.max(), ENOUGH_FANS))


class HybridModel:
    def __init__(self, content: Content, popularity: Column) -> None:
        self._content, self._popularity = content, popularity

    def scores(self, history: History, catalogue: Catalogue) -> Column:
        return self.leanings(history, catalogue)

    def leanings(self, history: History, catalogue: Catalogue) -> Column:
        """On a fixed scale: near 1 for the best, 0 where nothing is known, and near -1 for the worst."""
        popularity = np.pad(self._popularity, (0, len(catalogue) - len(self._popularity)))
        if not len(history):
            return popularity
        likeness = self._content.likeness(catalogue, history.rows, liking := _liking(history))
        length = max(float(liking @ likeness[history.rows]), 1) ** 0.5
        leanings: Column = np.tanh(STEEPNESS * (likeness - np.median(likeness)) / length + popularity)
        return leanings

    def credit(self, history: History, catalogue: Catalogue, row: int) -> Column:
        """How much each entry of the history adds to this recipe's score."""
        return _liking(history) * self._content.likeness(catalogue, np.array([row]), np.ones(1))[history.rows]

    def stars(self, history: History, catalogue: Catalogue, rows: Rows) -> Column:
        return (MIDDLING_STARS + 2 * self.leanings(history, catalogue)[rows]).clip(WORST_STARS, BEST_STARS)

    def best(self, histories: Sequence[History], catalogue: Catalogue, count: int) -> list[Rows]:
        """For each person, the rows with the highest scores, best first, leaving out those in their history."""
        orders = (np.argsort(-self.scores(history, catalogue), kind="stable") for history in histories)
        return [order[~np.isin(order, each.rows)][:count] for order, each in zip(orders, histories, strict=True)]


def _liking(history: History) -> Column:
    return history.weights * (history.stars - MIDDLING_STARS) / (BEST_STARS - MIDDLING_STARS)
