"""Stored recipes: those that the operator imported for everyone, and each person's own."""

import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from pydantic_core import from_json, to_json
from sqlalchemy import Select, Table, bindparam, delete, func, insert, select, update

from engine.food.cards import Card
from engine.food.drafts import Draft
from engine.food.entries import Entry, edition, entries_of, recipe_of
from engine.food.recipes import Recipe
from engine.food.shelves import Shelf
from engine.food.views import LazyList
from engine.food.vocabulary import vocabulary
from engine.meaning import DIMENSIONS
from engine.store import tables
from engine.store.boxes import Box

MOST_IN_A_QUERY = 10_000
RECIPES_KEPT_READ = 512


class Stored(NamedTuple):
    id: str
    draft: str
    card: str
    figures: bytes
    meaning: bytes


class RecipeBox(Box):
    """Only the draft is what someone gave. The card and the meaning follow from it, and are kept to save time."""

    SHARED, OWN = tables.shared_recipe, tables.own_recipe

    def stamp(self) -> tuple[int, int]:
        """Differs after every change."""
        count, last_written_ns = self._connection.execute(_stamping(self._table, *self._owner), self._owner).one()
        return count, last_written_ns or 0

    def ids(self) -> list[str]:
        return list(self._connection.scalars(select(self._table.c.id).where(self._mine)))

    def drafts(self, ids: Collection[str] | None = None) -> dict[str, Draft]:
        """By id, oldest first."""
        table = self._table
        query = select(table.c.id, table.c.draft).where(self._mine).order_by(table.c.written_ns)
        queries = [query] if ids is None else [query.where(table.c.id.in_(some)) for some in _batches(ids)]
        return {
            row.id: Draft.model_validate_json(row.draft) for each in queries for row in self._connection.execute(each)
        }

    def put(self, entries: Sequence[Entry]) -> None:
        """In place of any that have these ids."""
        self._hold()
        first_ns = max(time.time_ns(), self.stamp()[1] + 1)
        self.remove([entry.card.id for entry in entries])
        rows = [
            self._owner
            | {"id": entry.card.id, "written_ns": first_ns + place, "draft": entry.draft.model_dump_json()}
            | _worked_out(entry)
            for place, entry in enumerate(entries)
        ]
        if rows:
            self._connection.execute(insert(self._table), rows)

    def remove(self, ids: Collection[str]) -> None:
        for some in _batches(ids):
            self._connection.execute(delete(self._table).where(self._mine, self._table.c.id.in_(some)))

    def shelf(self) -> Shelf:
        return shelf_of(self.stored())

    def stored(self) -> Iterator[Stored]:
        """In a form that can be sent to another machine."""
        self.renew()
        columns = self._table.c["id", "draft", "card", "figures", "meaning"]
        return map(
            Stored._make,
            self._connection.execute(select(*columns).where(self._mine).order_by(self._table.c.written_ns)),
        )

    def renew(self) -> None:
        """A newer vocabulary may know of an allergen that the stored card lacks."""
        table = self._table
        stale = self._connection.scalars(select(table.c.id).where(self._mine, table.c.edition != edition())).all()
        if stale:
            self._hold()
            entries = entries_of([*self.drafts(stale).items()])
            rows = [{"renewed": entry.card.id} | _worked_out(entry) for entry in entries]
            self._connection.execute(update(table).where(self._mine, table.c.id == bindparam("renewed")), rows)


@cache
def _stamping(table: Table, *keys: str) -> Select[*tuple[Any, ...]]:
    """Built once, as every turn asks. SQLite takes its short cut to a count or a maximum only if it is asked alone."""
    mine = [table.c[key] == bindparam(key) for key in keys]
    figures = func.count(), func.max(table.c.written_ns)
    return select(*(select(each).select_from(table).where(*mine).scalar_subquery() for each in figures))


def shelf_of(stored: Iterable[Stored]) -> Shelf:
    cards, drafts, packed = [], [], bytearray()
    for recipe_id, draft, card, figures, meaning in stored:
        cards.append(Card(id=recipe_id, figures=np.frombuffer(figures, "<f8"), **from_json(card)))
        drafts.append((recipe_id, draft.encode()))
        packed += meaning
    meanings = np.frombuffer(packed, "<f2").reshape(-1, DIMENSIONS).astype(np.float32)

    @lru_cache(RECIPES_KEPT_READ)
    def recipe(row: int) -> Recipe:
        return recipe_of(drafts[row][0], Draft.model_validate_json(drafts[row][1]))

    return Shelf(cards, LazyList(len(cards), recipe), lambda: meanings, vocabulary())


def _worked_out(entry: Entry) -> dict[str, Any]:
    card = entry.card
    return {
        "edition": edition(),
        "card": to_json(
            {name: getattr(card, name) for name in ("title", "lines", "tags", "grams", "understood")}
        ).decode(),
        "figures": card.figures.astype("<f8").tobytes(),
        "meaning": entry.meaning.astype("<f2").tobytes(),
    }


def _batches(ids: Collection[str]) -> list[list[str]]:
    listed = list(ids)
    return [listed[start : start + MOST_IN_A_QUERY] for start in range(0, len(listed), MOST_IN_A_QUERY)]
