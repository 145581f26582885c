"""What a list of ingredients cannot promise."""

from actions.turn import Turn
from actions.wording import listed, words
from engine.advice.meals import Meal
from engine.asks import Follows, Without
from engine.food.diets import DIETS
from engine.food.vocabulary import vocabulary


def allergen_line(meal: Meal) -> str:
    return words("meals.allergens", allergens=listed(meal.allergens)) if meal.allergens else words("meals.no_allergens")


def cautions(turn: Turn, meals: list[Meal]) -> str:
    asks = [each.ask for each in turn.requirements if each.binding]
    allergic = any(isinstance(ask, Without) for ask in asks) or any(
        isinstance(ask, Follows) and ask.diet.endswith("-free") for ask in asks
    )
    labels = [label for meal in meals for label in meal.labels]
    unknown = [ask.term.said for ask in asks if isinstance(ask, Without) and ask.term.topic not in vocabulary()]
    lines = [words("meals.check_labels", labels=listed(labels))] if labels and allergic else []
    lines += [words("meals.unknown_allergen", foods=listed(unknown))] if unknown else []
    notes = [(ask.diet, DIETS[ask.diet].note) for ask in asks if isinstance(ask, Follows)]
    lines += [words("meals.diet_note", diet=diet, note=note) for diet, note in notes if note]
    return " ".join(dict.fromkeys(lines))
