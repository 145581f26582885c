"""The USDA's tables: SR28's foods and portions, and the survey's foods (FNDDS), which are dishes as eaten."""

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.folders import DATA
from engine.food.measures import NUTRIENTS

if TYPE_CHECKING:
    from pandas import DataFrame

FOODS_FILE = "usda_sr28_foods.csv.gz"
PORTIONS_FILE = "usda_sr28_portions.csv.gz"
SURVEY_FILE = "usda_fndds_foods.csv.gz"


@dataclass(frozen=True)
class Portion:
    name: str
    grams: float


def in_100_g(number: str, differs: dict[str, float]) -> dict[str, float]:
    """In the order of NUTRIENTS. `differs` is where a food is unlike the one that stands in for it."""
    return dict(zip(NUTRIENTS, _nutrients()[foods().index.get_loc(number)].tolist(), strict=True)) | differs


@cache
def _nutrients() -> NDArray[np.float64]:
    return foods()[list(NUTRIENTS)].to_numpy(dtype=float)


@cache
def foods() -> "DataFrame":
    """Description, group, refuse and nutrients in 100 edible g, by USDA number. What was not measured is NaN."""
    return _table(FOODS_FILE).set_index("usda")


def survey_foods() -> "DataFrame":
    """Description, group and nutrients in 100 g."""
    return _table(SURVEY_FILE)


def portions(usda: str) -> list[Portion]:
    return _portions().get(usda, [])


@cache
def _portions() -> dict[str, list[Portion]]:
    table = _table(PORTIONS_FILE)
    by_food: dict[str, list[Portion]] = {}
    for number, name, grams in zip(table["usda"], table["portion"], table["grams"], strict=True):
        by_food.setdefault(number, []).append(Portion(name, grams))
    return by_food


def _table(name: str) -> "DataFrame":
    import pandas as pd  # which is slow to load, and recipes that have been read need none of this

    return pd.read_csv(DATA / "foods" / name, dtype={"usda": str})
