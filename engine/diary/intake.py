"""Whether someone has been eating too little, and which meals give most for a small appetite."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np

from engine.datafiles import Record, read
from engine.diary.days import MAIN_MEALS, total
from engine.diary.entries import Entry
from engine.diary.served import as_served
from engine.folders import DATA
from engine.food.catalogue import Catalogue, Mask
from engine.health.targets import ENERGY
from engine.leftovers.estimates import UNTOUCHED

DENSEST_SHARE, FEWEST_DENSE = 0.2, 6  # of the meals that fit
SMALLEST_MEAL_KCAL = 350

_MASS = ("water_g", "protein_g", "fat_g", "carbohydrate_g")

Sign = Literal["served", "needed"]  # what a share is of


class Thresholds(Record):
    """The fields are described in the file."""

    within_days: int
    least_days: int
    low_share: float
    grave_share: float
    enough_share: float
    rest_days: int
    no_meals_with: frozenset[str]


@cache
def thresholds() -> Thresholds:
    return read(DATA / "diary" / "intake.yml", Thresholds)


class Intake(NamedTuple):
    share: float
    of: Sign


class LowIntake(NamedTuple):
    days: int
    of: Sign
    is_grave: bool


def low_intake(entries: Iterable[Entry], need_kcal: float | None, *, is_dieting: bool) -> LowIntake | None:
    """Of a week's entries in order. Most of the days that can be judged must be low, and the latest among them."""
    limits, days = thresholds(), ([*some] for _, some in groupby(entries, lambda each: each.day))
    judged = [intake for each in days if (intake := _intake(each, need_kcal, is_dieting))]
    low = [each for each in judged if each.share <= limits.low_share]
    if len(low) < limits.least_days or 2 * len(low) <= len(judged) or judged[-1] not in low:
        return None
    is_grave = all(each.share <= limits.grave_share for each in judged[-limits.least_days :])
    return LowIntake(len(low), "served" if all(each.of == "served" for each in low) else "needed", is_grave)


def _intake(day: Sequence[Entry], need_kcal: float | None, is_dieting: bool) -> Intake | None:
    """None if the day tells nothing, as one that is half logged does not. Someone on a diet may mean to leave food."""
    energy, foods = total(day, ENERGY), [each for each in day if each.kind != "exercise" and each.meal in MAIN_MEALS]
    meals = [dishes for meal in MAIN_MEALS if (dishes := [each for each in foods if each.meal == meal])]
    if need_kcal and energy.value >= thresholds().enough_share * need_kcal:
        return Intake(energy.value / need_kcal, "needed")
    found = []
    if not is_dieting and any(each.left is not None for each in foods):
        found.append(Intake(round(fmean(map(_eaten_share, meals)), 2), "served"))
    if need_kcal and len(meals) == len(MAIN_MEALS) and not energy.unknown and all(each.item for each in foods):
        found.append(Intake(energy.value / need_kcal, "needed"))
    return min(found, default=None)


def _eaten_share(meal: Sequence[Entry]) -> float:
    """By energy, where all of it is known. A food of which nothing was said was eaten."""
    served = [as_served(each).energy_kcal for each in meal]
    weights = np.array(served, float) if None not in served and any(served) else None
    return 1 - float(np.average([each.left or 0 for each in meal], weights=weights)) / UNTOUCHED


def energy_dense(catalogue: Catalogue, fits: Mask) -> Mask:
    """Those of the main meals that fit which have most energy for their weight."""
    kcal, grams = catalogue.measures[ENERGY], np.sum([catalogue.measures[each] for each in _MASS], axis=0)
    is_a_meal = (catalogue.tagged("lunch") | catalogue.tagged("dinner")) & (kcal >= SMALLEST_MEAL_KCAL)
    rows = np.flatnonzero(fits & is_a_meal & (grams > 0))
    densest = rows[np.argsort(-kcal[rows] / grams[rows])][: max(round(DENSEST_SHARE * len(rows)), FEWEST_DENSE)]
    return catalogue.mask(densest.tolist())
