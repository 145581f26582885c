"""Stored opinions: one row for each person, diner and recipe."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from itertools import groupby
from operator import itemgetter
from sys import intern

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, func, or_, select

from engine.store import bulk, tables
from engine.taste.opinions import LIKED_STARS, Opinion, Tag

_TABLE = tables.opinion
_TAGS = TypeAdapter(tuple[Tag, ...])
_SPEAKER = 0  # stands for the owner None, which a primary key cannot hold

_COLUMNS = ("person_id", *Opinion._fields, "written_ns")
_UPDATES = ", ".join(f"{name} = excluded.{name}" for name in _COLUMNS if name not in _TABLE.primary_key.columns)
_PUT = f"{bulk.inserting(_TABLE, _COLUMNS)} ON CONFLICT (person_id, owner, recipe) DO UPDATE SET {_UPDATES}"
_DELETE = "DELETE FROM opinion WHERE person_id = ? AND recipe = ? AND owner = ?"

# What every turn asks is built once.
_ALL = select(_TABLE.c.person_id, *_TABLE.c[Opinion._fields]).order_by(*_TABLE.c["person_id", "written_ns"])
_IS_LATE = _TABLE.c.written_ns > bindparam("after")
_OF_ALL = _ALL.where(_IS_LATE).execution_options(yield_per=5000)
_OF_SOME = _ALL.where(_TABLE.c.person_id.in_(bindparam("people", expanding=True)))
_FANS = (
    select(_TABLE.c.recipe, func.count(_TABLE.c.person_id.distinct()))
    .where(_TABLE.c.person_id != bindparam("but"), ~_TABLE.c.never_again)
    .where(or_(*(day.between(bindparam("first"), bindparam("last")) for day in _TABLE.c["eaten_on", "rated_on"])))
    .where(func.coalesce(_TABLE.c.stars, LIKED_STARS) >= LIKED_STARS)
    .group_by(_TABLE.c.recipe)
)
_FANS_OF_SOME = _FANS.where(_TABLE.c.recipe.in_(bindparam("recipes", expanding=True)))


class Opinions:
    """Everyone's, inside one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def of(self, person_id: int) -> list[Opinion]:
        """Theirs and their diners', oldest first."""
        return self.by_person([person_id])[person_id]

    def by_person(self, person_ids: Collection[int] | None = None) -> dict[int, list[Opinion]]:
        return defaultdict(list, self.in_turn(person_ids))

    def in_turn(
        self, person_ids: Collection[int] | None = None, *, after_ns: int = 0
    ) -> Iterator[tuple[int, list[Opinion]]]:
        """One person at a time, so that a community's millions need never be in memory together."""
        query = _OF_ALL if person_ids is None else _OF_SOME
        rows = self._connection.execute(query, {"people": list(person_ids or ()), "after": after_ns})
        for person_id, theirs in groupby(rows, itemgetter(0)):
            opinions = [
                Opinion(intern(recipe), owner or None, stars, never, _TAGS.validate_json(tags) if tags else (), *rest)
                for _, recipe, owner, stars, never, tags, *rest in theirs
            ]
            yield person_id, opinions

    def put(self, opinions: Sequence[tuple[int, Opinion]]) -> None:
        """For people by id, each in place of their earlier one on that recipe. An empty one is not kept."""
        first_ns = max(time.time_ns(), self.last_written_ns() + 1)
        kept, emptied = [], []
        for written_ns, (person_id, each) in enumerate(opinions, first_ns):
            recipe, owner, stars, never, tags, *deeds, rated_on, eaten_on = each
            key = person_id, recipe, owner or _SPEAKER
            if each == Opinion(recipe, owner):
                emptied.append(key)
            else:
                said = stars, never, _TAGS.dump_json(tags).decode() if tags else None
                days = rated_on and rated_on.isoformat(), eaten_on and eaten_on.isoformat()
                kept.append((*key, *said, *deeds, *days, written_ns))
        bulk.for_each(self._connection, _DELETE, emptied)
        bulk.for_each(self._connection, _PUT, kept)

    def before_latest(self, count: int) -> int:
        """When the one before the latest `count` was written, or 0."""
        newest_first = select(_TABLE.c.written_ns).order_by(_TABLE.c.written_ns.desc())
        return self._connection.scalar(newest_first.offset(count).limit(1)) or 0

    def stamp(self, after_ns: int = 0) -> tuple[int, int]:
        """Differs after every change. The latest time would not, since servers may commit out of order."""
        query = select(func.count(), func.sum(_TABLE.c.written_ns % 2**31)).where(_IS_LATE)
        count, total = self._connection.execute(query, {"after": after_ns}).one()
        return count, int(total or 0)

    def last_written_ns(self) -> int:
        return self._connection.scalar(select(func.max(_TABLE.c.written_ns))) or 0

    def fans(self, *, first: date, last: date, but: int, recipes: Sequence[str] = ()) -> dict[str, int]:
        """How many other households cooked or liked each recipe, or just these, on those days."""
        values = {"first": first, "last": last, "but": but, "recipes": recipes}
        return dict(self._connection.execute(_FANS_OF_SOME if recipes else _FANS, values).all())
