"""Adapting a recipe for everyone at the table."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from types import MappingProxyType

from engine.advice.search import Search
from engine.asks import Follows, Term, Without
from engine.food.catalogue import Catalogue
from engine.food.diets import DIETS
from engine.food.recipes import Recipe
from engine.food.vocabulary import Vocabulary
from engine.requirements import Requirement, Strength
from engine.swaps.choosing import Plan
from engine.swaps.limits import lightened, limits_of
from engine.swaps.obstacles import Cause, Obstacle, Unadaptable
from engine.swaps.roles import Dish, dish_of, held_by
from engine.swaps.screen import Ban, Screen, alone
from engine.swaps.suggestions import without_suggestions
from engine.swaps.swap import Swap
from engine.swaps.version import Version, served


def adapt(
    recipe: Recipe,
    requirements: Sequence[Requirement],
    vocabulary: Vocabulary,
    *,
    instead: Mapping[str, str] = MappingProxyType({}),
    lacking: Collection[str] = (),
    omit: bool = False,
) -> Version | Unadaptable:
    """A version that meets every requirement about food, or what stands in the way.

    `instead` holds the person's own choices, from the old food to the new. `lacking` is what they have run out of,
    and with `omit` it is left out where the dish can do without.
    """
    dish = dish_of(recipe, vocabulary)
    constraints = [each for each in requirements if _is_about_food(each, vocabulary)]
    if unread := tuple(_unread(recipe, constraints)):
        return Unadaptable(recipe=recipe.id, obstacles=unread)

    def plan(bans: tuple[Ban, ...]) -> Plan:
        return Plan(dish, Screen(requirements, vocabulary, (*lacking, *instead), bans), instead, omit=omit)

    first, refusals = plan(()), []
    plans = [plan(bans) if bans else first for bans in _sides(first, constraints)]
    for each in sorted(plans, key=lambda each: each.share_swapped):
        outcome = each.obstacles or _finished(each, constraints)
        if isinstance(outcome, Version):
            return outcome
        refusals.append(outcome)
    return Unadaptable(recipe=recipe.id, obstacles=refusals[0])


def _is_about_food(requirement: Requirement, vocabulary: Vocabulary) -> bool:
    """Someone who asks to adapt a dish has chosen it, so "no soup" and "no oven" are not held against it."""
    match requirement.ask:
        case _ if requirement.strength is Strength.WISH:
            return False
        case Without(term=term):
            return requirement.binding or vocabulary.facet(vocabulary.current(term.topic)) == "food"
        case ask:
            return isinstance(ask, Follows) or bool(limits_of(requirement))


def _sides(plan: Plan, constraints: Sequence[Requirement]) -> Iterator[tuple[Ban, ...]]:
    """Of two foods that a diet keeps apart and the plan brings together, either may go."""
    held = held_by(plan.foods, plan.dish.vocabulary)
    pairs = {
        pair: [(Without(term=Term.of(topic)), each) for topic in reversed(pair)]
        for each in constraints
        if isinstance(each.ask, Follows)
        for pair in DIETS[each.ask.diet].apart
        if held.issuperset(pair)
    }
    return product(*pairs.values())


def _unread(recipe: Recipe, constraints: Sequence[Requirement]) -> Iterator[Obstacle]:
    if binding := next((each for each in constraints if each.binding), None):
        unread = (place for place, line in enumerate(recipe.ingredients) if line.food is None)
        yield from (Obstacle(cause=Cause.NOT_UNDERSTOOD, line=place, requirement=binding) for place in unread)


def _finished(plan: Plan, constraints: Sequence[Requirement]) -> Version | tuple[Obstacle, ...]:
    """Whatever was planned, it is the finished recipe that has to pass."""
    version, search = _tried(plan, {line: swaps[0] for line, swaps in plan.choices.items()}, constraints)
    limits = [limit for each in constraints for limit in limits_of(each)]
    if not all(limit.allows(search.catalogue)[0] for limit in limits):
        swaps = lightened(plan.dish, plan.choices, search.catalogue, limits, plan.screen)
        version, search = _tried(plan, swaps, constraints)
    return tuple(_obstacle(plan.dish, search.catalogue, broken) for broken in search.broken_by(0)) or version


def _tried(plan: Plan, swaps: Mapping[int, Swap], constraints: Sequence[Requirement]) -> tuple[Version, Search]:
    dish = plan.dish
    version = Version(recipe=dish.recipe.id, swaps=tuple(swaps[line] for line in sorted(swaps)), extras=_extras(plan))
    return version, Search(served(version, dish.recipe, dish.vocabulary), constraints)


def _extras(plan: Plan) -> tuple[str, ...]:
    """The foods that have to go, and that the steps name only to suggest them."""
    recipe, screen = plan.dish.recipe, plan.screen
    unwanted = (food for food in recipe.mentioned if screen.broken_by(food) or screen.lacks(food))
    return tuple(food for food in unwanted if without_suggestions(recipe, [food], plan.dish.vocabulary) != recipe)


def _obstacle(dish: Dish, finished: Catalogue, broken: Requirement) -> Obstacle:
    """Why a finished recipe still fails, though every food on its lines has passed."""
    if not all(limit.allows(finished)[0] for limit in limits_of(broken)):
        return Obstacle(cause=Cause.OUT_OF_REACH, requirement=broken)
    screen = Screen([broken], dish.vocabulary)
    if food := next(filter(screen.broken_by, finished.recipes[0].mentioned), None):
        return Obstacle(cause=Cause.NO_STAND_IN, food=food, requirement=broken)
    if isinstance(broken.ask, Without):  # a word that the vocabulary lacks
        allowed = broken.ask.allows(alone(dish.recipe.ingredients, dish.vocabulary))
        for place, line in enumerate(dish.recipe.ingredients):
            if not allowed[place] and not (line.food and screen.broken_by(line.food)):
                return Obstacle(cause=Cause.NO_STAND_IN, line=place, food=line.food, requirement=broken)
    return Obstacle(cause=Cause.ESSENTIAL, requirement=broken)
