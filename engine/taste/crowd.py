"""What may be said of other people's taste: only what is true of so many that nobody can be picked out."""

from collections.abc import Mapping

import numpy as np
from scipy import sparse

from engine.food.catalogue import Column
from engine.food.shelves import NONE, Rows
from engine.taste.opinions import LIKED_STARS, MIDDLING_STARS
from engine.taste.ratings import History

FEWEST_PEOPLE = 5  # other than the one who is told. A household counts once
FEWEST_SHARED = 2  # recipes that two people have both judged, before their tastes are compared
LEAST_AGREEMENT = 0.75
MOST_KINDRED = 100


class Crowd:
    def __init__(self, histories: Mapping[tuple[int, int | None], History], recipes: int) -> None:
        self._households = np.array([person_id for person_id, _ in histories], dtype=np.intp)
        signs = np.concatenate([NONE, *map(_signs, histories.values())])
        rows = np.concatenate([NONE, *(history.rows for history in histories.values())])
        starts = np.cumsum([0, *map(len, histories.values())])
        self._signs = sparse.csr_array((signs, rows, starts), shape=(len(histories), recipes), dtype=np.float32).tocsc()
        self._signs.eliminate_zeros()
        self._judged = np.bincount(self._signs.indices, minlength=len(histories))

    def kindred(self, history: History, person_id: int) -> Rows:
        """Those of other households who agree most with this person."""
        known = history.rows < self._signs.shape[1]
        theirs, mine = self._signs[:, history.rows[known]], _signs(history)[known]
        shared = abs(theirs) @ abs(mine)
        agreed = (shared + theirs @ mine) / 2
        found = np.flatnonzero(
            (shared >= FEWEST_SHARED) & (agreed >= LEAST_AGREEMENT * shared) & (self._households != person_id)
        )
        return found[np.argsort(-agreed[found] / np.sqrt(self._judged[found]), kind="stable")[:MOST_KINDRED]]

    def liked(self, row: int, people: Rows) -> bool:
        """Whether enough of these people liked a recipe, and few disliked it."""
        if row >= self._signs.shape[1] or len(people) < FEWEST_PEOPLE:
            return False
        signs = self._signs[:, [row]].toarray()[people, 0]
        fans = np.unique(self._households[people[signs > 0]])
        return len(fans) >= FEWEST_PEOPLE and bool((signs > 0).sum() >= LEAST_AGREEMENT * (signs != 0).sum())


def _signs(history: History) -> Column:
    """1 for liked and -1 for disliked. A hint, such as a skip, is neither."""
    signs = np.select([history.stars >= LIKED_STARS, history.stars < MIDDLING_STARS], [1.0, -1.0])
    return np.where(history.weights == 1, signs, 0)
