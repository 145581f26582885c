"""All recipes as columns, so that a requirement is one array operation however many there are."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, reduce

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from engine.datafiles import DataError
from engine.folders import DATA
from engine.food.measures import MEASURES, NUTRIENTS
from engine.food.names import key
from engine.food.nutrition import nutrients
from engine.food.recipes import DIFFICULTIES, Recipe, read_recipes
from engine.food.vocabulary import Vocabulary, vocabulary
from engine.meaning import Vectors, embed_cached

Mask = NDArray[np.bool_]
Column = NDArray[np.float64]
Rows = NDArray[np.intp]

NONE: Rows = np.array([], dtype=np.intp)


def all_of(masks: Iterable[Mask]) -> Mask:
    return reduce(np.logical_and, masks)


def any_of(masks: Iterable[Mask]) -> Mask:
    return reduce(np.logical_or, masks)


class Catalogue:
    """Recipes by row. `measures` holds each figure for one serving, NaN where it is not known."""

    def __init__(self, recipes: Sequence[Recipe], vocabulary: Vocabulary) -> None:
        self.recipes = recipes
        self.vocabulary = vocabulary
        self.rows = {recipe.id: row for row, recipe in enumerate(recipes)}
        if len(self.rows) < len(recipes):
            twice = next(recipe for row, recipe in enumerate(recipes) if self.rows[recipe.id] != row)
            raise DataError(f"two recipes are called '{twice.title}'")
        self.understood: Mask = np.array([all(line.food for line in recipe.ingredients) for recipe in recipes])

        self._foods = [
            vocabulary[name] for name in sorted({line.food or "" for r in recipes for line in r.ingredients} - {""})
        ]
        self._grams = self._grams_a_serving()
        self.measures = self._measure()

        self._foods_of_kind = _invert(vocabulary.kinds(food.name) for food in self._foods)
        self._foods_with_trace = _invert(vocabulary.traces(food.name) for food in self._foods)
        self._tagged = _invert(map(self._tags, recipes))
        self._titled = _invert(key(recipe.title).split() for recipe in recipes)

    def __len__(self) -> int:
        return len(self.recipes)

    def mask(self, rows: Iterable[int] | Rows) -> Mask:
        mask = np.zeros(len(self), dtype=bool)
        mask[rows if isinstance(rows, np.ndarray) else list(rows)] = True
        return mask

    def having(self, topic: str) -> Mask:
        """Recipes that would please someone who asks for this."""
        if topic not in self.vocabulary:
            return self._mentioning(topic)
        return self.tagged(topic) | (self.grams_of(topic) > 0)

    def holding(self, topic: str, unless: Sequence[str] = ()) -> Mask:
        """Recipes that would trouble someone who avoids this, hidden amounts included."""
        if topic not in self.vocabulary:
            return self._mentioning(topic)
        foods = self._foods_with_trace.get(topic, NONE)
        for allowed in unless:
            foods = np.setdiff1d(foods, self._foods_with_trace.get(allowed, NONE))
        held: Mask = self._weigh(foods) > 0
        return held | self.tagged(topic)

    def tagged(self, topic: str) -> Mask:
        return self.mask(self._tagged.get(topic, ()))

    def titled(self, name: str) -> Mask:
        """Recipes whose title has every word of this name."""
        return all_of(self.mask(self._titled.get(word, ())) for word in key(name).split() or [""])

    def named(self, name: str) -> Mask:
        """Recipes that someone could mean by these words: by title, or else by dish or ingredient."""
        titled, topic = self.titled(name), self.vocabulary.find(name)
        if topic is None:
            return titled
        about = titled | self.titled(topic.name) | self.tagged(topic.name)
        return about if about.any() else self.having(topic.name)

    def grams_of(self, topic: str) -> Column:
        return self._weigh(self._foods_of_kind.get(topic, NONE))

    def allergens(self, row: int) -> list[str]:
        foods = (line.food for line in self.recipes[row].ingredients if line.food)
        return sorted(set().union(*map(self.vocabulary.allergens_in, foods)))

    @cached_property
    def meanings(self) -> Vectors:
        """Title, description and tags are embedded apart and then added, since one long text blurs all three."""
        parts = embed_cached([part for recipe in self.recipes for part in self._describe(recipe)])
        sums = parts.reshape(len(self), 3, -1).sum(axis=1)
        sums -= sums.mean(axis=0) * (1 - 1 / len(self))  # what all recipes share says nothing about any one
        meanings: Vectors = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        return meanings

    def _tags(self, recipe: Recipe) -> set[str]:
        """A food in the title counts even if the recipe makes its own, as with pesto."""
        in_title = {food for _, food in self.vocabulary.foods_named_in(recipe.title)}
        return in_title.union(*map(self.vocabulary.kinds, recipe.tags))

    def _describe(self, recipe: Recipe) -> tuple[str, str, str]:
        topics = [self.vocabulary[tag] for tag in recipe.tags]
        kinds = [kind for topic in topics if topic.facet == "dish" for kind in topic.kinds or [topic.name]]
        moods = [name for topic in topics if topic.facet == "mood" for name in (topic.name, *topic.also[:3])]
        return recipe.title, recipe.about, f"{', '.join(moods)} {topics[0].name} {' '.join(kinds) or 'dish'}"

    def _weigh(self, foods: Rows) -> Column:
        chosen = np.zeros(len(self._foods))
        chosen[foods] = 1
        grams: Column = self._grams @ chosen
        return grams

    def _mentioning(self, name: str) -> Mask:
        """For a food that the vocabulary lacks, the recipe's own words are all there is to go by."""
        return self.mask(row for row, words in enumerate(self._words) if re.search(rf"\b{re.escape(key(name))}", words))

    @cached_property
    def _words(self) -> list[str]:
        return [key(" ".join([recipe.title, *(line.text for line in recipe.ingredients)])) for recipe in self.recipes]

    def _grams_a_serving(self) -> sparse.csr_array:
        columns = {food.name: column for column, food in enumerate(self._foods)}
        grams, rows, foods = zip(
            *(
                ((line.grams or 0) / recipe.servings, row, columns[line.food])
                for row, recipe in enumerate(self.recipes)
                for line in recipe.ingredients
                if line.food
            ),
            strict=True,
        )
        return sparse.csr_array((grams, (rows, foods)), shape=(len(self), len(columns)))

    def _measure(self) -> dict[str, Column]:
        table = np.array([nutrients(recipe, self.vocabulary) for recipe in self.recipes])
        columns = {
            "minutes": [recipe.minutes for recipe in self.recipes],
            "cost": self._grams @ np.array([food.price for food in self._foods], dtype=float) / 1000,
            "effort": [DIFFICULTIES.index(recipe.difficulty) + 1 for recipe in self.recipes],
            "heat": self._grams @ np.array([food.heat for food in self._foods]),
            "ingredient_count": [len(recipe.ingredients) for recipe in self.recipes],
        } | dict(zip(NUTRIENTS, table.T, strict=True))
        return {name: np.array(values, dtype=float).round(MEASURES[name].digits) for name, values in columns.items()}


def _invert(names_by_place: Iterable[Iterable[str]]) -> dict[str, Rows]:
    places = defaultdict(list)
    for place, names in enumerate(names_by_place):
        for name in names:
            places[name].append(place)
    return {name: np.array(found, dtype=np.intp) for name, found in places.items()}


@cache
def shipped_catalogue() -> Catalogue:
    files = sorted(DATA.glob("recipes/*.yml"))
    return Catalogue([recipe for path in files for recipe in read_recipes(path, vocabulary())], vocabulary())
