"""Setting Python's garbage collector and its threads for a command, and for holding conversations."""

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bot.cli.patterns import kept_patterns

SELDOM = 200_000  # new objects between collections, where Python's own choice is 700
# A full collection goes through every table that was loaded after the start, and stops all turns for 0.1 to 0.4 s. With
# these thresholds a million objects must be added between two, where Python's own need 70,000.
WHILE_SERVING = (2000, 10, 50)
# A turn lets go of the interpreter at each query and array operation. Beside slow work on another thread it then waits
# this long to have it back, which is 5 ms by Python's own choice.
SWITCH_SECONDS = 0.0002


def collect_seldom() -> None:
    """A command piles up objects that live to its end, which would be gone through again and again, and at exit."""
    gc.set_threshold(SELDOM)
    atexit.register(gc.freeze)


@contextmanager
def loading_to_serve() -> Iterator[None]:
    """What loads now is hidden from the collector, and so costs no pause. A turn's garbage is collected promptly."""
    gc.disable()
    with kept_patterns():
        yield
    gc.freeze()
    gc.set_threshold(*WHILE_SERVING)
    gc.enable()
    sys.setswitchinterval(SWITCH_SECONDS)
