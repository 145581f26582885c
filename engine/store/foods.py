"""Stored food tables: those that the operator imported for everyone, and each person's own."""

from collections.abc import Sequence

from sqlalchemy import Row, delete, insert, select

from engine.food.names import key
from engine.food.tables import Food
from engine.store import tables
from engine.store.boxes import Box


class FoodBox(Box):
    SHARED, OWN = tables.shared_food, tables.own_food

    def all(self) -> list[Food]:
        return [*map(_food, self._connection.execute(select(self._table).where(self._mine)))]

    def merge(self, foods: Sequence[Food]) -> tuple[int, int]:
        """How many foods were new, and how many changed. A table's sheets may come one at a time."""
        sources = self._table.c.source.in_({food.table for food in foods})
        stored = self._connection.execute(select(self._table).where(self._mine, sources))
        before = {(row.source, row.code, row.name): row.nutrients for row in stored}
        after = dict(before)
        for food in foods:
            identity = food.table, food.code, food.name
            after[identity] = after.get(identity, {}) | food.nutrients
        if after != before:
            self._connection.execute(delete(self._table).where(self._mine, sources))
            rows = [
                self._owner
                | {"source": source, "code": code, "name": name, "words": f" {key(name)} ", "nutrients": held}
                for (source, code, name), held in after.items()
            ]
            self._connection.execute(insert(self._table), rows)
        return len(after) - len(before), sum(after[identity] != held for identity, held in before.items())

    def worded(self, name: str) -> list[Food]:
        """Those whose name has every word of this one."""
        words = [self._table.c.words.contains(f" {word} ") for word in key(name).split() or [""]]
        return [*map(_food, self._connection.execute(select(self._table).where(self._mine, *words)))]


def _food(row: Row[tuple[object, ...]]) -> Food:
    return Food(table=row.source, code=row.code, name=row.name, nutrients=row.nutrients)
