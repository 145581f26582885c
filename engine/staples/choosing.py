"""A day's set of single foods and portions that meets someone's targets."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.colony import Problem, Repeats, Slot, solve
from engine.food.catalogue import Column
from engine.food.measures import AMOUNTS
from engine.food.shelves import Rows
from engine.health.targets import ENERGY, Targets, furthest
from engine.requirements import Requirement
from engine.staples.bands import totals_for, with_diets
from engine.staples.offers import Helping, Offers
from engine.staples.pantry import Staples
from engine.staples.table import day
from engine.staples.weights import Weights, daily_limit, total_weight, weights_of

# Costs for one food. Missing an ordinary vitamin's aim by a tenth costs 0.1.
FOOD_COST = 0.05  # a shorter list is easier to follow
ODD_PORTION_COST = 0.04  # for each factor of e from the ordinary one
UNUSUAL_COST = 0.08
LESSER_COST = 0.06
UNWANTED_COST = 0.3
LIKED_GAIN = 0.06
NEEDED_GAIN, LIMITED_COST = 0.15, 0.3  # for each unit of equation 6
HEAVY_COST = 0.3  # at a weight of -1: a day that keeps its limit should still not hold what they are warned of
THIN_COST = 0.5  # to someone who needs energy and has little appetite
CHANCE_COST = 0.2  # the most that a seed adds

ALL_BUT_THE_HEAVIEST = 0.65  # of a group
LOW_CARBOHYDRATE_G = 130  # the RDA; under it, a day has no room for both starch and fruit


@dataclass(frozen=True)
class FoodSet:
    helpings: tuple[Helping, ...]  # in the order of the day's groups
    totals: dict[str, float]  # of the figures that are known
    short: tuple[str, ...]  # the nutrients well under their aim, the furthest first
    over: tuple[str, ...]  # those well above their ease, likewise
    unknown: tuple[str, ...]  # those with a target for which some food has no figure


def choose_foods(
    staples: Staples,
    targets: Targets,
    requirements: Sequence[Requirement],
    *,
    seed: int = 0,
    age_years: float | None = None,
) -> FoodSet | None:
    """None if no day's food was found within the bounds. Each seed gives other foods. No age means an adult's."""
    offers = Offers(staples, with_diets(targets, requirements), requirements, age_years)
    rows, problem = _posed(offers, weights_of(offers.targets, requirements), seed)
    if not (problem and (solution := solve(problem, seed=seed))):
        return None
    chosen = sorted(int(rows[choice]) for choice in solution.choices if choice is not None)
    weights = weights_of(targets, requirements)
    return _food_set([offers.helping(row, weights) for row in chosen], offers.targets)


def problem_for(
    staples: Staples,
    targets: Targets,
    requirements: Sequence[Requirement],
    *,
    seed: int = 0,
    age_years: float | None = None,
) -> Problem | None:
    """What `choose_foods` asks of the colony. None if an essential group has too few foods that they may have."""
    offers = Offers(staples, with_diets(targets, requirements), requirements, age_years)
    return _posed(offers, weights_of(offers.targets, requirements), seed)[1]


def _posed(offers: Offers, weights: Weights, seed: int) -> tuple[Rows, Problem | None]:
    """The problem, and the row that each of its options stands for."""
    staples = offers.staples
    rows = np.flatnonzero(offers.fits & offers.suited & staples.eaten)
    if not (slots := _slots(offers, rows)):
        return rows, None
    columns, totals = totals_for(staples, offers.targets, weights, offers.kcal)
    costs = _costs(offers, weights, seed)
    amounts = np.reshape(columns, (len(columns), len(costs))).T[rows]
    return rows, Problem(amounts, slots, totals, [Repeats(staples.families[rows])], costs[rows])


def _slots(offers: Offers, rows: Rows) -> list[Slot]:
    low_carbohydrate = daily_limit("carbohydrate_g", offers.targets) < LOW_CARBOHYDRATE_G
    slots = []
    for name, group in day().groups.items():
        options = np.flatnonzero(offers.staples.in_group[name][rows])
        families = len(np.unique(offers.staples.families[rows[options]]))
        if group.essential and not families:
            return []
        fewest, most = group.foods
        fewest = 0 if group.starchy and low_carbohydrate else fewest
        most += sum(offers.kcal >= kcal for kcal in group.more_from)
        slots += [Slot(options, optional=place >= fewest) for place in range(min(most, families))]
    return slots


def _costs(offers: Offers, weights: Weights, seed: int) -> Column:
    staples, liked = offers.staples, offers.liked()
    chance = np.random.default_rng(seed).random(len(staples)) if seed else np.zeros(len(staples))
    needed = {name: weight for name, weight in weights.items() if weight > 0 and name != ENERGY}
    limited = {name: weight for name, weight in weights.items() if weight < 0 and name != ENERGY}
    costs: Column = (
        FOOD_COST
        + ODD_PORTION_COST * offers.oddness
        + UNUSUAL_COST * staples.unusual * ~liked
        + LESSER_COST * staples.lesser
        + UNWANTED_COST * offers.unwanted()
        - LIKED_GAIN * liked
        - NEEDED_GAIN * total_weight(staples, offers.targets, needed)
        - LIMITED_COST * total_weight(staples, offers.targets, limited)
        + THIN_COST * max(weights.get(ENERGY, 0), 0) * offers.thinness()
        + CHANCE_COST * staples.column(chance)
    )
    for name, weight in limited.items():
        costs -= HEAVY_COST * weight * ~offers.lighter(name, ALL_BUT_THE_HEAVIEST)
    return costs


def _food_set(helpings: list[Helping], targets: Targets) -> FoodSet:
    order = list(day().groups)
    totals = {name: sum(each.nutrients.get(name, 0) for each in helpings) for name in AMOUNTS}
    unknown = [name for name in targets if any(name not in each.nutrients for each in helpings)]
    under = {name: 1 - totals[name] / each.aim for name, each in targets.items() if each.aim and name not in unknown}
    above = {name: totals[name] / each.ease - 1 for name, each in targets.items() if each.ease}
    return FoodSet(
        helpings=tuple(sorted(helpings, key=lambda each: order.index(each.group))),
        totals={name: total for name, total in totals.items() if any(name in each.nutrients for each in helpings)},
        short=furthest(under),
        over=furthest(above),
        unknown=tuple(unknown),
    )
