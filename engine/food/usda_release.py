"""Building the USDA SR28 tables from the publisher's files."""

from pathlib import Path

import pandas as pd

from engine.food.measures import MEASURES, NUTRIENTS
from engine.food.usda import FOODS_FILE, PORTIONS_FILE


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
