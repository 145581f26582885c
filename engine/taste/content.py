"""What recipes are like, whoever has rated them: their foods, their tags and what they are about."""

from weakref import WeakKeyDictionary

import numpy as np
from scipy import sparse

from engine.food.catalogue import Catalogue, Column
from engine.food.shelves import Rows, Shelf
from engine.meaning import Vectors
from engine.taste.axes import principal_axes
from engine.taste.traits import by_rarity, rarity_in, traits

DIMENSIONS = 128
MOST_STUDIED = 4000  # recipes; more would find the same axes
MEANING_WEIGHT = 0.8  # beside the foods and tags
EVENING = 0.2  # at 0.5 every axis would count the same; at 0, sweet or savoury would drown out the rest


class Content:
    """Each recipe as a short unit vector, along the axes on which a catalogue varies (latent semantic analysis)."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._vocabulary = catalogue.vocabulary
        tables = [traits(shelf, self._vocabulary) for shelf in catalogue.shelves]
        self._rarity = rarity_in(table := sparse.vstack(tables, format="csr"))
        rows = np.random.default_rng(0).permutation(len(catalogue))[:MOST_STUDIED]
        marks, meanings = by_rarity(table[rows], self._rarity), np.array([*map(catalogue.meaning, rows.tolist())])
        meanings *= MEANING_WEIGHT

        def gram(axes: Vectors) -> Vectors:
            product: Vectors = marks @ (marks.T @ axes) + meanings @ (meanings.T @ axes)
            return product

        variances, axes = principal_axes(gram, len(rows), DIMENSIONS, rounds=3)
        axes *= variances ** -(0.5 + EVENING)
        self._by_trait, self._by_meaning = marks.T @ axes, MEANING_WEIGHT * meanings.T @ axes
        self._kept = WeakKeyDictionary(zip(catalogue.shelves, map(self._place, catalogue.shelves, tables), strict=True))

    def of(self, catalogue: Catalogue, rows: Rows) -> Vectors:
        vectors, start = np.empty((len(rows), self._by_meaning.shape[1]), dtype=np.float32), 0
        for shelf in catalogue.shelves:
            here = (start <= rows) & (rows < start + len(shelf))
            vectors[here] = self._vectors(shelf)[rows[here] - start]
            start += len(shelf)
        return vectors

    def likeness(self, catalogue: Catalogue, vector: Vectors) -> Column:
        """Of every recipe."""
        return np.concatenate([self._vectors(shelf) @ vector for shelf in catalogue.shelves], dtype=float)

    def mean(self, catalogue: Catalogue, weights: Column) -> Vectors:
        shares = np.split((weights / weights.sum()).astype(np.float32), np.cumsum([*map(len, catalogue.shelves)])[:-1])
        mean: Vectors = np.sum([*map(np.matmul, shares, map(self._vectors, catalogue.shelves))], axis=0)
        return mean

    def _vectors(self, shelf: Shelf) -> Vectors:
        if shelf not in self._kept:
            self._kept[shelf] = self._place(shelf, traits(shelf, self._vocabulary))
        return self._kept[shelf]

    def _place(self, shelf: Shelf, table: sparse.csr_array) -> Vectors:
        vectors: Vectors = by_rarity(table, self._rarity) @ self._by_trait
        vectors += shelf.meanings @ self._by_meaning
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)
        return vectors
