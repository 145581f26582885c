"""The USDA SR28 table: reading it, and building it from the publisher's files."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from engine.folders import DATA
from engine.food.measures import MEASURES, NUTRIENTS

FOODS_FILE = "usda_sr28_foods.csv.gz"
PORTIONS_FILE = "usda_sr28_portions.csv.gz"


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
def foods() -> pd.DataFrame:
    """Description, group, refuse and nutrients in 100 edible g, by USDA number. What was not measured is NaN."""
    return pd.read_csv(DATA / "foods" / FOODS_FILE, dtype={"usda": str}, index_col="usda")


def portions(usda: str) -> list[Portion]:
    return _portions().get(usda, [])


@cache
def _portions() -> dict[str, list[Portion]]:
    table = pd.read_csv(DATA / "foods" / PORTIONS_FILE, dtype={"usda": str})
    by_food: dict[str, list[Portion]] = {}
    for number, name, grams in zip(table["usda"], table["portion"], table["grams"], strict=True):
        by_food.setdefault(number, []).append(Portion(name, grams))
    return by_food


def build(source: Path, target: Path) -> None:
    """Write both tables from the ASCII release in `source`, whose files may be gzipped."""

    def table(name: str, columns: dict[int, str]) -> pd.DataFrame:
        path = next(source.glob(f"{name}.txt*"), source / f"{name}.txt")
        rows = pd.read_csv(path, sep="^", quotechar="~", encoding="cp1252", header=None, dtype=str)
        return rows[list(columns)].rename(columns=columns)

    groups = table("FD_GROUP", {0: "code", 1: "group"})
    described = table("FOOD_DES", {0: "usda", 1: "code", 2: "description", 7: "refuse", 8: "refuse_percent"})
    names = described.merge(groups).drop(columns="code")
    values = table("NUT_DATA", {0: "usda", 1: "nutrient", 2: "value"}).astype({"nutrient": int, "value": float})
    by_number = values.pivot(index="usda", columns="nutrient", values="value")
    nutrients = pd.DataFrame({key: by_number[MEASURES[key].usda] for key in NUTRIENTS})
    weights = table("WEIGHT", {0: "usda", 2: "amount", 3: "name", 4: "grams"})
    weights.insert(
        1, "portion", weights.pop("amount").str.replace(r"^\.", "0.", regex=True) + " " + weights.pop("name")
    )
    for name, built in ((FOODS_FILE, names.join(nutrients, on="usda")), (PORTIONS_FILE, weights)):
        built.to_csv(target / name, index=False, float_format="%g", compression={"method": "gzip", "mtime": 0})
