"""The USDA's tables: SR28's foods and portions, and the survey's foods (FNDDS), which are dishes as eaten."""

import csv
import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from sys import intern

import numpy as np
from numpy.typing import NDArray

from engine.folders import DATA
from engine.food.measures import NUTRIENTS

FOODS_FILE = "usda_sr28_foods.csv.gz"
PORTIONS_FILE = "usda_sr28_portions.csv.gz"
SURVEY_FILE = "usda_fndds_foods.csv.gz"


@dataclass(frozen=True, slots=True)
class Portion:
    name: str
    grams: float


@dataclass(frozen=True, slots=True)
class UsdaFood:
    description: str
    group: str
    refuse: str  # what is thrown away, such as bones
    refuse_percent: float
    figures: NDArray[np.float64]  # in 100 edible g, in the order of NUTRIENTS. What was not measured is NaN

    def __getitem__(self, nutrient: str) -> float:
        return float(self.figures[NUTRIENTS.index(nutrient)])


def in_100_g(number: str, differs: dict[str, float]) -> dict[str, float]:
    """In the order of NUTRIENTS. `differs` is where a food is unlike the one that stands in for it."""
    return dict(zip(NUTRIENTS, foods()[number].figures.tolist(), strict=True)) | differs


@cache
def foods() -> dict[str, UsdaFood]:
    """By USDA number."""
    return {row["usda"]: _food(row) for row in _rows(FOODS_FILE)}


def survey_foods() -> Iterator[UsdaFood]:
    return map(_food, _rows(SURVEY_FILE))


def portions(usda: str) -> list[Portion]:
    return _portions().get(usda, [])


@cache
def _portions() -> dict[str, list[Portion]]:
    by_food: dict[str, list[Portion]] = {}
    for row in _rows(PORTIONS_FILE):
        by_food.setdefault(row["usda"], []).append(Portion(intern(row["portion"]), float(row["grams"])))
    return by_food


def _food(row: dict[str, str]) -> UsdaFood:
    figures = np.array([float(row.get(name) or "nan") for name in NUTRIENTS])
    refuse_percent = float(row.get("refuse_percent") or 0)
    return UsdaFood(row["description"], intern(row["group"]), row.get("refuse", "").strip(), refuse_percent, figures)


def _rows(name: str) -> Iterator[dict[str, str]]:
    with gzip.open(DATA / "foods" / name, "rt", encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)
