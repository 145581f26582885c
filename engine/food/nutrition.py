"""The nutrients in a serving of a recipe, as it is eaten."""

from collections import Counter

import numpy as np

from engine.food.cooking.clauses import read_clauses
from engine.food.cooking.leavings import partly_eaten
from engine.food.cooking.losses import ENERGY, Amounts, in_a_gram
from engine.food.cooking.methods import follow
from engine.food.cooking.refuse import edible_share
from engine.food.cooking.rules import nature
from engine.food.measures import NUTRIENTS
from engine.food.recipes import Recipe
from engine.food.vocabulary import Vocabulary

MAIN_SHARE = 0.1  # of a recipe's weight or energy, from which an ingredient is a main one
LIMITED = np.isin(NUTRIENTS, ("sodium_mg", "potassium_mg", "phosphorus_mg"))


def nutrients(recipe: Recipe, vocabulary: Vocabulary) -> Amounts:
    """In the order of NUTRIENTS. An unknown is never a zero: what a main ingredient lacks is NaN."""
    if not all(line.food and line.grams is not None for line in recipe.ingredients):
        return np.full(len(NUTRIENTS), np.nan)
    grams, held = _eaten(recipe, vocabulary)
    unknown = np.isnan(held)
    total: Amounts = np.where(unknown, 0, held).sum(axis=0)
    main = (grams >= MAIN_SHARE * max(grams.sum(), 1)) | (held[:, ENERGY] >= MAIN_SHARE * max(total[ENERGY], 1))
    total[unknown[main].any(axis=0)] = np.nan
    return total / recipe.servings


def energy_shares(recipe: Recipe, vocabulary: Vocabulary) -> dict[str, float]:
    """Of each of its foods. Empty if a line is not understood."""
    if recipe.unread:
        return {}
    kcal = Counter[str]()
    for line, each in zip(recipe.ingredients, np.nan_to_num(_eaten(recipe, vocabulary)[1][:, ENERGY]), strict=True):
        kcal[line.food or ""] += each
    return {food: float(each / max(kcal.total(), 1)) for food, each in kcal.items()}


def _eaten(recipe: Recipe, vocabulary: Vocabulary) -> tuple[Amounts, Amounts]:
    """The grams of each line that are eaten, and a row of the nutrients that they hold."""
    lines = recipe.ingredients
    foods = [vocabulary[line.food or ""] for line in lines]
    natures = [nature(food.name, vocabulary) for food in foods]
    edible = [
        (line.grams or 0) * edible_share(line, each, food.piece_g)
        for line, each, food in zip(lines, natures, foods, strict=True)
    ]
    clauses = read_clauses(recipe.steps, lines, natures)
    cooking = follow(clauses, lines, natures)
    rows = [
        in_a_gram(each, method, index in cooking.fat_drained, minutes if each.alcoholic else 0)
        for index, (each, method, minutes) in enumerate(zip(natures, cooking.methods, cooking.minutes, strict=True))
    ]
    grams = np.array(edible, dtype=float)
    held = grams[:, None] * np.array(rows)
    for index, share, mineral_share in partly_eaten(lines, edible, natures, clauses, cooking):
        grams[index] *= share
        held[index] *= np.where(LIMITED, mineral_share, share)
    return grams, held
