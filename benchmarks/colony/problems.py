"""The people, and the two problems that each of them poses on CoFID."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path

import numpy as np

from engine.colony import Problem, Repeats, Slot, Total
from engine.food.tables import Food, merged
from engine.health.chart import Body, Chart
from engine.health.regimen import regimen
from engine.health.targets import Target
from engine.importers.foods import read_foods
from engine.staples.choosing import problem_for
from engine.staples.imported import staples_from

TODAY = date(2027, 1, 1)
FOODS = 12
HUNDREDS_OF_GRAMS = 1.5

# The paper does not name its 26. These have a reference intake and a column in CoFID, less vitamin K (known for a
# tenth of the foods), manganese and pantothenic acid (which have no RDA).
NUTRIENTS = [
    *("energy_kcal", "protein_g", "fat_g", "saturated_fat_g", "carbohydrate_g", "sugars_g", "fibre_g", "sodium_mg"),
    *("potassium_mg", "phosphorus_mg", "calcium_mg", "magnesium_mg", "iron_mg", "zinc_mg", "copper_mg", "selenium_ug"),
    *("vitamin_a_ug", "vitamin_c_mg", "vitamin_d_ug", "vitamin_e_mg", "thiamin_mg", "riboflavin_mg", "niacin_mg"),
    *("vitamin_b6_mg", "folate_ug", "vitamin_b12_ug"),
]


def _chart(sex: str, age: int, height_cm: int, weight_kg: int, *conditions: str) -> Chart:
    born = TODAY.replace(year=TODAY.year - age)
    body = Body(born=born, sex=sex, height_cm=height_cm, weight_kg=weight_kg, activity="light")
    return Chart(body=body, conditions=conditions)


REPORTED = {
    "healthy": _chart("male", 35, 178, 76),
    "iron deficiency": _chart("female", 30, 165, 62, "iron deficiency"),
    "kidney disease": _chart("male", 65, 175, 80, "kidney disease"),
    "diabetes": _chart("female", 58, 162, 78, "type 2 diabetes"),
    "hypertension": _chart("male", 52, 176, 86, "hypertension"),
}
TUNING = {
    "student": _chart("female", 21, 170, 58),
    "pregnancy": _chart("female", 33, 168, 70, "pregnancy"),
    "dialysis": _chart("female", 70, 160, 66, "dialysis"),
    "kidneys and heart": _chart("female", 74, 158, 60, "kidney disease", "heart disease"),
    "diabetes and pressure": _chart("male", 45, 183, 98, "type 2 diabetes", "hypertension"),
    "osteoporosis": _chart("male", 80, 170, 64, "osteoporosis"),
}


def cofid(data: Path) -> list[Food]:
    read = (each for path in sorted(data.glob("foods/cofid_*")) for each in read_foods(path.name, path.read_bytes()))
    return merged(each for each in read if isinstance(each, Food))


def plain(foods: Sequence[Food], people: Mapping[str, Chart]) -> dict[str, Problem]:
    """Any twelve foods of 150 g, an unknown figure counting as none. The error is the mean square of relative error."""
    amounts = HUNDREDS_OF_GRAMS * np.array([[food.nutrients.get(name, 0) for name in NUTRIENTS] for food in foods])
    problems = {}
    for name, chart in people.items():
        own, usual = regimen(chart, TODAY).targets, regimen(Chart(body=chart.body), TODAY).targets
        vector = [_point(own[nutrient]) or _point(usual[nutrient]) for nutrient in NUTRIENTS]
        weights = 1 / (np.array(vector) * np.sqrt(len(vector)))
        totals = [Total(k, point, point, weights[k], weights[k]) for k, point in enumerate(vector)]
        everything = np.arange(len(foods))
        problems[name] = Problem(amounts, [Slot(everything)] * FOODS, totals, [Repeats(everything)], squared=True)
    return problems


def edible(foods: Sequence[Food], people: Mapping[str, Chart]) -> dict[str, Problem]:
    """What the chat asks of the colony for "which foods should I eat?"."""
    staples = staples_from(foods)
    regimens = {name: regimen(chart, TODAY) for name, chart in people.items()}
    return {name: problem_for(staples, each.targets, each.requirements) for name, each in regimens.items()}


def _point(target: Target) -> float | None:
    """The paper has one figure for each nutrient: here the middle of the band, or its only end."""
    low = target.aim or (target.floor and target.floor.daily)
    high = target.ease or (None if low else target.ceiling and target.ceiling.daily)
    return (low + high) / 2 if low and high else low or high
