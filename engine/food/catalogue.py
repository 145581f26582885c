"""The recipes that one table may be offered: shelves, end to end. Someone else's shelf is simply not among them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache, partial, reduce
from itertools import accumulate
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine import folders
from engine.food.cards import Card, card_of
from engine.food.entries import edition
from engine.food.meanings import by_description
from engine.food.measures import MEASURES
from engine.food.names import key
from engine.food.recipes import Recipe, read_recipes
from engine.food.shelves import Column, Mask, Rows, Shelf
from engine.food.views import LazyList, LazyMap
from engine.food.vocabulary import Vocabulary, vocabulary
from engine.meaning import Vectors

__all__ = ["Catalogue", "Column", "Mask", "all_of", "any_of", "narrowed", "shipped_catalogue"]

RECIPES = "data/recipes/*.yml"

Array = TypeVar("Array", bound=NDArray[Any])


def all_of(masks: Iterable[Mask]) -> Mask:
    return reduce(np.logical_and, masks)


def any_of(masks: Iterable[Mask]) -> Mask:
    return reduce(np.logical_or, masks)


def narrowed(rows: Mask, preferred: Mask) -> Mask:
    """Unless that would leave none."""
    return rows & preferred if (rows & preferred).any() else rows


class Catalogue:
    """Recipes by row. `measures` holds each figure for one serving, NaN where it is not known."""

    def __init__(self, recipes: Sequence[Recipe], vocabulary: Vocabulary, cards: Sequence[Card] = ()) -> None:
        self.vocabulary = vocabulary
        cards = cards or [card_of(recipe, vocabulary) for recipe in recipes]
        self._arrange([Shelf(cards, recipes, partial(by_description, recipes, vocabulary), vocabulary)])

    def plus(self, shelf: Shelf) -> "Catalogue":
        """With more recipes after these. No column is copied until it is used."""
        if not len(shelf):
            return self
        return self.of([*self.shelves, shelf])

    def derived(self, work: Callable[["Catalogue"], Column]) -> Column:
        """A column that follows from each recipe alone, worked out once for each shelf."""
        for shelf in self.shelves:
            if work not in shelf.derived:
                shelf.derived[work] = work(self.of([shelf]))
        return self._join(lambda shelf: shelf.derived[work])

    def of(self, shelves: list[Shelf]) -> "Catalogue":
        """These shelves alone."""
        other = copy(self)
        other._arrange(shelves)
        return other

    def _arrange(self, shelves: list[Shelf]) -> None:
        self.shelves = shelves
        self._starts = [0, *accumulate(map(len, shelves))]
        self.recipes: Sequence[Recipe] = LazyList(len(self), self._recipe)
        self.rows: Mapping[str, int] = LazyMap(self._ids, self._row)
        self.measures: Mapping[str, Column] = LazyMap(MEASURES.keys, cache(self._measure))
        self.understood = self._join(lambda shelf: shelf.understood)

    def __len__(self) -> int:
        return self._starts[-1]

    def mask(self, rows: Iterable[int] | Rows) -> Mask:
        mask = np.zeros(len(self), dtype=bool)
        mask[rows if isinstance(rows, np.ndarray) else list(rows)] = True
        return mask

    def having(self, topic: str) -> Mask:
        """Recipes that would please someone who asks for this."""
        if topic not in self.vocabulary:
            return self._mentioning(topic)
        return self._join(lambda shelf: shelf.having(topic)) | self.tagged(topic)

    def holding(self, topic: str, unless: Sequence[str] = ()) -> Mask:
        """Recipes that would trouble someone who avoids this, hidden amounts included."""
        if topic not in self.vocabulary:
            return self._mentioning(topic)
        return self._join(lambda shelf: shelf.holding(topic, tuple(unless))) | self.tagged(topic)

    def tagged(self, topic: str) -> Mask:
        return self._join(lambda shelf: shelf.tagged(topic))

    def titled(self, name: str) -> Mask:
        """Recipes whose title has every word of this name."""
        return self._join(lambda shelf: all_of(map(shelf.titled, key(name).split() or [""])))

    def named(self, name: str) -> Mask:
        """Recipes that someone could mean by these words: by title, or else by dish or ingredient."""
        titled, topic = self.titled(name), self.vocabulary.find(name)
        if topic is None:
            return titled
        about = titled | self.titled(topic.name) | self.tagged(topic.name)
        return about if about.any() else self.having(topic.name)

    def grams_of(self, topic: str) -> Column:
        return self._join(lambda shelf: shelf.grams_of(topic))

    def allergens(self, row: int) -> list[str]:
        return sorted(set().union(*map(self.vocabulary.allergens_in, self.recipes[row].foods)))

    def id_of(self, row: int) -> str:
        """Which takes no reading of the recipe."""
        shelf, place = self._find(row)
        return shelf.ids[place]

    def title_key(self, row: int) -> str:
        """Its title's words as keys, which takes no reading of the recipe."""
        shelf, place = self._find(row)
        return shelf.titles[place]

    def meaning(self, row: int) -> Vectors:
        shelf, place = self._find(row)
        meaning: Vectors = shelf.meanings[place]
        return meaning

    def likeness(self, meaning: Vectors) -> Column:
        """From 0 to 1."""
        cosines: Vectors = self._join(lambda shelf: shelf.meanings @ meaning)
        return np.asarray(cosines.clip(0, 1), dtype=float)

    def _mentioning(self, name: str) -> Mask:
        """For a food that the vocabulary lacks, the recipe's own words are all there is to go by."""
        return self._join(lambda shelf: shelf.mentioning(key(name)))

    def _measure(self, name: str) -> Column:
        return self._join(lambda shelf: shelf.measures[name])

    def _join(self, column: Callable[[Shelf], Array]) -> Array:
        joined: Array = np.concatenate([column(shelf) for shelf in self.shelves])  # type: ignore[assignment]
        return joined

    def _find(self, row: int) -> tuple[Shelf, int]:
        return next((shelf, row - start) for shelf, start in self._placed() if row < start + len(shelf))

    def _recipe(self, row: int) -> Recipe:
        shelf, place = self._find(row)
        return shelf.recipes[place]

    def _row(self, recipe_id: str) -> int:
        for shelf, start in self._placed():
            if recipe_id in shelf.rows:
                return start + shelf.rows[recipe_id]
        raise KeyError(recipe_id)

    def _ids(self) -> list[str]:
        return [recipe_id for shelf in self.shelves for recipe_id in shelf.rows]

    def _placed(self) -> Iterator[tuple[Shelf, int]]:
        return zip(self.shelves, self._starts, strict=False)


@cache
def shipped_catalogue() -> Catalogue:
    """Reading the recipes takes seconds, so they are kept as read until they, or how they are read, change."""
    recipes, cards = folders.kept(f"recipes-{folders.digest([RECIPES], salt=edition())}", _read_shipped)
    return Catalogue(recipes, vocabulary(), cards)


def _read_shipped() -> tuple[list[Recipe], list[Card]]:
    recipes = [recipe for path in sorted(folders.PROJECT.glob(RECIPES)) for recipe in read_recipes(path, vocabulary())]
    return recipes, [card_of(recipe, vocabulary()) for recipe in recipes]
