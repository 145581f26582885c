"""Which recipes are liked by the same people."""

import numpy as np
from scipy import sparse

from engine.food.catalogue import Column, Mask
from engine.food.shelves import Rows
from engine.meaning import Vectors
from engine.taste.axes import principal_axes
from engine.taste.ratings import History

AXES = 25
FAME_DAMPING = 0.37  # liking what everyone likes says less about a person
FEW_FANS = 15  # with fewer, a recipe is taken to suit everyone about equally
NEIGHBOURS_WEIGHT = 0.5  # beside the broad tastes


class Company:
    """A graph filter in the manner of GF-CF (Shen et al. 2021), on what is left of the likings beyond popularity.

    It adds two views: the broad tastes, which are the main axes of the table, and the neighbours, who like the same
    recipes as this person. Neither makes a matrix of recipes by recipes, so it grows only as the likings do.
    """

    def __init__(self, likings: sparse.csr_array) -> None:
        """By person and recipe, with none below 0."""
        self._size, self._liked = likings.shape[1], np.flatnonzero(likings.sum(axis=0))
        fans, counts = (likings := likings[:, self._liked]).sum(axis=0), likings.sum(axis=1)
        person_weights = (counts + 10) ** -0.5
        self._recipe_weights = (fans + 3) ** -FAME_DAMPING
        self._table = (likings * person_weights[:, None] * self._recipe_weights).tocsc()
        # The table would be the product of these two if popularity were all that there is to taste.
        self._appetites, self._usual = counts * person_weights, fans / fans.sum() * self._recipe_weights
        self._to_lift = fans.sum() / (fans + FEW_FANS) / self._recipe_weights

        variances, axes = principal_axes(self._gram, len(fans), min(2 * AXES, len(counts)), rounds=8)
        variances, self._axes = variances[-AXES:], np.ascontiguousarray(axes[:, -AXES:])
        self._gains = (1 - variances[:1] / variances) ** 0.75  # the last axis shows how much is noise
        self._neighbours_gain = NEIGHBOURS_WEIGHT / ((self._table @ self._usual) @ self._appetites + 1e-9)

    def lift(self, history: History) -> Column:
        """For each recipe that was fitted on, how far this history raises its chance above its popularity."""
        known, places = self._find(history.rows)
        unusual = -float(history.likings[known].sum()) * self._usual
        unusual[places] += history.likings[known] * self._recipe_weights[places]
        lift = np.zeros(self._size)
        lift[self._liked] = self._to_lift * self._filter(unusual)
        return lift

    def credit(self, history: History, row: int) -> Column:
        """Each entry's part in one recipe's lift. The filter is symmetric, so one pass from that recipe finds all."""
        known, places = self._find(history.rows)
        reach, credit = self._filter(self._to_lift * (self._liked == row)), np.zeros(len(history))
        credit[known] = history.likings[known] * (self._recipe_weights[places] * reach[places] - self._usual @ reach)
        return credit

    def _find(self, rows: Rows) -> tuple[Mask, Rows]:
        """Which of these someone likes, and their places in the table."""
        known = np.isin(rows, self._liked, kind="table")
        return known, np.searchsorted(self._liked, rows[known])

    def _filter(self, vector: Vectors) -> Vectors:
        broad = self._axes @ (self._gains * (vector @ self._axes))
        filtered: Vectors = broad + self._neighbours_gain * self._gram(vector)
        return filtered

    def _gram(self, vectors: Vectors) -> Vectors:
        by_person = self._table @ vectors - np.multiply.outer(self._appetites, self._usual @ vectors)
        product: Vectors = self._table.T @ by_person - np.multiply.outer(self._usual, self._appetites @ by_person)
        return product
