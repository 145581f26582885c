"""The few dishes whose ratings would reveal most about someone's taste."""

from collections.abc import Sequence

import numpy as np

from engine.food.catalogue import Catalogue, Mask

MOST_CANDIDATES = 600
NOISE = 0.3  # the variance of an answer, where taste itself has 1


def most_revealing(catalogue: Catalogue, allowed: Mask, asked: Sequence[int]) -> int | None:
    """The row that does most to shrink the doubt about all the others, given those that were asked.

    Taste is taken for a Gaussian process over what recipes are like. Its doubt does not depend on the answers, only on
    the questions (MacKay, "Information-based objective functions for active data selection", 1992).
    """
    open_rows = np.flatnonzero(allowed & ~catalogue.mask(asked))
    if not len(open_rows):
        return None
    open_rows = open_rows[:: -(-len(open_rows) // MOST_CANDIDATES)]
    candidates = np.array([catalogue.meaning(row) for row in open_rows.tolist()])
    covariance = candidates @ candidates.T
    if asked:
        known = np.array([catalogue.meaning(row) for row in asked])
        shared = known @ candidates.T
        covariance -= shared.T @ np.linalg.solve(known @ known.T + NOISE * np.eye(len(asked)), shared)
    return int(open_rows[np.argmax((covariance**2).sum(axis=0) / (covariance.diagonal() + NOISE))])
