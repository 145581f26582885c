"""A grain or a pulse as it is eaten. The vocabulary's figures are for it dry, as recipes weigh it."""

from math import isnan

from engine.food import usda
from engine.food.lookup import Helping
from engine.food.vocabulary import vocabulary
from engine.staples.table import listed

COOKED = "cooked "
DRY_CARBOHYDRATE_G = 50  # in 100 g

_SOLD_DRY = ("starches", "proteins")


def as_cooked(food: str, as_sold: Helping) -> Helping | None:
    """An ordinary portion of it, or else of the nearest kind that is listed."""
    kinds = vocabulary().kinds(food)
    akin = [
        each
        for each in listed()
        if each.group in _SOLD_DRY and each.name.startswith(COOKED)
        if each.entry.food in kinds or food in vocabulary().kinds(each.entry.food)
    ]
    if not akin or as_sold.nutrients.get("carbohydrate_g", 0) < DRY_CARBOHYDRATE_G:
        return None
    nearest = min(akin, key=lambda each: len(kinds ^ vocabulary().kinds(each.entry.food)))
    grams, figures = nearest.entry.portion.grams, usda.in_100_g(nearest.entry.usda, {})
    nutrients = {name: value * grams / 100 for name, value in figures.items() if not isnan(value)}
    return Helping("USDA", nearest.name, grams, weighed=True, nutrients=nutrients)
