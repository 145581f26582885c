"""Estimates against the truth. Nothing is left out: what gets no number is scored as a guess of 5."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.leftovers.agreement import agreement
from engine.leftovers.comparing import compare
from engine.leftovers.estimates import Box, Dish, Estimate, Unclear
from engine.leftovers.sighting import Sighting

GUESS = 5
LEAST_OVERLAP = 0.1


class Scores:
    def __init__(self) -> None:
        self._pairs: dict[str, list[tuple[float, float | None]]] = defaultdict(list)
        self._shares: dict[str, list[bool]] = defaultdict(list)

    def add(self, title: str, true: float, estimated: float | None) -> None:
        self._pairs[title].append((min(true, 10), estimated))

    def count(self, title: str, is_so: bool) -> None:
        self._shares[title].append(is_so)

    def show(self) -> None:
        print(f"{'':58}{'n':>5}{'MAE':>7}{'RMSE':>7}{'bias':>7}{'no number':>11}")
        for title, pairs in sorted(self._pairs.items()):
            found = agreement([(true, GUESS if each is None else each) for true, each in pairs])
            unanswered = sum(each is None for _, each in pairs)
            print(f"{title:58}{found.n:5}{found.mae:7.2f}{found.rmse:7.2f}{found.mean_difference:7.2f}{unanswered:11}")
        for title, answers in sorted(self._shares.items()):
            print(f"{title:58}{sum(answers):5} of {len(answers)}")


class Outcome(NamedTuple):
    estimate: Estimate | None = None
    doubt: str = ""

    @staticmethod
    def of(before: Sighting, after: Sighting) -> "Outcome":
        try:
            return Outcome(compare(before, after))
        except Unclear as unclear:
            return Outcome(doubt=unclear.doubt)

    @property
    def left(self) -> float | None:
        return self.estimate.left if self.estimate else None

    def left_in(self, box: Box) -> float | None:
        dish = dish_in(box, self.estimate.dishes if self.estimate else ())
        return dish.left if dish else None


def dish_in(box: Box, dishes: Sequence[Dish]) -> Dish | None:
    overlapping = (each for each in dishes if _overlap(each.box, box) > LEAST_OVERLAP)
    return max(overlapping, key=lambda each: _overlap(each.box, box), default=None)


def _overlap(one: Box, other: Box) -> float:
    """Intersection over union."""
    starts, sizes = np.array([one[:2], other[:2]]), np.array([one[2:], other[2:]])
    shared = ((starts + sizes).min(axis=0) - starts.max(axis=0)).clip(0).prod()
    return float(shared / (sizes.prod(axis=1).sum() - shared))
