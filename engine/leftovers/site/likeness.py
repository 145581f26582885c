"""Whether a dish is like those that a site trained on. The heads would give any answer for one that is not.

Food and crockery are judged apart, since a site serves new dishes in its old bowls.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.leftovers.backbone import Floats

if TYPE_CHECKING:
    from engine.leftovers.site.places import Place

Flags = NDArray[np.bool_]

# Cosine distances. Both are below 0.5, which is that of something from nothing.
FARTHEST_FOOD = 0.42
FARTHEST_CROCKERY = 0.48


@dataclass(frozen=True)
class Album:
    """The looks of each place that held a weighed dish."""

    contents: Floats
    crockery: Floats
    served: Flags  # a row for each dish, and a column for each place

    @staticmethod
    def of(places: Sequence["Place"], served: Flags) -> "Album":
        is_used = served.any(axis=0)
        contents, crockery = _looks(places)
        return Album(contents[is_used], crockery[is_used], served[:, is_used])

    def knows(self, places: Sequence["Place"]) -> Flags:
        """Whether each place (a column) may hold each dish (a row). An empty one is known by its crockery alone."""
        contents, crockery = _looks(places)
        is_its_food = self.served @ (_distances(self.contents, contents) <= FARTHEST_FOOD)
        is_its_crockery = self.served @ (_distances(self.crockery, crockery) <= FARTHEST_CROCKERY)
        is_known: Flags = is_its_crockery & (is_its_food | ~contents.any(axis=1))
        return is_known


def _looks(places: Sequence["Place"]) -> tuple[Floats, Floats]:
    contents = np.array([each.contents for each in places], np.float32)
    return contents, np.array([each.crockery for each in places], np.float32)


def _distances(ours: Floats, theirs: Floats) -> Floats:
    """Half of the squared distance, which for looks of unit length is the cosine distance."""
    distances: Floats = np.add.outer((ours**2).sum(axis=1), (theirs**2).sum(axis=1)) / 2 - ours @ theirs.T
    return distances
