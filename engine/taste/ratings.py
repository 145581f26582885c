"""Opinions as arrays, by the rows of a catalogue."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy import sparse

from engine.food.catalogue import Catalogue, Column
from engine.food.shelves import NONE, Rows
from engine.taste.opinions import MIDDLING_STARS, Opinion

LIKING_BY_STARS = {1: -1, 2: -0.5, 3: 0, 4: 0.8, 5: 1}


@dataclass(frozen=True)
class History:
    """One person's opinions, with no row twice."""

    rows: Rows
    stars: Column  # from 1 to 5
    weights: Column  # above 0, and 1 for a rating
    tags: Mapping[int, Sequence[str]] = field(default_factory=dict)  # in their own words, by row

    @staticmethod
    def of(opinions: Iterable[Opinion], catalogue: Catalogue) -> "History":
        """An opinion of a recipe that is not in the catalogue is passed over."""
        return History.by_rows(opinions, catalogue.rows)

    @staticmethod
    def by_rows(opinions: Iterable[Opinion], rows: Mapping[str, int]) -> "History":
        known = {row: each for each in opinions if (row := rows.get(each.recipe)) is not None}
        stars, weights = np.reshape([each.verdict for each in known.values()], (len(known), 2)).T
        tags = {row: [tag.words for tag in each.tags] for row, each in known.items() if each.tags}
        counts = weights > 0
        return History(np.array([*known], dtype=np.intp)[counts], stars[counts], weights[counts], tags)

    @staticmethod
    def joined(histories: Sequence["History"]) -> "History":
        """End to end, for counting. Unlike a person's, it may have a row twice."""
        return History(
            np.concatenate([NONE, *(each.rows for each in histories)]),
            np.concatenate([[], *(each.stars for each in histories)]),
            np.concatenate([[], *(each.weights for each in histories)]),
        )

    @cached_property
    def likings(self) -> Column:
        """From -1 to 1."""
        likings: Column = self.weights * np.interp(self.stars, [*LIKING_BY_STARS], [*LIKING_BY_STARS.values()])
        return likings

    @property
    def usual_stars(self) -> float:
        return float(np.average(self.stars, weights=self.weights)) if len(self) else MIDDLING_STARS

    def __len__(self) -> int:
        return len(self.rows)


def table_of(community: Sequence[History], values: Sequence[Column], size: int) -> sparse.csr_array:
    """By person and row of the catalogue, from a value for each entry of each history."""
    rows = History.joined(community).rows.astype(np.int32)
    starts = np.cumsum([0, *map(len, community)], dtype=np.int32)
    return sparse.csr_array((np.concatenate([[], *values], dtype=np.float32), rows, starts), (len(community), size))


def family_history(histories: Sequence[History], weights: Column) -> History:
    """A family's rating is the weighted mean of those who gave one: Tran et al. (2018), equation 3."""
    everyone = History.joined(histories)
    rows, places = np.unique(everyone.rows, return_inverse=True)
    says = np.repeat(weights, [*map(len, histories)])
    total = np.bincount(places, says * everyone.weights, len(rows))
    rated = total > 0
    stars = np.bincount(places, says * everyone.weights * everyone.stars, len(rows))[rated] / total[rated]
    return History(rows[rated], stars, total[rated] / np.bincount(places, says, len(rows))[rated])
