"""Whether a plate or cup is like those that a site trained on. The heads would give any answer for one that is not."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.leftovers.site.heads import Table

if TYPE_CHECKING:
    from engine.leftovers.places import Place

FARTHEST = 0.25  # in cosine distance


@dataclass(frozen=True)
class Album:
    looks: NDArray[np.float32]  # of each place that held a weighed dish
    served: NDArray[np.bool_]  # a row for each dish, and a column for each look

    @staticmethod
    def of(places: Sequence["Place"], served: NDArray[np.bool_]) -> "Album":
        return Album(_looks(places)[served.any(axis=0)], served[:, served.any(axis=0)])

    def distances(self, places: Sequence["Place"]) -> Table:
        """From each place (a column) to the nearest example of each dish (a row)."""
        apart = 1 - self.looks @ _looks(places).T
        return np.array([apart[where].min(axis=0, initial=np.inf) for where in self.served])


def _looks(places: Sequence["Place"]) -> NDArray[np.float32]:
    looks = np.array([place.look for place in places], np.float32)
    return looks / (np.linalg.norm(looks, axis=1, keepdims=True) + np.float32(1e-9))
