"""A day's targets as the colony's totals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf

import numpy as np

from engine.asks import Follows
from engine.colony import Total
from engine.food.catalogue import Column
from engine.health.targets import ENERGY, Target, Targets
from engine.requirements import Requirement
from engine.staples.pantry import Staples
from engine.staples.table import day
from engine.staples.weights import Weights, daily_limit

WEIGHT_IMPORTANCE = 5  # added to a nutrient's importance by a weight of 1
DIET_WEIGHT = 1.0
MOSTLY = 0.5
NARROWEST_BAND = 1.25  # from an aim to plenty
EXTRA_PORTION_ERROR = 0.25
ENERGY_LEEWAY = 0.1  # a set that misses the band for energy by more is no day's food


def with_diets(targets: Targets, requirements: Sequence[Requirement]) -> Targets:
    """A diet's limits for a meal become the day's band. Floors and ceilings stay as they are."""
    targets = dict(targets)
    for limit in [limit for each in requirements if isinstance(each.ask, Follows) for limit in each.ask.limits]:
        target, daily = targets.get(limit.measure, Target()), limit.value * day().meals
        if limit.direction == "more":
            targets[limit.measure] = target.model_copy(update={"aim": max(daily, target.aim or 0)})
            continue
        band = {"aim": None, "ease": min(daily, target.ease or inf), "weight": -DIET_WEIGHT}
        targets[limit.measure] = target.model_copy(update=band)
        for name in day().gives_way.get(limit.measure, ()):
            if name in targets and targets[name].weight >= 0:
                targets[name] = targets[name].model_copy(update={"ease": None})
    return targets


def totals_for(staples: Staples, targets: Targets, weights: Weights, kcal: float) -> tuple[list[Column], list[Total]]:
    """The columns to add up, and a total for each."""
    sums = [
        each
        for name, target in targets.items()
        for each in _nutrient(staples, name, target, weights.get(name, 0), kcal)
    ]
    sums += _portions(staples, kcal)
    return [column for column, _ in sums], [replace(total, measure=place) for place, (_, total) in enumerate(sums)]


def _nutrient(
    staples: Staples, name: str, target: Target, weight: float, kcal: float
) -> Iterator[tuple[Column, Total]]:
    """One total; or where some food has no figure, two, since a need and a limit must each count it in their way."""
    total = total_for(name, target, weight, kcal)
    unknown = np.isnan(staples.catalogue.measures[name])
    if not unknown.any():
        yield staples.catalogue.measures[name], total
        return
    # Aiming at what most foods lack a figure for would only favour those that happen to have been analysed.
    if total.floor > 0 or (total.aim > 0 and unknown.mean() < MOSTLY):
        yield staples.at_least(name), replace(total, ease=total.ease if target.ease is None else inf, ceiling=inf)
    # A group without any figure is reported as unknown, and is never offered under a medical ceiling.
    if (most := np.nan_to_num(staples.at_most(name))).any() and daily_limit(name, {name: target}) < inf:
        yield most, replace(total, aim=-inf, floor=-inf, ease=inf if target.ease is None else total.ease)


def total_for(nutrient: str, target: Target, weight: float, kcal: float) -> Total:
    """Each error is relative to the end of the band that is missed."""
    floor = target.floor.daily if target.floor else -inf
    ceiling = target.ceiling.daily if target.ceiling else inf
    aim = min(target.aim or -inf, ceiling)
    plenty = max(day().plenty_in_1000_kcal.get(nutrient, inf) * kcal / 1000, aim * NARROWEST_BAND)
    ease = max(plenty if target.ease is None else target.ease, aim, floor)
    if nutrient == ENERGY:
        floor, ceiling = max(floor, aim * (1 - ENERGY_LEEWAY)), min(ceiling, ease * (1 + ENERGY_LEEWAY))
    importance = day().importance.get(nutrient, 1)
    under = (importance + WEIGHT_IMPORTANCE * max(weight, 0)) / aim if aim > 0 else 0
    over = (importance + WEIGHT_IMPORTANCE * max(-weight, 0)) / (ease or 1)
    return Total(0, aim=aim, ease=ease, under=under, over=over, floor=floor, ceiling=ceiling)


def _portions(staples: Staples, kcal: float) -> Iterator[tuple[Column, Total]]:
    """So that no group of foods takes over the day."""
    groups = day().groups
    shares = [(staples.in_group[name], group.plenty, group) for name, group in groups.items() if group.foods[1]]
    for shared in day().together:
        rows = staples.column(each.family in shared.families for each in staples.foods) > 0
        shares.append((rows, shared.plenty, groups[shared.group]))
    for rows, plenty, group in shares:
        yield staples.sizes * rows, Total(0, ease=plenty * group.scale(kcal), over=EXTRA_PORTION_ERROR)
