"""Slow work, which is done between two runs of a turn so that nobody else waits for it.

An action asks for a result. If it is not there, the turn is abandoned and rolled back, the assistant has the work done
on a thread, and the turn runs again from its start.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

T = TypeVar("T")
S = TypeVar("S")

MOST_ERRANDS = 12  # of one message; any more are run in its turn, so that it ends however often its inputs change


class Errand(Exception):
    def __init__(self, key: object, work: Callable[[], object]) -> None:
        super().__init__()
        self.key, self.work = key, work


class Errands:
    """Those of one message."""

    def __init__(self, most: int = MOST_ERRANDS) -> None:
        self._most = most
        self._done: list[tuple[object, Any]] = []

    def result(self, key: object, work: Callable[[], T]) -> T:
        """`key` holds all that the result depends on, which may change between runs. `work` may not use the store."""
        return self._result(key, lambda: work)

    def result_from(self, key: object, read: Callable[[], S], work: Callable[[S], T]) -> T:
        """`read` takes what the work needs from the store, in the turn, and only while there is no result."""
        return self._result(key, lambda: partial(work, read()))

    def run(self, errand: Errand) -> None:
        self._done.append((errand.key, errand.work()))

    def _result(self, key: object, prepare: Callable[[], Callable[[], T]]) -> T:
        for done, result in self._done:
            if done == key:
                return cast(T, result)
        if len(self._done) < self._most:
            raise Errand(key, prepare())
        return prepare()()
