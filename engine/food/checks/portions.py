"""Whether one serving is something that a person would sit down to."""

import math
from collections.abc import Iterator

from engine.food.checks.standards import STANDARDS
from engine.food.recipes import Recipe


def portion_faults(recipe: Recipe, figures: dict[str, float]) -> Iterator[str]:
    for name in STANDARDS.always_known:
        if math.isnan(figures[name]):
            yield f"a main ingredient's USDA food lacks {name}"

    usual = next((each for meal, each in STANDARDS.servings.items() if meal in recipe.tags), STANDARDS.other_serving)
    grams = round(sum(line.grams or 0 for line in recipe.ingredients) / recipe.servings)
    for amount, unit, (least, most) in ((figures["energy_kcal"], "kcal", usual.kcal), (grams, "g", usual.grams)):
        if not least <= amount <= most:
            yield f"{amount:g} {unit} a serving is outside {least} to {most}"

    if figures["sodium_mg"] > STANDARDS.most_sodium_mg:
        yield f"{figures['sodium_mg']:g} mg of sodium a serving is over {STANDARDS.most_sodium_mg}"
