"""What may be said of other people's taste: only what is true of so many that nobody can be picked out."""

from collections.abc import Mapping

import numpy as np

from engine.food.catalogue import Column
from engine.taste.opinions import LIKED_STARS, MIDDLING_STARS
from engine.taste.ratings import History, table_of

FEWEST_PEOPLE = 5  # other than the one who is told. A household counts once
FEWEST_SHARED = 2  # recipes that two people have both judged, before their tastes are compared
LEAST_AGREEMENT = 0.75
MOST_KINDRED = 100


class Crowd:
    def __init__(self, histories: Mapping[tuple[int, int | None], History], recipes: int) -> None:
        self._households = np.array([person_id for person_id, _ in histories], dtype=np.intp)
        self._by_person = table_of([*histories.values()], [*map(_signs, histories.values())], recipes)
        self._by_person.eliminate_zeros()
        self._by_recipe = self._by_person.tocsc()

    def approval(self, history: History, person_id: int) -> Column:
        """By recipe, the share who liked it of those who agree most with this person. It is 0 where too few did."""
        known = history.rows < self._by_recipe.shape[1]
        theirs, mine = self._by_recipe[:, history.rows[known]], _signs(history)[known]
        shared = abs(theirs) @ abs(mine)
        agreed = (shared + theirs @ mine) / 2
        alike = (shared >= FEWEST_SHARED) & (agreed >= LEAST_AGREEMENT * shared) & (self._households != person_id)
        people = np.flatnonzero(alike)
        people = people[np.argsort(-agreed[people] / np.sqrt(np.diff(self._by_person.indptr)[people]), kind="stable")]
        first_of_household = np.sort(np.unique(self._households[people], return_index=True)[1])
        signs = self._by_person[people[first_of_household[:MOST_KINDRED]]]
        fans, judges = (
            np.bincount(rows, minlength=signs.shape[1]) for rows in (signs.indices[signs.data > 0], signs.indices)
        )
        return np.where((fans >= FEWEST_PEOPLE) & (fans >= LEAST_AGREEMENT * judges), fans / max(signs.shape[0], 1), 0)


def _signs(history: History) -> Column:
    """1 for liked and -1 for disliked. A hint, such as a skip, is neither."""
    signs = (history.stars >= LIKED_STARS).astype(float) - (history.stars < MIDDLING_STARS)
    return np.where(history.weights == 1, signs, 0)
