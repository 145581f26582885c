"""Why a recipe suits the requirements or does not, in their terms and its own numbers."""

from dataclasses import dataclass

import numpy as np

from engine.advice.critiques import GAINS
from engine.advice.search import Search
from engine.asks import Leans, Limit, Resembles, With
from engine.food.catalogue import Catalogue
from engine.food.ingredients import Ingredient
from engine.food.measures import MEASURES
from engine.requirements import Requirement

NOTICEABLE = 0.25  # of a measure's span


@dataclass(frozen=True)
class Reason:
    requirement: Requirement
    met: bool
    value: float | None = None  # the recipe's own figure, where the requirement is about one
    ingredients: tuple[Ingredient, ...] = ()  # the lines that meet or break it
    unknown: tuple[Ingredient, ...] = ()  # the lines that might break it, since they were not understood
    mentioned: tuple[str, ...] = ()  # foods that break it, though only the steps name them


@dataclass(frozen=True)
class Difference:
    """How a recipe stands against another on one measure."""

    measure: str
    value: float
    other_value: float
    other: str  # its title


def reasons(search: Search, row: int) -> list[Reason]:
    return [reason(search, row, requirement) for requirement in search.requirements]


def reason(search: Search, row: int, requirement: Requirement) -> Reason:
    catalogue, ask, met = search.catalogue, requirement.ask, bool(search.masks[requirement][row])
    if isinstance(ask, Limit | Leans):
        value = float(catalogue.measures[ask.measure][row])
        if isinstance(ask, Leans):
            met = bool(ask.score(np.array(value)) > 0.5)
        return Reason(requirement, met, None if np.isnan(value) else value)
    vocabulary, recipe = catalogue.vocabulary, catalogue.recipes[row]
    if isinstance(ask, With):
        topics = {vocabulary.current(term.topic) for term in ask.any_of}
        lines = (line for line in recipe.ingredients if line.food and topics & vocabulary.kinds(line.food))
        return Reason(requirement, met, ingredients=tuple(lines))
    ruled_out = set() if met else set(ask.ruled_out(vocabulary))

    def breaks(food: str) -> bool:
        return not ruled_out.isdisjoint(vocabulary.traces(food))

    return Reason(
        requirement,
        met,
        ingredients=tuple(line for line in recipe.ingredients if any(map(breaks, line.foods))),
        unknown=tuple(recipe.unknown),
        mentioned=tuple(filter(breaks, recipe.mentioned)),
    )


def traded_away(search: Search, row: int, rivals: list[int]) -> Difference | None:
    """Where a recipe loses most: to the one that was critiqued, or else to those offered with it."""
    catalogue = search.catalogue
    critiqued = [each.ask.recipe for each in search.requirements if isinstance(each.ask, Resembles)]
    others = [catalogue.rows[recipe] for recipe in critiqued if recipe in catalogue.rows] or rivals
    losses = {
        (gain.measure, other): _loss(catalogue, gain, row, other) for gain in GAINS for other in others if other != row
    }
    noticeable = [pair for pair, loss in losses.items() if loss >= NOTICEABLE]
    if not noticeable:
        return None
    measure, other = max(noticeable, key=lambda pair: losses[pair])
    values = catalogue.measures[measure]
    return Difference(measure, float(values[row]), float(values[other]), catalogue.recipes[other].title)


def _loss(catalogue: Catalogue, gain: Leans, row: int, other: int) -> float:
    values = catalogue.measures[gain.measure]
    above = float(values[row] - values[other]) / MEASURES[gain.measure].span
    return above if gain.direction == "less" else -above
