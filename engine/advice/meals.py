"""The one door through which a meal leaves the engine."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.advice.explanation import Difference, Reason, reasons, traded_away
from engine.advice.ranking import rank
from engine.advice.search import Search
from engine.food.catalogue import Mask
from engine.food.recipes import Recipe
from engine.taste.evidence import Evidence, evidence


class ForbiddenMeal(Exception):
    """A recipe was about to be served against a safety requirement or a conviction."""


@dataclass(frozen=True)
class Meal:
    recipe: Recipe
    figures: dict[str, float]  # for one serving, by measure; one that is not known is left out
    allergens: list[str]
    labels: list[str]  # bought ingredients whose recipe differs between brands
    reasons: list[Reason]
    traded: Difference | None
    evidence: Evidence


def serve(search: Search, row: int, *, beside: Sequence[int] = (), servings: int | None = None) -> Meal:
    catalogue = search.catalogue
    recipe = catalogue.recipes[row]
    if search.forbids(row):
        raise ForbiddenMeal(recipe.id)
    foods = [catalogue.vocabulary[line.food] for line in recipe.ingredients if line.food]
    return Meal(
        recipe=recipe.serving(servings or recipe.servings),
        figures={name: float(column[row]) for name, column in catalogue.measures.items() if not np.isnan(column[row])},
        allergens=catalogue.allergens(row),
        labels=list(dict.fromkeys(food.name for food in foods if food.label)),
        reasons=reasons(search, row),
        traded=traded_away(search, row, list(beside)),
        evidence=evidence(search.palate, row) if search.palate else Evidence(),
    )


def recommend(
    search: Search, count: int, *, servings: int | None = None, seed: int = 0, among: Mask | None = None
) -> list[Meal]:
    rows = rank(search, count, seed=seed, among=among)
    return [serve(search, row, beside=rows, servings=servings) for row in rows]
