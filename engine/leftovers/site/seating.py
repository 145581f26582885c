"""Which dish is in which plate, bowl or cup."""

import numpy as np
from numpy.typing import NDArray

from engine.leftovers.site.heads import Table

SHARING = 0.5  # the gain that a dish gives up to share a plate, so that one of its own comes first


def seated(gains: Table, may_share: NDArray[np.bool_]) -> dict[int, int]:
    """The place (a column) of each dish (a row), for the most gain. A dish that gains nothing anywhere gets none."""
    from scipy.optimize import linear_sum_assignment

    count = gains.shape[1]
    # A plate that is shared has room for all, so each dish is given a column of its own for the best such plate.
    beside = np.c_[np.where(may_share, gains - SHARING, -np.inf), np.zeros(len(gains))]
    own_columns = np.where(np.eye(len(gains), dtype=bool), beside.max(axis=1), -np.inf)
    dishes, columns = linear_sum_assignment(np.c_[gains, own_columns], maximize=True)
    places = np.where(columns < count, columns, beside.argmax(axis=1))
    return {int(dish): int(place) for dish, place in zip(dishes, places, strict=True) if place < count}
