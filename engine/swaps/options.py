"""The swaps that the rules allow for a line, best first."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice

from engine.food import usda
from engine.food.ingredients import Ingredient
from engine.food.vocabulary import Topic, Vocabulary
from engine.swaps.doneness import check_for
from engine.swaps.roles import Dish
from engine.swaps.screen import Screen
from engine.swaps.swap import Swap
from engine.swaps.table import RULES, Option, Rule

MOST_SIBLINGS = 3
SAME_STATE_WATER_G = 15  # in 100 g: dried beans are not tinned ones
SAME_STATE_SODIUM_MG = 300  # and salt cod is not cod

FOR_ANY_FOOD = [rule for rule in RULES if not rule.for_]


def nearness(rule: Rule, food: str, vocabulary: Vocabulary) -> int:
    """Higher for cod's rules than for white fish's, and 0 for a rule that is not for this food."""
    return max((len(vocabulary.kinds(kind)) for kind in rule.for_ & vocabulary.kinds(food)), default=0)


def nearest_first(rules: Iterable[Rule], food: str, vocabulary: Vocabulary) -> list[Rule]:
    kinds = vocabulary.kinds(food)
    fitting = (rule for rule in rules if not rule.for_.isdisjoint(kinds))
    return sorted(fitting, key=lambda rule: -nearness(rule, food, vocabulary))


@cache
def rules_for(food: str, vocabulary: Vocabulary) -> list[Rule]:
    return nearest_first(RULES, food, vocabulary)


def rules_in_force(dish: Dish, line: int) -> list[Rule]:
    rules, kind = [], dish.recipe.ingredients[line].food
    while kind and (rule := dish.rule(line, rules_for(kind, dish.vocabulary))):
        rules.append(rule)
        kind = rule.then
    if any(rule.essential for rule in rules):
        return rules
    return rules + [rule for rule in FOR_ANY_FOOD if dish.follows(line, rule)]


def swaps_in(dish: Dish, line: int, screen: Screen) -> list[Swap]:
    """The line's own alternative comes first: the oil of "butter or oil"."""
    old = dish.recipe.ingredients[line]
    listed = swaps_by(rules_in_force(dish, line), line, old.food or "", screen)
    swaps = [swap if swap.food else _rest_of(old, swap, screen) for swap in listed if _suits(dish, swap)]
    return sorted(swaps, key=lambda swap: swap.food not in old.others)


def _suits(dish: Dish, swap: Swap) -> bool:
    """A food that the dish is named after is never just left out, and nothing raw goes where no step cooks it."""
    if swap.food is None:
        return not dish.is_named_after(swap.line)
    is_left_raw = check_for(swap.food, dish.vocabulary) and not check_for(swap.was, dish.vocabulary)
    return swap.food != swap.was and not is_left_raw


def _rest_of(old: Ingredient, omission: Swap, screen: Screen) -> Swap:
    """Without its salt, "salt and pepper to taste" keeps its pepper."""
    rest = (food for food in old.others if old.amount is None and screen.vocabulary[food].usda and screen.offers(food))
    return next((Swap(line=omission.line, was=omission.was, food=food) for food in rest), omission)


def swaps_by(rules: Sequence[Rule], line: int, was: str, screen: Screen) -> Iterator[Swap]:
    for rule in rules:
        for option in rule.use:
            details = option.model_dump(exclude={"food", "like"})
            for food in _foods(option, was, screen):
                yield Swap(line=line, was=was, food=food, role=rule.role, **details)


def _foods(option: Option, was: str, screen: Screen) -> Iterator[str | None]:
    if not option.ratio:
        yield None
    elif option.like:
        yield from islice(filter(screen.offers, _siblings(was, option.like, screen.vocabulary)), MOST_SIBLINGS)
    elif option.food is None or screen.offers(option.food):
        yield option.food or was


@cache
def _siblings(food: str, kind: str, vocabulary: Vocabulary) -> list[str]:
    """Plain foods of that kind in the same state; those that bring the fewest allergens first."""
    own = vocabulary[food]
    plain = (other for other in vocabulary.values() if kind in other.kinds and other.usda and not other.label)
    alike = [other.name for other in plain if other.name not in vocabulary.kinds(food) and _same_state(own, other)]
    return sorted(alike, key=lambda other: len(vocabulary.allergens_in(other) - vocabulary.allergens_in(food)))


def _same_state(one: Topic, other: Topic) -> bool:
    if not (one.usda and other.usda):
        return True
    (water, sodium), (other_water, other_sodium) = _state(one.usda), _state(other.usda)
    return abs(water - other_water) <= SAME_STATE_WATER_G and other_sodium - sodium <= SAME_STATE_SODIUM_MG


@cache
def _state(number: str) -> tuple[float, float]:
    return usda.foods()[number]["water_g"], usda.foods()[number]["sodium_mg"]
