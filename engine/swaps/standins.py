"""What can be used instead of one food."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.food.ingredients import Ingredient
from engine.food.lines.weights import grams_in
from engine.food.recipes import Recipe
from engine.food.vocabulary import Topic, Vocabulary
from engine.requirements import Requirement
from engine.swaps.options import swaps_by, swaps_in
from engine.swaps.roles import Dish, rules_for
from engine.swaps.screen import Screen
from engine.swaps.swap import Swap, called, is_counted
from engine.swaps.table import ALWAYS, KITCHEN, RULES, Rule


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
    topic = vocabulary.find(food)
    if topic is None or topic.facet != "food":
        return []
    screen = Screen(requirements, vocabulary, lacking=[topic.name])
    lacked = [
        place
        for place, line in enumerate(recipe.ingredients if recipe else ())
        if line.food and screen.lacks(line.food)
    ]
    if recipe and lacked:
        dish = Dish(recipe, vocabulary)
        place = max(lacked, key=dish.share)
        old, swaps = recipe.ingredients[place], swaps_in(dish, place, screen)
    else:
        old, swaps = (
            _everyday(topic, vocabulary),
            list(swaps_by(_every_role(topic.name, vocabulary), 0, topic.name, screen)),
        )
    best: dict[str | None, Swap] = {}
    for swap in swaps:
        best.setdefault(swap.food, swap)
    return [
        StandIn(one.food, one.role, one.ratio, one.tip, old, one.reworded(old, vocabulary)) for one in best.values()
    ]


def _every_role(food: str, vocabulary: Vocabulary) -> list[Rule]:
    """The usual roles first, which need no cue. No rule is reached after one that always holds."""
    usual: list[Rule] = []
    special: list[Rule] = []
    for rule in rules_for(food, RULES, vocabulary):
        if rule.when != ALWAYS:
            special.insert(0, rule)
            continue
        usual += [rule, *(_every_role(rule.then, vocabulary) if rule.then else ())]
        if not rule.unless:
            break
    return usual + special


def _everyday(food: Topic, vocabulary: Vocabulary) -> Ingredient:
    kinds = vocabulary.kinds(food.name)
    units = [(each.amount, each.unit) for each in KITCHEN.everyday if each.for_ & kinds]
    units += [(1, "")] if is_counted(food, kinds) else []
    amount, unit = next(((amount, unit) for amount, unit in units if grams_in(unit, food)), (100, "g"))
    name = called(food.name) if unit else food.name
    return Ingredient(Fraction(amount), unit, name, "", food.name, amount * (grams_in(unit, food) or 0))
