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
MOST_TABULATED = 12_000  # recipes, whose pairs take 576 MB
TABULATED_TOGETHER = 256


class Company:
    """A graph filter in the manner of GF-CF (Shen et al. 2021), on what is left of the likings beyond popularity.

    It adds two views: the broad tastes, which are the main axes of the table, and the neighbours, who like the same
    recipes as this person. Neither needs a matrix of recipes by recipes, so it grows only as the likings do.
    """

    def __init__(self, likings: sparse.csr_array) -> None:
        """By person and recipe, with none below 0."""
        self._size, self._liked = likings.shape[1], np.flatnonzero(likings.sum(axis=0))
        self._places = np.full(self._size + 1, -1)  # the last is for any newer recipe
        self._places[self._liked] = np.arange(len(self._liked))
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
        self._pairs: Vectors | None = None
        self._usual_reach = self._reach(np.arange(len(fans)), self._usual)

    def expect(self, people: int) -> None:
        """A lift goes through all likings, so everyone's would grow as the square. The matrix is then worth making."""
        if (count := len(self._liked)) <= min(4 * people, MOST_TABULATED):
            self._pairs = np.empty((count, count), dtype=np.float32)
            for start in range(0, count, TABULATED_TOGETHER):
                places = np.arange(start, min(start + TABULATED_TOGETHER, count))
                self._pairs[places] = self._gram(np.eye(len(places), dtype=np.float32), places).T

    def lift(self, history: History) -> Column:
        """For each recipe that was fitted on, how far this history raises its chance above its popularity."""
        known, places = self._find(history.rows)
        likings, lift = history.likings[known].astype(np.float32), np.zeros(self._size)
        reach = self._reach(places, likings * self._recipe_weights[places]) - likings.sum() * self._usual_reach
        lift[self._liked] = self._to_lift * reach
        return lift

    def credit(self, history: History, row: int) -> Column:
        """Each entry's part in one recipe's lift. The filter is symmetric, so one pass from that recipe finds all."""
        (known, places), (_, sought) = self._find(history.rows), self._find(np.array([row]))
        reach, credit = self._reach(sought, self._to_lift[sought]), np.zeros(len(history))
        credit[known] = history.likings[known] * (self._recipe_weights[places] * reach[places] - self._usual @ reach)
        return credit

    def likeness(self, rows: Rows, size: int) -> Column:
        """Of these rows to each of so many: the cosine of the broad tastes that they suit, or 0 if nobody likes one."""
        tastes, likeness = self._axes * self._gains**0.5, np.zeros((len(rows), size))
        tastes /= np.linalg.norm(tastes, axis=1, keepdims=True).clip(1e-9)
        known, places = self._find(rows)
        likeness[np.ix_(known, self._liked)] = tastes[places] @ tastes.T
        return likeness

    def _find(self, rows: Rows) -> tuple[Mask, Rows]:
        """Which of these someone likes, and their places in the table."""
        places = self._places.take(rows, mode="clip")
        return places >= 0, places[places >= 0]

    def _reach(self, places: Rows, amounts: Vectors) -> Vectors:
        """The filter itself: how much of these amounts gets to each recipe."""
        broad = self._axes @ (self._gains * (amounts @ self._axes[places]))
        near = self._gram(amounts, places) if self._pairs is None else amounts @ self._pairs[places]
        reach: Vectors = broad + self._neighbours_gain * near
        return reach

    def _gram(self, amounts: Vectors, places: Rows | slice = slice(None)) -> Vectors:
        """From recipes to their fans, and back to recipes."""
        fans = self._table[:, places] @ amounts - np.multiply.outer(self._appetites, self._usual[places] @ amounts)
        recipes: Vectors = self._table.T @ fans - np.multiply.outer(self._usual, self._appetites @ fans)
        return recipes
