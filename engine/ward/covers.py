"""The cheapest set of dishes among which everyone finds one."""

import numpy as np
from scipy import sparse

from engine.food.catalogue import Column, Mask
from engine.food.shelves import Rows

MOST_CANDIDATES = 400
MOST_NODES = 2_000  # counted and not timed, so that the answer is the same on every machine


def cover(suits: Mask, costs: Column) -> Rows:
    """`suits` is people by dishes, and whoever has none is left out. It is exact, but for the limits above."""
    from scipy.optimize import Bounds, LinearConstraint, milp  # which is slow to load, and only a kitchen needs

    suits = np.unique(suits[suits.any(axis=1)], axis=0)
    if not len(suits):
        return np.array([], dtype=np.intp)
    by_cost = np.argsort(costs, kind="stable")
    _, firsts = np.unique(np.packbits(suits[:, by_cost], axis=0), axis=1, return_index=True)
    rows = by_cost[np.sort(firsts)]  # the cheapest of those that suit the same people
    widest = rows[np.argsort(costs[rows] / np.maximum(suits[:, rows].sum(axis=0), 0.5), kind="stable")]
    rows = np.union1d(widest[:MOST_CANDIDATES], widest[suits[:, widest].argmax(axis=1)])
    found = milp(
        costs[rows],
        constraints=LinearConstraint(sparse.csr_array(suits[:, rows].astype(float)), lb=1),
        integrality=np.ones(len(rows)),
        bounds=Bounds(0, 1),
        options={"node_limit": MOST_NODES},
    )
    chosen: Rows = rows[found.x > 0.5]
    return chosen
