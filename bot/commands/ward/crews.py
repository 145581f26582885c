"""Whoever does the work: this process, one for each core, or a cluster's. All are given the same tasks."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from multiprocessing import get_context
from typing import TypeVar

from actions.wording import words
from bot.commands.ward.outfits import Outfit
from engine.datafiles import DataError

T = TypeVar("T")
R = TypeVar("R")

LARGEST_BATCH = 8  # items. On Dask a task costs some 12 ms, which is a tenth of a person's week
BATCHES_LEFT = 3  # for each worker, at least: so batches shrink towards the end, and all finish together
AHEAD = 4  # batches for each worker. Results wait for those before them, and a week's takes some 150 kB
PATIENCE_SECONDS = 5


class Halted(DataError):
    """The workers cannot go on. The message says why."""


@dataclass(frozen=True)
class Crew:
    executor: Executor
    size: int
    check: Callable[[], None] = lambda: None  # raises Halted if there is no use in waiting

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """In order."""
        waiting: deque[Future[list[R]]] = deque()
        try:
            for batch in batches([*items], self.size):
                waiting.append(self.executor.submit(_each, work, batch))
                if len(waiting) >= AHEAD * self.size:
                    yield from self._result(waiting.popleft())
            while waiting:
                yield from self._result(waiting.popleft())
        except Halted:
            raise
        except Exception as error:  # Each executor has its own, and a task keeps a row's failure to itself.
            raise Halted(words("ward.lost", error=type(error).__name__)) from error

    def _result(self, future: Future[R]) -> R:
        while not wait([future], PATIENCE_SECONDS).done:
            self.check()
        return future.result()


def batches(items: Sequence[T], workers: int) -> Iterator[Sequence[T]]:
    done = 0
    while done < len(items):
        size = min(ceil((len(items) - done) / (BATCHES_LEFT * workers)), LARGEST_BATCH)
        yield items[done : done + size]
        done += size


def _each(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return [*map(work, items)]


@contextmanager
def local_crew(outfit: Outfit, size: int) -> Iterator[Crew]:
    """Dask's own local cluster would open ports, through which any user of the machine could run code."""
    executor = (
        ProcessPoolExecutor(size, get_context("spawn"), initializer=outfit.install)
        if size > 1
        else ThreadPoolExecutor(1)
    )
    try:
        yield Crew(executor, size)
    finally:
        executor.shutdown(cancel_futures=True)
