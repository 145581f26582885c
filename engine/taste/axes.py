"""The few directions along which a large table varies most."""

from collections.abc import Callable

import numpy as np

from engine.meaning import Vectors


def principal_axes(gram: Callable[[Vectors], Vectors], size: int, count: int, rounds: int) -> tuple[Vectors, Vectors]:
    """The greatest eigenvalues of a Gram matrix, rising, and their vectors as columns.

    `gram` multiplies by the matrix, which is never made. This is subspace iteration (Halko, Martinsson and Tropp 2011),
    which unlike ARPACK takes the same time on any table, and does not fail on one that is tiny or all alike.
    """
    from scipy.linalg import qr  # which is slow to load, and most commands fit no model

    axes = np.random.default_rng(0).standard_normal((size, count), dtype=np.float32)
    for _ in range(rounds):
        axes = np.ascontiguousarray(qr(gram(axes), mode="economic", overwrite_a=True)[0])
    variances, turn = np.linalg.eigh(axes.T @ gram(axes))
    return variances.clip(1e-6), axes @ turn
