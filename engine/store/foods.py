"""Stored food tables: those that the operator imported for everyone, and each person's own."""

from collections.abc import Collection, Sequence
from operator import ne

from sqlalchemy import ColumnElement, String, cast, delete, func, insert, or_, select

from engine.food.names import key
from engine.food.tables import Food, merged
from engine.store import tables
from engine.store.boxes import Box

MOST_WORDS = 200


class FoodBox(Box):
    SHARED, OWN = tables.shared_food, tables.own_food

    def all(self) -> list[Food]:
        return self._where()

    def merge(self, foods: Sequence[Food]) -> tuple[int, int]:
        """How many foods were new, and how many changed. A table's sheets may come one at a time."""
        self._hold()
        names = {food.table for food in foods}
        before = self._where(self._table.c.source.in_(names))
        after = merged([*before, *foods])
        if after != before:
            self.remove(names)
            self._connection.execute(insert(self._table), [self._owner | _row(food) for food in after])
        return len(after) - len(before), sum(map(ne, before, after))

    def table(self, name: str) -> list[Food]:
        return self._where(self._table.c.source == name)

    def stamp(self, name: str) -> tuple[int, int]:
        """Changes when a table gains foods or figures. Its first part is their number."""
        size = func.coalesce(func.sum(func.length(cast(self._table.c.nutrients, String))), 0)
        count, length = self._connection.execute(
            select(func.count(), size).where(self._mine, self._table.c.source == name)
        ).one()
        return count, length

    def table_names(self) -> set[str]:
        return set(self._connection.scalars(select(self._table.c.source).where(self._mine).distinct()))

    def remove(self, names: Collection[str]) -> int:
        """How many foods these tables held."""
        return self._connection.execute(delete(self._table).where(self._mine, self._table.c.source.in_(names))).rowcount

    def worded(self, name: str) -> list[Food]:
        """Those whose name has every word of this one."""
        return self._where(*(self._table.c.words.contains(f" {word} ") for word in key(name).split() or [""]))

    def named_in(self, text: str) -> list[Food]:
        """Those whose name starts with a word of the text."""
        words = [*dict.fromkeys(key(text).split())][:MOST_WORDS]
        return self._where(or_(*(self._table.c.words.startswith(f" {word} ") for word in words or [""])))

    def _where(self, *conditions: ColumnElement[bool]) -> list[Food]:
        rows = self._connection.execute(select(self._table).where(self._mine, *conditions))
        return [Food(table=row.source, code=row.code, name=row.name, nutrients=row.nutrients) for row in rows]


def _row(food: Food) -> dict[str, object]:
    return food.model_dump(exclude={"table"}) | {"source": food.table, "words": f" {key(food.name)} "}
