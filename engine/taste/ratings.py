"""Opinions as arrays, by the rows of a catalogue."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from engine.food.catalogue import Catalogue, Column
from engine.food.shelves import Rows
from engine.taste.opinions import Opinion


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
        known = {row: each for each in opinions if (row := catalogue.rows.get(each.recipe)) is not None}
        stars, weights = np.reshape([each.verdict for each in known.values()], (len(known), 2)).T
        tags = {row: [tag.words for tag in each.tags] for row, each in known.items() if each.tags}
        counts = weights > 0
        return History(np.array([*known], dtype=np.intp)[counts], stars[counts], weights[counts], tags)

    def __len__(self) -> int:
        return len(self.rows)
