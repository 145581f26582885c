"""How well real ingredient lines are read, and how near a recipe's nutrients come to its publisher's.

    python -m benchmarks.recipes DATA_FOLDER [--tune] [--sample N] [--unresolved N] [--peer]

Odd recipe ids and odd rows are reported. `--tune` takes the even ones, which alone may guide a change.

`--peer` compares with ingredient-parser-nlp. Ladle does not use that library, because it downloads a tagger at its
first parse and gives only a name: no matched food, no weight and no check of the line's other words.
"""

import argparse
import gzip
import json
import random
import re
import time
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from engine.food.ingredients import Ingredient
from engine.food.lines.phrasing import MEASURES
from engine.food.lines.reading import read_line, read_lines
from engine.food.measures import NUTRIENTS
from engine.food.names import key
from engine.food.nutrition import nutrients
from engine.food.recipes import Recipe
from engine.food.scaling import Quantity
from engine.food.vocabulary import vocabulary

Row = dict[str, Any]
Amount = tuple[Fraction | None, str]

SEED = 3
PUBLISHED = {"energy_kcal": "kcal", "protein_g": "protein_g", "fat_g": "fat_g", "carbohydrate_g": "carbs_g"}
MEASURE_NAMES = {key(word): name for name, unit in MEASURES.items() if not unit.cm for word in (name, *unit.also)}


def resolved(line: Ingredient) -> bool:
    return line.food is not None and line.grams is not None


def report_resolved(title: str, lines: Sequence[Ingredient], unresolved: int) -> None:
    named, weighed = sum(line.food is not None for line in lines), sum(map(resolved, lines))
    print(f"{title}: {len(lines)} lines, {named / len(lines):.1%} with a food, {weighed / len(lines):.1%} weighed too")
    for (text, food), count in Counter((x.text, x.food) for x in lines if not resolved(x)).most_common(unresolved):
        print(f"  {count} {text}" + (f" -> {food}" if food else ""))


def labelled_amount(row: Row) -> Amount | None:
    """The first number of a label, in which "1#1$2" is 1 1/2, and its unit if that has a fixed size."""
    first = re.match(r"([0-9.]*)(?:#([0-9]+)\$([0-9]+))?", row.get("quantity", ""))
    if not first or not first[0]:
        return None
    amount = Fraction(first[1] or 0) + Fraction(int(first[2] or 0), int(first[3] or 1))
    return amount.limit_denominator(100), measure_in(row.get("unit", ""))


def measure_in(unit: str) -> str:
    words = key(unit).split()
    return (
        "tbsp" if unit == "T" else MEASURE_NAMES.get(" ".join(words[-2:]), MEASURE_NAMES.get("".join(words[-1:]), ""))
    )


def our_amount(text: str) -> Amount:
    first = next((part for part in read_line(text, vocabulary()).wording if isinstance(part, Quantity)), None)
    return (first.amount, first.unit) if first else (None, "")


def peer_amount(text: str) -> Amount:
    """By ingredient-parser-nlp, which needs NLTK's tagger on disk, and was trained on these very lines."""
    amounts = import_module("ingredient_parser").parse_ingredient(text, string_units=True).amount
    first = amounts and getattr(amounts[0], "amounts", amounts)[0]
    if not first or isinstance(first.quantity, str):
        return None, ""
    return Fraction(first.quantity).limit_denominator(100), measure_in(first.unit)


def report_amounts(title: str, rows: list[Row], reader: Callable[[str], Amount]) -> None:
    """Units are judged where a label has one number, since labels do not say which number a unit goes with."""
    labelled = [(row, label) for row in rows if (label := labelled_amount(row))]
    reader("1 egg")
    start = time.process_time()
    read = [(reader(row["text"]), label, " " not in row["quantity"]) for row, label in labelled]
    ms = 1000 * (time.process_time() - start) / len(read)
    numbers = [amount[0] == label[0] for amount, label, _ in read]
    both = [amount == label for amount, label, single in read if single]
    print(
        f"{title}: first number right in {np.mean(numbers):.1%} of {len(numbers)} lines,"
        f" number and unit in {np.mean(both):.1%} of {len(both)}; {ms:.2f} ms a line"
    )


def report_nutrients(rows: list[Row], recipes: list[tuple[Ingredient, ...]]) -> None:
    served = [(row, lines) for row, lines in zip(rows, recipes, strict=True) if row["servings"]]
    ours = np.array([nutrients(_recipe(row, lines), vocabulary()) for row, lines in served])
    for name, field in PUBLISHED.items():
        theirs = np.array([row[field] or np.nan for row, _ in served])
        errors = ours[:, NUTRIENTS.index(name)] / theirs - 1
        errors = errors[~np.isnan(errors)]
        print(
            f"{name}: median error {np.median(abs(errors)):.1%}, median bias {np.median(errors):+.1%},"
            f" over the {len(errors)} of {len(rows)} recipes that have both figures"
        )


def _recipe(row: Row, lines: tuple[Ingredient, ...]) -> Recipe:
    return Recipe("", row["title"], "", (), round(row["servings"]), 0, "easy", lines, tuple(row["steps"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--tune", action="store_true")
    parser.add_argument("--sample", type=int, default=0, metavar="N", help="print N resolved lines, half from each set")
    parser.add_argument("--unresolved", type=int, default=0, metavar="N", help="with --tune, print N that were not")
    parser.add_argument("--peer", action="store_true", help="also run ingredient-parser-nlp, if you have installed it")
    options = parser.parse_args()
    half, folder = int(not options.tune), options.data / "recipes"
    labelled = [json.loads(row) for row in (folder / "ingredient_lines_3000.jsonl").read_bytes().splitlines()][half::2]
    with gzip.open(folder / "allrecipes_with_nutrition.jsonl.gz") as file:
        rows = [row for row in map(json.loads, file) if row["recipe_id"] % 2 == half]

    report_amounts("Ladle", labelled, our_amount)
    if options.peer:
        report_amounts("ingredient-parser-nlp", labelled, peer_amount)
    start = time.process_time()
    recipes = [read_lines(row["ingredients"], vocabulary()) for row in rows]
    print(f"Read {len(rows)} recipes in {time.process_time() - start:.1f} s of CPU")
    sets = {
        "ingredient_lines_3000": [read_line(row["text"], vocabulary()) for row in labelled],
        "allrecipes": [line for lines in recipes for line in lines],
    }
    for title, lines in sets.items():
        report_resolved(title, lines, options.unresolved * options.tune)
    report_nutrients(rows, recipes)
    for lines in sets.values():
        for line in random.Random(SEED).sample(list(filter(resolved, lines)), options.sample // 2):
            print(f"{line.text} -> {line.food}, {line.grams:.4g} g", *line.others, sep=" + ")


if __name__ == "__main__":
    main()
