"""How many stars someone would give, which owes more to their generosity than to what they choose to cook."""

from collections.abc import Sequence

import numpy as np

from engine.food.catalogue import Column
from engine.food.shelves import Rows
from engine.meaning import Vectors
from engine.taste.opinions import BEST_STARS, WORST_STARS
from engine.taste.ratings import History

STARS = np.arange(WORST_STARS, BEST_STARS + 1)
# How many ratings of a person, and of a recipe, count as much as the habits of the whole community.
PERSON_RATINGS, RECIPE_RATINGS = 4, 40
LIKENESS_GAIN = 1.5  # their rating of the very same dish would count e to this power times


class StarCounts:
    def __init__(self, community: Sequence[History], size: int) -> None:
        everyone = History.joined(community)
        counts = np.column_stack([np.bincount(everyone.rows, votes, size + 1) for votes in _votes(everyone).T])
        self._usual = (counts.sum(axis=0) + 1) / (counts.sum() + len(STARS))
        self._by_recipe = (counts / self._usual + RECIPE_RATINGS).astype(np.float32)  # the last is for any newer recipe

    def likeliest(self, history: History, rows: Rows, likeness: Vectors) -> Column:
        """The median of the chances that naive Bayes gives. Unlike a mean, it is not dragged by the odd single star.

        `likeness` is that of each row to each entry of the history.
        """
        by_person = np.exp(LIKENESS_GAIN * likeness) @ _votes(history) + PERSON_RATINGS * self._usual
        chances = np.cumsum(by_person * self._by_recipe.take(rows, axis=0, mode="clip"), axis=1)
        median: Column = STARS[np.argmax(chances >= chances[:, -1:] / 2, axis=1)]
        return median


def _votes(history: History) -> Column:
    """By entry and number of stars. Three and a half is shared between three and four."""
    votes: Column = history.weights[:, None] * (1 - np.abs(history.stars[:, None] - STARS)).clip(0)
    return votes
