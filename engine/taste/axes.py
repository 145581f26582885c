"""The few directions along which a large table varies most."""

from collections.abc import Callable

import numpy as np

from engine.meaning import Vectors

ROUNDING = 1e-10  # of the greatest square, below which a direction is only rounding error


def principal_axes(gram: Callable[[Vectors], Vectors], size: int, count: int, rounds: int) -> tuple[Vectors, Vectors]:
    """The greatest eigenvalues of a Gram matrix, rising, and their vectors as columns.

    `gram` multiplies by the matrix, which is never made. This is subspace iteration (Halko, Martinsson and Tropp 2011),
    which unlike ARPACK takes the same time on any table, and does not fail on one that is tiny or all alike.
    """
    axes = np.random.default_rng(0).standard_normal((size, count), dtype=np.float32)
    for _ in range(rounds):
        axes = _orthonormal(gram(axes))
    variances, turn = np.linalg.eigh(axes.T @ gram(axes))
    return variances.clip(1e-6), axes @ turn


def _orthonormal(columns: Vectors) -> Vectors:
    """With the same span, and zeros where that is narrower. NumPy's QR is slower, and SciPy's is slow to load."""
    exact = columns.astype(float)
    squares, turn = np.linalg.eigh(exact.T @ exact)
    lengths = np.sqrt(np.where(squares > ROUNDING * squares.max(initial=0), squares, np.inf))
    units: Vectors = columns @ (turn / lengths).astype(np.float32)
    return units
