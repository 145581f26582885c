"""What recipes are like, whoever has rated them: their foods, their tags and what they are about."""

from collections.abc import Iterable, Mapping
from weakref import WeakKeyDictionary

import numpy as np
from scipy import sparse

from engine.food.catalogue import Catalogue, Column
from engine.food.shelves import Rows, Shelf
from engine.meaning import Vectors

FULL_PART_G = 30  # in a serving; less of a food counts for less
LEAST_PART = 0.4  # a pinch of cumin still marks a dish
TAG_WEIGHTS = {"food": 1.0, "dish": 1.0, "cuisine": 1.2, "meal": 1.0, "mood": 0.4, "texture": 0.2, "equipment": 0.2}
MEANING_SHARE = 0.4


class Content:
    """Each recipe is a unit vector of traits, weighted by their rarity so that onion and salt say little (TF-IDF)."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._vocabulary = catalogue.vocabulary
        self._columns = {name: column for column, name in enumerate(catalogue.vocabulary)}
        self._kept: WeakKeyDictionary[Shelf, sparse.csr_array] = WeakKeyDictionary()
        amounts = [self._amounts(shelf) for shelf in catalogue.shelves]
        uses = sum(np.bincount(each.indices, minlength=len(self._columns)) for each in amounts)
        self._rarity = np.log((len(catalogue) + 10) / (uses + 5))
        self._kept.update(zip(catalogue.shelves, map(self._weighted, amounts), strict=True))

    def likeness(self, catalogue: Catalogue, rows: Rows, amounts: Column) -> Column:
        """Each recipe's likeness to these, summed by these amounts."""
        traits, meanings = self._of(catalogue, rows)
        trait, meaning = (amounts @ traits).astype(np.float32), (amounts @ meanings).astype(np.float32)
        parts = [
            (1 - MEANING_SHARE) * (self._traits(shelf) @ trait) + MEANING_SHARE * (shelf.meanings @ meaning)
            for shelf in catalogue.shelves
        ]
        return np.concatenate(parts).astype(float)

    def _of(self, catalogue: Catalogue, rows: Rows) -> tuple[sparse.csr_array, Vectors]:
        traits = sparse.vstack([self._traits(shelf) for shelf in catalogue.shelves], format="csr")
        return traits[rows], np.array([catalogue.meaning(row) for row in rows])

    def _traits(self, shelf: Shelf) -> sparse.csr_array:
        if shelf not in self._kept:
            self._kept[shelf] = self._weighted(self._amounts(shelf))
        return self._kept[shelf]

    def _amounts(self, shelf: Shelf) -> sparse.csr_array:
        parts = shelf.grams.copy()
        parts.data = np.sqrt(parts.data / FULL_PART_G).clip(LEAST_PART, 1)
        foods = parts @ self._marks(map(self._vocabulary.kinds, shelf.foods))
        tags = self._marks([tag] for tag in shelf.rows_by_tag)
        weights = [TAG_WEIGHTS[self._vocabulary.facet(tag)] for tag in shelf.rows_by_tag]
        return (foods.minimum(1) + (_by_row(shelf.rows_by_tag, len(shelf)) * weights) @ tags).tocsr()

    def _marks(self, names_by_row: Iterable[Iterable[str]]) -> sparse.csr_array:
        columns = [[self._columns[name] for name in names if name in self._columns] for names in names_by_row]
        flat = [column for each in columns for column in each]
        starts = np.cumsum([0, *map(len, columns)])
        return sparse.csr_array((np.ones(len(flat)), flat, starts), shape=(len(columns), len(self._columns)))

    def _weighted(self, amounts: sparse.csr_array) -> sparse.csr_array:
        weighted = amounts * self._rarity
        lengths = np.sqrt((weighted**2).sum(axis=1)).clip(1e-9)
        return (weighted / lengths[:, None]).tocsr().astype(np.float32)


def _by_row(rows_by_name: Mapping[str, Rows], size: int) -> sparse.csc_array:
    rows = np.concatenate([np.empty(0, dtype=np.intp), *rows_by_name.values()])
    starts = np.cumsum([0, *map(len, rows_by_name.values())])
    return sparse.csc_array((np.ones(len(rows)), rows, starts), shape=(size, len(rows_by_name)))
