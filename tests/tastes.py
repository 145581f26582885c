"""Histories and catalogues for the tests of taste."""

import numpy as np

from engine.food.drafts import Draft
from engine.food.entries import entries_of
from engine.food.shelves import Shelf
from engine.taste.ratings import History


def history_of(stars_by_row, weights=1, tags=None):
    rows, stars = np.array([*stars_by_row], dtype=np.intp), np.array([*stars_by_row.values()], dtype=float)
    return History(rows, stars, np.ones(len(rows)) * weights, tags or {})


def rows_of(catalogue, topic):
    return np.flatnonzero(catalogue.having(topic))


def with_recipes(catalogue, lines_by_title):
    entries = entries_of([(title, Draft(title=title, ingredients=lines)) for title, lines in lines_by_title.items()])
    meanings = np.array([entry.meaning for entry in entries])
    return catalogue.plus(Shelf([entry.card for entry in entries], [], lambda: meanings, catalogue.vocabulary))
