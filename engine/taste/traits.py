"""A shelf's foods and tags as tables, with a column for each topic of the vocabulary."""

from collections.abc import Callable, Iterable
from functools import cache

import numpy as np
from scipy import sparse

from engine.food.catalogue import Catalogue
from engine.food.shelves import NONE, Shelf
from engine.food.vocabulary import Vocabulary
from engine.meaning import Vectors

FULL_PART_G = 30  # in a serving; less of a food counts for less
LEAST_PART = 0.4  # a pinch of cumin still marks a dish
TAG_WEIGHTS = {"food": 1.0, "dish": 1.0, "cuisine": 1.2, "meal": 1.0, "mood": 0.4, "texture": 0.2, "equipment": 0.2}


def ingredients(shelf: Shelf, vocabulary: Vocabulary) -> sparse.csr_array:
    """1 for each food of each recipe."""
    used = shelf.grams.copy()
    used.data[:] = 1
    return (used @ _marks(([food] for food in shelf.foods), vocabulary)).tocsr()


def traits(shelf: Shelf, vocabulary: Vocabulary) -> sparse.csr_array:
    """How much each topic marks each recipe. Haddock counts as fish too, and a food in the title counts twice."""
    parts = shelf.grams.copy()
    parts.data = np.sqrt(parts.data / FULL_PART_G).clip(LEAST_PART, 1)
    foods = parts @ _marks(map(vocabulary.kinds, shelf.foods), vocabulary)
    sizes = [*map(len, shelf.rows_by_tag.values())]
    weights = np.repeat([TAG_WEIGHTS[vocabulary.facet(tag)] for tag in shelf.rows_by_tag], sizes)
    rows = np.concatenate([NONE, *shelf.rows_by_tag.values()])
    tagged = sparse.csc_array((weights, rows, np.cumsum([0, *sizes])), shape=(len(shelf), len(sizes)))
    tags = tagged @ _marks(([tag] for tag in shelf.rows_by_tag), vocabulary)
    return (foods.minimum(1) + tags).tocsr().astype(np.float32)


def stacked(table: Callable[[Shelf, Vocabulary], sparse.csr_array], catalogue: Catalogue) -> sparse.csr_array:
    return sparse.vstack([table(shelf, catalogue.vocabulary) for shelf in catalogue.shelves], format="csr")


def by_rarity(table: sparse.csr_array, rarity: Vectors) -> sparse.csr_array:
    """Rows of unit length, in which onion and salt say little (TF-IDF)."""
    weighted = (table * rarity).tocsr()
    weighted.data /= np.sqrt((weighted**2).sum(axis=1)).repeat(np.diff(weighted.indptr))
    return weighted


def rarity_in(table: sparse.csr_array) -> Vectors:
    uses = np.bincount(table.indices, minlength=table.shape[1])
    rarity: Vectors = np.log((table.shape[0] + 10) / (uses + 5), dtype=np.float32)
    return rarity


def _marks(names_by_row: Iterable[Iterable[str]], vocabulary: Vocabulary) -> sparse.csr_array:
    known = _columns(vocabulary)
    columns = [[known[name] for name in names if name in known] for names in names_by_row]
    flat, starts = [column for each in columns for column in each], np.cumsum([0, *map(len, columns)])
    return sparse.csr_array((np.ones(len(flat)), flat, starts), shape=(len(columns), len(known)))


@cache
def _columns(vocabulary: Vocabulary) -> dict[str, int]:
    return {name: column for column, name in enumerate(vocabulary)}
