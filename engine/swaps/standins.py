"""What can be used instead of one food."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.food.ingredients import Ingredient
from engine.food.lines.phrasing import FOOD_BY_LINE_NAME
from engine.food.lines.weights import grams_in
from engine.food.recipes import Recipe
from engine.food.vocabulary import Topic, Vocabulary
from engine.requirements import Requirement
from engine.swaps.options import nearness, rules_for, swaps_by, swaps_in
from engine.swaps.roles import dish_of
from engine.swaps.screen import Screen
from engine.swaps.swap import Swap, called, is_counted, plural
from engine.swaps.table import ALWAYS, KITCHEN, Rule


@dataclass(frozen=True)
class StandIn:
    food: str | None  # None for leaving it out
    role: str
    ratio: float
    tip: str
    old: Ingredient  # the recipe's line, or else an everyday amount of the food
    new: Ingredient | None  # what that line becomes


def stand_ins(
    food: str, requirements: Sequence[Requirement], vocabulary: Vocabulary, *, recipe: Recipe | None = None
) -> list[StandIn]:
    """The safe ones, best first: for its role in the recipe if that has the food, and else for each role in turn."""
    topic = vocabulary.find(FOOD_BY_LINE_NAME.get(food, food))
    if topic is None or topic.facet != "food":
        return []
    screen = Screen(requirements, vocabulary, lacking=[topic.name])
    lines = recipe.ingredients if recipe else ()
    lacked = [place for place, line in enumerate(lines) if line.food and screen.lacks(line.food)]
    if recipe and lacked:
        dish = dish_of(recipe, vocabulary)
        place = max(lacked, key=dish.share)
        old, swaps = lines[place], swaps_in(dish, place, screen)
    else:
        old, swaps = _everyday(topic, vocabulary), [*swaps_by(_roles(topic.name, vocabulary), 0, topic.name, screen)]
    best: dict[str | None, Swap] = {}
    for swap in swaps:
        best.setdefault(swap.food, swap)
    return [
        StandIn(one.food, one.role, one.ratio, one.tip, old, one.reworded(old, vocabulary)) for one in best.values()
    ]


def _roles(food: str, vocabulary: Vocabulary) -> list[Rule]:
    """The usual ones first, which need no cue. What is said of cheese is not said of ricotta, which has its own."""
    rules = rules_for(food, vocabulary)
    least = max((nearness(rule, food, vocabulary) for rule in rules if rule.when == ALWAYS), default=0)
    own = [rule for rule in rules if nearness(rule, food, vocabulary) >= least]
    wider = [each for rule in own if rule.then for each in _roles(rule.then, vocabulary)]
    return [
        *(rule for rule in own if rule.when == ALWAYS),
        *(rule for rule in own[::-1] if rule.when != ALWAYS),
        *wider,
    ]


def _everyday(food: Topic, vocabulary: Vocabulary) -> Ingredient:
    kinds = vocabulary.kinds(food.name)
    units = [(each.amount, each.unit) for each in KITCHEN.everyday if each.for_ & kinds]
    units += [(1, "")] if is_counted(food, kinds) else []
    amount, unit = next(((amount, unit) for amount, unit in units if grams_in(unit, food)), (100, "g"))
    name = called(food.name) if unit else plural(food.name) if amount > 1 else food.name
    return Ingredient(Fraction(amount), unit, name, "", food.name, amount * (grams_in(unit, food) or 0))
