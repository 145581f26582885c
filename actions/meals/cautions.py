"""What a list of ingredients cannot promise."""

from collections.abc import Sequence

from actions.meals.unread import unread_caution
from actions.turn import Turn
from actions.wording import listed, words
from engine.advice.meals import Meal
from engine.asks import Follows, Unspoken, Without
from engine.food.diets import DIETS
from engine.food.vocabulary import vocabulary
from engine.requirements import Requirement


def allergen_line(meal: Meal) -> str:
    if caution := unread_caution(meal):
        return caution
    return words("meals.allergens", allergens=listed(meal.allergens)) if meal.allergens else words("meals.no_allergens")


def minds_labels(requirements: Sequence[Requirement]) -> bool:
    return any(
        (isinstance(ask, Without) and ask.family)
        or (isinstance(ask, Follows) and ask.diet.endswith("-free"))
        or isinstance(ask, Unspoken)
        for ask in (each.ask for each in requirements)
    )


def cautions(turn: Turn, meals: list[Meal], *, labels_matter: bool = False) -> str:
    labels = [label for meal in meals for label in meal.labels]
    basis = words("meals.check_labels", labels=listed(labels)) if labels else words("contents.only_listed")
    return cautions_for(turn.requirements, basis, labels_matter=labels_matter)


def cautions_for(requirements: Sequence[Requirement], basis: str, *, labels_matter: bool = False) -> str:
    """`basis` is what to say of labels."""
    asks = [each.ask for each in requirements]
    diets = [ask.diet for ask in asks if isinstance(ask, Follows)]
    refusals = [ask for ask in asks if isinstance(ask, Without)]
    unknown = [ask.term.said for ask in refusals if ask.term.topic not in vocabulary() and " " not in ask.term.topic]
    lines = [basis] if labels_matter or minds_labels(requirements) else []
    lines += [words("meals.unknown_allergen", foods=listed(unknown))] if unknown else []
    lines += [words("meals.diet_note", diet=diet, note=DIETS[diet].note) for diet in diets if DIETS[diet].note]
    return " ".join(dict.fromkeys(lines))
