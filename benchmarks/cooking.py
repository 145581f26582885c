"""Cooking losses against the USDA's retention factors, and against the dishes of FNDDS 2017-18.

    python -m benchmarks.cooking DATA_FOLDER [--tuning]

Dishes with an odd food code are reported; those with an even one are for tuning.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd

from engine.food import usda
from engine.food.cooking.losses import alcohol_left, retention
from engine.food.cooking.rules import Method
from engine.food.ingredients import Ingredient
from engine.food.measures import NUTRIENTS
from engine.food.nutrition import nutrients
from engine.food.recipes import Recipe
from engine.food.vocabulary import Topic, Vocabulary, vocabulary

# Each nutrient's column in the retention table, and in FNDDS.
COLUMNS = {
    "vitamin_c_mg": ("vitc", "Vitamin C (mg)"),
    "thiamin_mg": ("vitb1", "Thiamin (mg)"),
    "riboflavin_mg": ("vitb2", "Riboflavin (mg)"),
    "niacin_mg": ("vitb3", "Niacin (mg)"),
    "vitamin_b6_mg": ("vitb6", "Vitamin B-6 (mg)"),
    "folate_ug": ("folate_total", "Folate, DFE (mcg_DFE)"),
    "vitamin_b12_ug": ("vitb12", "Vitamin B-12 (mcg)"),
    "vitamin_a_ug": ("vita_re", "Vitamin A, RAE (mcg_RAE)"),
    "choline_mg": ("choline", "Choline, total (mg)"),
    "potassium_mg": ("potassium", "Potassium (mg)"),
    "phosphorus_mg": ("phosphorus", "Phosphorus (mg)"),
    "sodium_mg": ("sodium", "Sodium (mg)"),
}
# Our family and method for a row of the retention table: the first pattern that its description matches.
FAMILIES = {
    "CHEESE|MILK": "dairy", "EGGS": "egg", "CHICKEN|TURKEY": "poultry", "OATMEAL|CEREAL|RICE": "grain",
    "FRUITS": "fruit", "PORK|BACON|HAM|SAUSAGE|BEEF|LAMB|VEAL|LIVER|ORGAN": "meat", "VEG,GREENS": "greens",
    "POTATOES": "potato", "VEG,ROOTS|SWEETPOT": "root", "TOMATOES": "tomato", "VEG,OTHER": "vegetable", "NUTS": "nut",
    "FINFISH": "fish", "SHELLFISH": "shellfish", "LEGUMES": "pulse", "FLOUR": "flour", "PASTA": "pasta",
}  # fmt: skip
METHODS: dict[str, Method] = {
    "NOT DRAINED|WATER USED": "simmered", "DRAIN|DRND|(SIM|BRAIS).*WO/": "drained", "SIM|BRAIS|STEW": "simmered",
    "STEAM": "steamed", "FRIED|FRY|SAUTE": "fried", "BAKED|BROIL|ROAST": "baked", "": "simmered",
}  # fmt: skip
NOT_FROM_RAW = "REHEATED|CANNED|FROZEN|FRZN|FRUITS,DRIED|RTE"
ALCOHOL_MINUTES = {5002: 0, 5004: 15, 5005: 30, 5006: 60, 5007: 90, 5008: 120, 5009: 150}
# FNDDS has no steps, so one is worded from the dish's description, without a look at its retention codes.
STEPS = {
    r"fried|fritter|saut|scrambled|omelet|pancake": "Fry the {}.",
    r"baked|broiled|roast|grilled|bread|cake|cookie|pie\b|muffin|casserole|pizza": "Bake the {}.",
    r"steamed": "Steam the {}.",
    r"boiled": "Boil the {} and drain.",
    r"soup|stew|sauce|gravy|curry|braised|poached": "Simmer the {}.",
    r"": "Cook the {}.",
}


def main(folder: Path, *, tuning: bool) -> None:
    table = pd.read_excel(folder / "foods/usda_retention_factors.xlsx", index_col=0)
    table.columns = table.columns.str.removeprefix("usda_rf_")
    compare_factors(table)
    compare_dishes(folder, table, tuning=tuning)


def compare_factors(table: pd.DataFrame) -> None:
    theirs = table.rename(columns={column: name for name, (column, _) in COLUMNS.items()})[list(COLUMNS)]
    found = {}
    for code, text in table["Retention Description"].items():
        family = next((family for pattern, family in FAMILIES.items() if re.match(pattern, text)), None)
        if family and not re.search(NOT_FROM_RAW, text):
            method = next(method for pattern, method in METHODS.items() if re.search(pattern, text))
            found[code] = [100 * retention(family, method).get(name, 1) for name in COLUMNS]
    ours = pd.DataFrame.from_dict(found, orient="index", columns=list(COLUMNS))
    gap = ours - theirs.loc[ours.index]
    print(f"Retention factors: {len(ours)} of the USDA's {len(table)} rows, which cook a raw food. In points:")
    summary = {
        "mean gap, no losses": (100 - theirs.loc[ours.index]).mean(),
        "mean gap": gap.abs().mean(),
        "bias": gap.mean(),
        "% within 10": 100 * (gap.abs() <= 10.01).mean(),
        "% over 5 too low": 100 * (gap < -5.01).mean(),
    }
    print(pd.DataFrame(summary).round(1).to_string())
    gaps = [abs(100 * alcohol_left(minutes) - table["alcohol"][code]) for code, minutes in ALCOHOL_MINUTES.items()]
    print(f"Alcohol: at most {max(gaps):.1f} points apart over {len(gaps)} times\n")


def compare_dishes(folder: Path, table: pd.DataFrame, *, tuning: bool) -> None:
    parts = pd.read_excel(folder / "foods/fndds1718_ingredients.xlsx", header=1)
    published = pd.read_excel(folder / "foods/fndds1718_nutrients.xlsx", header=1, index_col=0)
    published = published[[column for _, column in COLUMNS.values()]].set_axis(list(COLUMNS), axis=1)
    factors = table[[column for column, _ in COLUMNS.values()]] / 100
    half = parts[parts["Food code"] % 2 == (0 if tuning else 1)]
    cooked = half.groupby("Food code").filter(lambda dish: bool(dish["Retention code"].any()))
    codes, figures = zip(*_dishes(cooked, published, factors), strict=True)
    truth = published.loc[list(codes)]
    truth = truth.where(truth >= truth.where(truth > 0).median() / 4)  # Rounding swamps a trace.
    print(f"FNDDS: {len(codes)} of the {cooked['Food code'].nunique()} dishes with a retention code. Error in percent:")
    summary = {"dishes": truth.count()}
    for place, name in enumerate(("no losses", "Ladle", "USDA's codes")):
        error = 100 * (np.array(figures)[:, place] / truth - 1)
        summary |= {f"{name}: median": error.abs().median(), f"{name}: mean": error.abs().mean()}
        if name == "Ladle":
            summary["% over 5 too low"] = 100 * (error < -5).sum() / error.count()
    print(pd.DataFrame(summary).round(1).to_string())


def _dishes(parts: pd.DataFrame, published: pd.DataFrame, factors: pd.DataFrame) -> Iterator[tuple[int, np.ndarray]]:
    """100 g of each dish with no losses, with ours, and with the codes that FNDDS itself applied."""
    parts = parts.assign(usda=parts["Ingredient code"].map("{:05d}".format), grams=parts["Ingredient weight (g)"])
    words = _vocabulary(set(parts["usda"]) & set(usda.foods()))
    foods = {topic.usda: topic.name for topic in reversed(list(words.values()))}
    wanted = [NUTRIENTS.index(name) for name in COLUMNS]
    for code, dish in parts.groupby("Food code"):
        plain, made = dish[dish["usda"].isin(foods)], dish[~dish["usda"].isin(foods)]
        if plain.empty or not made["Ingredient code"].isin(published.index).all():
            continue  # It has an ingredient that is newer than SR28.
        ready = published.loc[made["Ingredient code"]].to_numpy() * made[["grams"]].to_numpy() / 100
        in_100_g = np.nan_to_num([usda.foods()[number].figures[wanted] for number in plain["usda"]])
        raw = in_100_g * plain[["grams"]].to_numpy() / 100
        kept = factors.reindex([*plain["Retention code"], *made["Retention code"]]).fillna(1).to_numpy()
        recipe = _recipe(dish["Main food description"].iloc[0], plain["usda"].map(foods), plain["grams"])
        totals = (
            nutrients(replace(recipe, steps=()), words)[wanted] + ready.sum(axis=0),
            nutrients(recipe, words)[wanted] + ready.sum(axis=0),
            (np.vstack([raw, ready]) * kept).sum(axis=0),
        )
        cooked_g = dish["grams"].sum() * (1 + dish["Moisture change (%)"].iloc[0] / 100)
        yield int(str(code)), 100 * np.array(totals) / cooked_g


def _vocabulary(numbers: set[str]) -> Vocabulary:
    """Ours, with an entry of no kind for each SR28 food that it lacks."""
    lacking = sorted(numbers - {topic.usda for topic in vocabulary().values()})
    letters = str.maketrans("0123456789", "bcdfghjklm")
    return Vocabulary(
        [*vocabulary().values(), *(Topic(name=f"x{each.translate(letters)}", usda=each) for each in lacking)]
    )


def _recipe(description: str, foods: pd.Series, grams: pd.Series) -> Recipe:
    # FNDDS gives edible weights, so the lines are not by weight as bought.
    lines = tuple(
        Ingredient(Fraction(1), "", food, "", food, weight) for food, weight in zip(foods, grams, strict=True)
    )
    step = next(step for pattern, step in STEPS.items() if re.search(pattern, description.lower()))
    return Recipe("", description, "", (), 1, 1, "easy", lines, (step.format(", ".join(foods)),))


if __name__ == "__main__":
    main(Path(sys.argv[1]), tuning="--tuning" in sys.argv)
