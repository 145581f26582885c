"""SR28 and FNDDS as one table, searched by the words of its descriptions."""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from math import isnan
from typing import NamedTuple

import numpy as np
import pandas as pd

from engine.diary.foods import fndds
from engine.diary.foods.descriptions import Row, costs_of
from engine.diary.foods.kinds import kind_of_group
from engine.diary.foods.words import ABSENT
from engine.food import usda
from engine.food.measures import NUTRIENTS

CONTRARY = 2.0  # what it costs a row to have what the person said was absent
FORGIVEN = 0.8  # the share of a word's cost that is let off when the usual food has it too
SHORTLIST = 6


class Found(NamedTuple):
    row: Row
    score: float


class Table:
    def __init__(self) -> None:
        whole = pd.concat([usda.foods(), fndds.foods().assign(usda="").set_index("usda")])
        self._nutrients = whole[list(NUTRIENTS)].to_numpy(dtype=float)
        self._rows = [
            Row("USDA" if code else "FNDDS", code, name, kind_of_group(group), place)
            for place, (code, name, group) in enumerate(whole[["description", "group"]].itertuples(name=None))
        ]
        self.named = {name: row for row in self._rows for name in (row.code, row.name) if name}
        entries: dict[str, array[float]] = defaultdict(lambda: array("d"))
        for row in self._rows:
            for word, cost in costs_of(row).items():
                entries[word].extend((row.place, cost))
        self._having = {word: (np.array(each[::2], dtype=int), np.array(each[1::2])) for word, each in entries.items()}
        self._unsaid = np.bincount(*map(np.concatenate, zip(*self._having.values(), strict=True)))
        self.words = self._having.keys()

    def in_100_g(self, row: Row) -> dict[str, float]:
        figures = zip(NUTRIENTS, self._nutrients[row.place].tolist(), strict=True)
        return {name: value for name, value in figures if not isnan(value)}

    def ranked(
        self, worth: Mapping[str, float], needed: Collection[str], usual: Collection[str] = ()
    ) -> Iterator[Found]:
        """The best rows with every `needed` word, by what their said words are worth, less what their others cost."""
        if not needed or not self.words >= set(needed):
            return
        scores, having = -self._unsaid, np.zeros(len(self._rows))
        for word in sorted(self.words & {*worth, *usual, *needed}):  # in one order, so that ties fall the same way
            places, costs = self._having[word]
            scores[places] += worth[word] + costs if word in worth else costs * FORGIVEN
            having[places] += word in needed
        for word in self.words & {word[1:] for word in worth if word[0] == ABSENT} - worth.keys():
            scores[self._having[word][0]] -= CONTRARY
        fitting = np.flatnonzero(having == len(set(needed)))
        for place in fitting[np.argsort(-scores[fitting], kind="stable")[:SHORTLIST]]:
            yield Found(self._rows[place], scores[place])


@cache
def table() -> Table:
    return Table()
