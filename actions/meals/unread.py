"""The caution for a meal with lines that could not be read."""

from actions.wording import quoted, words
from engine.advice.meals import Meal


def unread_caution(meal: Meal) -> str:
    """Empty if all were read."""
    name = "meals.some_allergens" if meal.allergens else "meals.unknown_allergens"
    lines = [line.text for line in meal.recipe.unknown]
    return words(name, allergens=", ".join(meal.allergens), lines=quoted(lines)) if lines else ""
