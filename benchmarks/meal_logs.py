"""How many of the foods in a meal Ladle finds (MIT's meal logs), and how near it gets its carbohydrate (NutriBench).

    python -m benchmarks.meal_logs UTTERANCES_FOLDER [--tune]

A log's USDA ids hold detail that its words lack, so foods are compared by headword: the last word of the first clause
of a description that is neither a brand nor a heading such as "Beverages". Two foods are the same if the headword of
either is in the headings, brands or first two other clauses of the other. So any cheese is cheese and any juice is
juice. Each food found answers for one id at most. The same score against another log's ids shows how much that
leniency gives away.

The halves are those of benchmarks/language.py, and only the tuning half shows its misses.
"""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from benchmarks.language import Row, half_of
from engine.diary.foods import Eaten, find_foods, resolve
from engine.food import usda
from engine.food.names import key

NEAR_G = 7.5  # NutriBench's own tolerance
HEADINGS = {
    *(
        "beverages",
        "alcoholic beverage",
        "carbonated",
        "snacks",
        "fast foods",
        "fast food",
        "pizza chain",
        "restaurant",
    ),
    *("chinese", "mexican", "italian", "latino", "family style", "spices", "nuts", "seeds", "crustaceans", "mollusks"),
}


def eaten_in(text: str) -> list[Eaten]:
    return [eaten for mention in find_foods(text) if (eaten := resolve(mention))]


def headword_and_words(description: str) -> tuple[str, set[str]]:
    clauses = [each.strip() for each in re.sub(r"\(.*?\)| ready-to-eat", "", description).split(",") if key(each)]
    own = [each for each in clauses if each.lower() not in HEADINGS and not each.isupper()] or clauses[-1:]
    headword = key(re.split(" (?:with|on|in) ", own[0])[0]).split()[-1]
    return headword, set(key(" ".join(each for each in clauses if each not in own[2:])).split())


def same_food(one: str, other: str) -> bool:
    (head, words), (other_head, other_words) = headword_and_words(one), headword_and_words(other)
    return head in other_words or other_head in words


def paired(logged: Sequence[str], found: Sequence[str]) -> list[tuple[str, str]]:
    same = np.array([[same_food(one, other) for other in found] for one in logged]).reshape(len(logged), len(found))
    return [
        (logged[one], found[other])
        for one, other in zip(*linear_sum_assignment(same, True), strict=True)
        if same[one, other]
    ]


def report_logs(rows: Sequence[Row], *, show_misses: bool) -> None:
    names = {number: food.description for number, food in usda.foods().items()}
    logs = [[names[slot["value"]] for slot in row["slots"] if slot["value"] in names] for row in rows]
    found = [[eaten.name for eaten in eaten_in(row["text"])] for row in rows]
    pairs = [*map(paired, logs, found)]
    for row, logged, ours, same in zip(rows, logs, found, pairs, strict=True):
        if show_misses and (len(same) < len(logged) or len(ours) > len(row["slots"])):
            missed, extra = {*logged} - {one for one, _ in same}, {*ours} - {other for _, other in same}
            print(f"{row['text']}\n  missed {sorted(missed)}\n  extra {sorted(extra)}")
    hits, total, given = (sum(map(len, each)) for each in (pairs, logs, found))
    print(f"{hits / total:7.1%}  {hits} of {total} logged foods found")
    print(f"{1 - hits / given:7.1%}  {given - hits} of {given} foods given are not in the log")
    print(f"{sum(one == other for same in pairs for one, other in same) / total:7.1%}  found with the very id")
    print(f"{sum(map(len, map(paired, logs[len(logs) // 2 :] + logs, found))) / total:7.1%}  found in another log")
    print(f"         {sum(len(row['slots']) for row in rows) - total} ids are not in SR28, and are left out")


def report_carbohydrate(rows: Sequence[Row], *, show_misses: bool) -> None:
    near = unanswered = 0
    for row in rows:
        foods = eaten_in(row["text"])
        grams = sum(each.nutrients.get("carbohydrate_g", np.nan) for each in foods) if foods else np.nan
        near += (is_near := abs(grams - row["carb_g"]) <= NEAR_G)
        unanswered += np.isnan(grams)
        if show_misses and not is_near:
            print(
                f"{row['text']} {row['carb_g']:.0f} g, not {grams:.0f}: {[(each.name, each.grams) for each in foods]}"
            )
    print(f"{near / len(rows):7.1%}  {near} of {len(rows)} within {NEAR_G} g of carbohydrate; {unanswered} blank")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tune", action="store_true", help="run the tuning half, and show its misses")
    options = parser.parse_args()
    for name, report in (("meal_logs", report_logs), ("nutribench", report_carbohydrate)):
        report([*half_of(options.folder / f"{name}.jsonl", tuning=options.tune)], show_misses=options.tune)


if __name__ == "__main__":
    main()
