"""Keeping Python's garbage collector from work that gains nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """For work that piles up millions of live objects, which the collector would go through again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
