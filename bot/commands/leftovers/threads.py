"""Going through photos on every core."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from threadpoolctl import threadpool_limits

T = TypeVar("T")
R = TypeVar("R")

MOST_AT_ONCE = 4  # photos, since one may take hundreds of megabytes to open


@contextmanager
def in_parallel(work: Callable[[T], R], items: Iterable[T]) -> Iterator[Iterator[R]]:
    """The results come in order. Decoders and the backbone let go of the interpreter, so threads are enough."""
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE))
    try:
        with threadpool_limits(1):  # NumPy's own threads would spin on the same cores
            yield pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)
