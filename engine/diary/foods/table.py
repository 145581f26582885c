"""SR28 and FNDDS as one table, searched by the words of its descriptions."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from math import isnan
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine import folders
from engine.diary.foods.descriptions import Row, costs_of
from engine.diary.foods.kinds import kind_of_group
from engine.diary.foods.words import ABSENT
from engine.food import usda
from engine.food.measures import NUTRIENTS

CONTRARY = 2.0  # what it costs a row to have what the person said was absent
FORGIVEN = 0.8  # the share of a word's cost that is let off when the usual food has it too
SHORTLIST = 6
ALCOHOLIC = ("Beer", "Wine", "Liquor")
ALCOHOL_KCAL_A_G = 6.93  # Merrill and Watt 1973, USDA Handbook 74
SOURCES = ("engine/diary/foods/*.py", "engine/food/names.py", "data/diary/*.yml", "data/foods/*", "data/ingredients/*")


class Found(NamedTuple):
    row: Row
    score: float


class Table:
    def __init__(self) -> None:
        foods = [*usda.foods().items(), *(("", _with_alcohol(food)) for food in usda.survey_foods())]
        self._figures = [food.figures for _, food in foods]
        self._rows = [
            Row("USDA" if code else "FNDDS", code, food.description, kind_of_group(food.group), place)
            for place, (code, food) in enumerate(foods)
        ]
        self.named = {name: row for row in self._rows for name in (row.code, row.name) if name}
        index = folders.kept(f"food-words-{folders.digest(SOURCES)}", lambda: _index(self._rows))
        words, ends, self._places, self._costs = index
        self._having = dict(zip(words.tolist(), map(slice, [0, *ends.tolist()], ends.tolist()), strict=True))
        self._unsaid = np.bincount(self._places, self._costs)
        self.words = self._having.keys()

    def in_100_g(self, row: Row) -> dict[str, float]:
        figures = zip(NUTRIENTS, self._figures[row.place].tolist(), strict=True)
        return {name: value for name, value in figures if not isnan(value)}

    def ranked(
        self, worth: Mapping[str, float], needed: Collection[str], usual: Collection[str] = ()
    ) -> Iterator[Found]:
        """The best rows with every `needed` word, by what their said words are worth, less what their others cost."""
        if not needed or not self.words >= set(needed):
            return
        scores, having = -self._unsaid, np.zeros(len(self._rows))
        for word in sorted(self.words & {*worth, *usual, *needed}):  # in one order, so that ties fall the same way
            places, costs = self._places[self._having[word]], self._costs[self._having[word]]
            scores[places] += worth[word] + costs if word in worth else costs * FORGIVEN
            having[places] += word in needed
        for word in self.words & {word[1:] for word in worth if word[0] == ABSENT} - worth.keys():
            scores[self._places[self._having[word]]] -= CONTRARY
        fitting = np.flatnonzero(having == len(set(needed)))
        for place in fitting[np.argsort(-scores[fitting], kind="stable")[:SHORTLIST]]:
            yield Found(self._rows[place], scores[place])


@cache
def table() -> Table:
    return Table()


def _with_alcohol(food: usda.UsdaFood) -> usda.UsdaFood:
    """The survey's table has no figure for it, but it is the energy in a drink that nothing else accounts for."""
    if food.group.startswith(ALCOHOLIC):
        rest_kcal = food["energy_kcal"] - 4 * (food["protein_g"] + food["carbohydrate_g"]) - 9 * food["fat_g"]
        food.figures[NUTRIENTS.index("alcohol_g")] = round(max(rest_kcal / ALCOHOL_KCAL_A_G, 0), 1)
    return food


def _index(rows: Sequence[Row]) -> list[NDArray[Any]]:
    """The words, where each one's run ends, and the runs' rows and costs. It takes half a second."""
    having = defaultdict(list)
    for row in rows:
        for word, cost in costs_of(row).items():
            having[word].append((row.place, cost))
    places, costs = zip(*(each for run in having.values() for each in run), strict=True)
    return [np.array([*having]), np.cumsum([*map(len, having.values())]), np.array(places), np.array(costs)]
