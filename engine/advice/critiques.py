"""Critiques of the meal on show, and the compound critiques that the other meals support."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from engine.advice.search import Search
from engine.asks import Leans, Limit
from engine.food.catalogue import Catalogue
from engine.food.measures import MEASURES, opposite

# What people weigh one meal against another by.
GAINS = (
    Leans(measure="minutes", direction="less"),
    Leans(measure="cost", direction="less"),
    Leans(measure="energy_kcal", direction="less"),
    Leans(measure="protein_g", direction="more"),
    Leans(measure="fat_g", direction="less"),
)
_SAME_THING = {"energy_kcal", "fat_g"}  # "lighter and less fat" is one gain, not two


@dataclass(frozen=True)
class CompoundCritique:
    gains: tuple[Leans, ...]
    loss: Leans | None
    count: int


def beyond(catalogue: Catalogue, row: int, lean: Leans) -> Limit | None:
    """The limit that a critique sets: better than this recipe by a difference that shows. None if it is unknown."""
    measure, value = MEASURES[lean.measure], float(catalogue.measures[lean.measure][row])
    if np.isnan(value):
        return None
    value += measure.step if lean.direction == "more" else -measure.step
    return Limit(measure=lean.measure, direction=lean.direction, value=round(value, measure.digits))


def compound_critiques(search: Search, row: int, count: int = 2) -> list[CompoundCritique]:
    """The best supported ways to gain twice over this recipe, each with the loss that mostly comes with it."""
    chosen: list[CompoundCritique] = []
    for critique in sorted(_supported(search, row), key=lambda each: -each.count):
        if all(set(critique.gains).isdisjoint(other.gains) for other in chosen):
            chosen.append(critique)
    return chosen[:count]


def _supported(search: Search, row: int) -> Iterator[CompoundCritique]:
    losses = [Leans(measure=gain.measure, direction=opposite(gain.direction)) for gain in GAINS]
    limits = {lean: beyond(search.catalogue, row, lean) for lean in (*GAINS, *losses)}
    masks = {lean: limit.allows(search.catalogue) & search.fits for lean, limit in limits.items() if limit}
    for one, other in combinations([gain for gain in GAINS if gain in masks], 2):
        both = masks[one] & masks[other]
        if both.any() and {one.measure, other.measure} != _SAME_THING:
            support = {loss: int((both & masks[loss]).sum()) for loss in losses if loss in masks}
            loss = max(support, key=lambda each: support[each])
            if support[loss] * 2 > both.sum():
                yield CompoundCritique((one, other), loss, support[loss])
            else:
                yield CompoundCritique((one, other), None, int(both.sum()))
