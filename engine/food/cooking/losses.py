"""The nutrients in a gram of food once it is cooked."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.food import usda
from engine.food.cooking.rules import RULES, Method, Nature
from engine.food.measures import NUTRIENTS

Amounts = NDArray[np.float64]  # in the order of NUTRIENTS

ENERGY, FAT, ALCOHOL = map(NUTRIENTS.index, ("energy_kcal", "fat_g", "alcohol_g"))
FATS = [index for index, name in enumerate(NUTRIENTS) if name.endswith("fat_g")]
KCAL_IN_A_GRAM = {FAT: 9.0, ALCOHOL: 6.93}  # as SR28 counts them


def retention(family: str | None, method: Method) -> dict[str, float]:
    """The share that is left of each vitamin and mineral of which some is lost."""
    if family is None or method == "raw":
        return {}
    rows = RULES.retention[family]
    percents = dict(zip(RULES.vitamins, rows.get(method, rows["cooked"]), strict=True))
    if method == "drained" and method in rows:
        percents |= RULES.minerals_when_drained
    return {nutrient: percent / 100 for nutrient, percent in percents.items()}


def alcohol_left(minutes: float) -> float:
    return float(np.interp(minutes, list(RULES.alcohol), list(RULES.alcohol.values()))) / 100


@cache
def in_a_gram(nature: Nature, method: Method, fat_drained: bool, minutes: float) -> Amounts:
    """For a gram as it was weighed before cooking. The minutes of heat matter only to alcohol."""
    raw = _raw(nature)
    amounts = raw.copy()
    for nutrient, share in retention(None if nature.cooked else nature.family, method).items():
        amounts[NUTRIENTS.index(nutrient)] *= share
    if fat_drained:
        amounts[FATS] *= nature.fat_kept
    if nature.alcoholic and method != "raw":
        amounts[ALCOHOL] *= alcohol_left(minutes)
    lost_kcal = sum(kcal * np.nan_to_num(raw[index] - amounts[index]) for index, kcal in KCAL_IN_A_GRAM.items())
    amounts[ENERGY] = max(raw[ENERGY] - lost_kcal, 0)
    return amounts


@cache
def _raw(nature: Nature) -> Amounts:
    return np.array([amount / 100 for amount in usda.in_100_g(nature.usda, dict(nature.differs)).values()])
