"""A recipe's lines in metric or US measures."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import ceil

from engine.food.ingredients import Ingredient
from engine.food.lines.phrasing import MEASURES as UNITS
from engine.food.recipes import Recipe
from engine.food.scaling import METRIC, Quantity
from engine.shopping.amounts import Measures, rounded, volume, weight

FOREIGN: dict[Measures, tuple[str, ...]] = {"us": METRIC, "metric": ("oz", "lb", "fl oz", "pint", "quart", "gallon")}


@lru_cache(512)  # a plan is shown again after each change, and scaling is most of the work
def as_cooked(recipe: Recipe, servings: float, measures: Measures) -> Recipe:
    """With its lines in the amounts that the shopping list has."""
    if recipe.servings_known:
        factor = Fraction(servings).limit_denominator(100) / recipe.servings
        lines = tuple(line.scaled(factor) for line in recipe.ingredients)
        recipe = replace(recipe, servings=ceil(servings), ingredients=lines)
    return in_measures(recipe, measures)


def in_measures(recipe: Recipe, measures: Measures) -> Recipe:
    """For showing only, after any scaling. Spoons and cups stay, and so do the steps."""
    return replace(recipe, ingredients=tuple(_line(line, measures) for line in recipe.ingredients))


def _line(line: Ingredient, measures: Measures) -> Ingredient:
    units = {part.unit for part in line.parts if isinstance(part, Quantity)}
    if units & {*FOREIGN["us"]} and units & {*FOREIGN["metric"]}:  # it gives both already
        return line
    parts = (_converted(part, measures) if isinstance(part, Quantity) else part for part in line.parts)
    return replace(line, wording=tuple(parts))


def _converted(quantity: Quantity, measures: Measures) -> Quantity:
    if quantity.unit not in FOREIGN[measures] or not quantity.written:
        return quantity
    unit = UNITS[quantity.unit]
    worded, size = (weight, unit.g) if unit.g else (volume, unit.ml or 0)
    ends = (float(end) * size for end in (quantity.amount, quantity.up_to) if end)
    written = " to ".join(worded(rounded(end) if measures == "metric" else end, measures) for end in ends)
    return replace(quantity, written=written + quantity.joint)
