"""Figures as Markdown."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np


class Table:
    """Rows and columns come in the order in which they were first timed."""

    def __init__(self, title: str, cell: Callable[[Sequence[float]], str]) -> None:
        self._title, self._cell = title, cell
        self._seconds: dict[tuple[str, str], list[float]] = defaultdict(list)

    def add(self, row: str, column: str, *seconds: float) -> None:
        self._seconds[row, column] += seconds

    def show(self) -> None:
        rows, columns = (dict.fromkeys(names) for names in zip(*self._seconds, strict=True))
        print(f"\n### {self._title}\n\n| | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
        for row in rows:
            cells = (self._cell(times) if (times := self._seconds.get((row, column))) else "" for column in columns)
            print(f"| {row} | {' | '.join(cells)} |", flush=True)


def in_seconds(seconds: Sequence[float]) -> str:
    return f"{np.median(seconds):.1f}"


def median_and_p95(seconds: Sequence[float]) -> str:
    return _milliseconds(np.percentile(seconds, [50, 95]))


def median_and_longest(seconds: Sequence[float]) -> str:
    return _milliseconds(np.percentile(seconds, [50, 100] if len(seconds) > 1 else [50]))


def _milliseconds(seconds: Sequence[float]) -> str:
    return " / ".join(f"{1000 * each:,.0f}" for each in seconds)
