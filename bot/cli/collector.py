"""Keeping Python's garbage collector from work that gains nothing."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

SELDOM = 200_000  # new objects between collections, where Python's own choice is 700
USUAL = gc.get_threshold()


def collect_seldom() -> None:
    """A command piles up objects that live to its end, which would be gone through again and again, and at exit."""
    gc.set_threshold(SELDOM)
    atexit.register(gc.freeze)


@contextmanager
def loading_for_good() -> Iterator[None]:
    """What loads now is hidden from the collector, and so costs no pause. A turn's garbage is collected promptly."""
    yield
    gc.freeze()
    gc.set_threshold(*USUAL)
