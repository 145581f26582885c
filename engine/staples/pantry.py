"""Single foods in their portions, laid out as a catalogue so that requirements apply to them as they do to meals."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import inf

import numpy as np
from numpy.typing import NDArray

from engine.food import usda
from engine.food.cards import Card
from engine.food.catalogue import Catalogue, Column
from engine.food.measures import MEASURES
from engine.food.names import key
from engine.food.purines import purines_in_100_g
from engine.food.recipes import Recipe
from engine.food.traits import with_traits
from engine.food.vocabulary import vocabulary
from engine.staples.table import Serving, day, listed

SIZES = (0.25, 0.5, 0.75, 1, 1.5, 2, 2.5, 3)  # in ordinary portions
PROTEIN, PURINES = "protein_g", "purines_mg"


@dataclass(frozen=True)
class Staple:
    name: str
    group: str
    family: str
    foods: tuple[str, ...]  # of the vocabulary: what it is, and then whatever else it may hold
    serving: Serving
    nutrients: Mapping[str, float]  # in 100 g; an unknown one is NaN or left out
    understood: bool = True


class Staples:
    """Each row of `catalogue`, and of every column here, is one staple in one portion."""

    def __init__(self, table: str, foods: Sequence[Staple]) -> None:
        self.table, self.foods = table, foods
        served = [sorted({each.serving.portion.times(size) for size in SIZES}) for each in foods]
        self.portions = [portion for portions in served for portion in portions]
        self.places = np.repeat(np.arange(len(foods)), [*map(len, served)])  # in `foods`
        self.grams = np.array([portion.grams for portion in self.portions])
        self.sizes = np.array([portion.number for portion in self.portions]) / self.column(
            each.serving.portion.number for each in foods
        )
        self.groups = np.array([each.group for each in foods])[self.places]
        self.families = np.unique([each.family for each in foods], return_inverse=True)[1][self.places]
        self.eaten = self.column(day().groups[each.group].foods[1] for each in foods) > 0  # and not only warned of
        known = ({PURINES: _purines(each), **each.nutrients} for each in foods)
        in_100_g = np.array([[figures.get(name, np.nan) for name in MEASURES] for figures in known])
        self.catalogue = self._catalogue(in_100_g[self.places] * self.grams[:, None] / 100)
        self.unusual, self.lesser, self.light, self.modest = (
            self.column(getattr(each.serving, name) for each in foods) > 0
            for name in ("unusual", "lesser", "light", "modest")
        )
        self.from_age = self.column(max(each.serving.from_age, day().from_age) for each in foods)
        self.ingredients = np.unique([each.foods[0] for each in foods], return_inverse=True)[1][self.places]
        self.in_group = {name: self.groups == name for name in day().groups}
        self._most: dict[str, Column] = {}

    def __len__(self) -> int:
        return len(self.foods)

    def staple(self, row: int) -> Staple:
        return self.foods[int(self.places[row])]

    def column(self, values: Iterable[float]) -> Column:
        """From a value for each staple."""
        column: Column = np.fromiter(values, dtype=float)[self.places]
        return column

    def at_least(self, nutrient: str) -> Column:
        """What can be counted on towards a need."""
        return np.nan_to_num(self.catalogue.measures[nutrient])

    def at_most(self, nutrient: str) -> Column:
        """What to count towards a limit: a food without a figure is taken to be as rich as any in its group.

        It stays NaN where the whole group is without one.
        """
        if nutrient not in self._most:
            amounts = self.catalogue.measures[nutrient].copy()
            for rows in self.in_group.values():
                richest = np.fmax.reduce(amounts[rows] / self.grams[rows], initial=np.nan)
                amounts = np.where(rows & np.isnan(amounts), richest * self.grams, amounts)
            self._most[nutrient] = amounts
        return self._most[nutrient]

    def _catalogue(self, figures: NDArray[np.float64]) -> Catalogue:
        recipes = [_recipe(each) for each in self.foods]
        cards = [_card(each, recipe) for each, recipe in zip(self.foods, recipes, strict=True)]
        helpings = [
            replace(cards[place], id=str(row), figures=figures[row]) for row, place in enumerate(self.places.tolist())
        ]
        return Catalogue([recipes[place] for place in self.places.tolist()], vocabulary(), helpings)


def _purines(staple: Staple) -> float:
    """The table of purines is mostly for raw meat and fish. Cooking concentrates them as it does the protein."""
    food = vocabulary()[staple.foods[0]]
    if not (listed_mg := purines_in_100_g(food.name, vocabulary())) or not food.usda:
        return listed_mg
    return listed_mg * max(staple.nutrients[PROTEIN] / (usda.in_100_g(food.usda, food.differs)[PROTEIN] or inf), 1)


def _recipe(staple: Staple) -> Recipe:
    tags = (f"{staple.serving.texture} texture",) if staple.serving.texture else ()
    return Recipe(staple.name, staple.name, "", tags, 1, None, "easy", (), (), mentioned=staple.foods)


def _card(staple: Staple, recipe: Recipe) -> Card:
    tags = with_traits(recipe, set().union(*map(vocabulary().kinds, recipe.tags)))
    grams = dict.fromkeys(staple.foods, 0.0) | {staple.foods[0]: staple.serving.portion.grams}
    return Card(recipe.id, key(staple.name), "", sorted(tags), grams, staple.understood, np.empty(0))


@cache
def usda_staples() -> Staples:
    return Staples(
        "USDA",
        [
            Staple(name, group, family, (entry.food,), entry, usda.in_100_g(entry.usda, {}))
            for name, group, family, entry in listed()
        ],
    )
