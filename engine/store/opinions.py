"""Stored opinions: one row for each person, diner and recipe."""

import time
from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, or_, select

from engine.store import tables
from engine.taste.opinions import LIKED_STARS, Opinion, Tag

_TABLE = tables.opinion
_TAGS = TypeAdapter(tuple[Tag, ...])
_SPEAKER = 0  # stands for the owner None, which a primary key cannot hold


class Opinions:
    """Everyone's, inside one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def of(self, person_id: int) -> list[Opinion]:
        """Theirs and their diners', oldest first."""
        return self._where(_TABLE.c.person_id == person_id)[person_id]

    def by_person(self, person_ids: Collection[int] | None = None) -> dict[int, list[Opinion]]:
        return self._where() if person_ids is None else self._where(_TABLE.c.person_id.in_(person_ids))

    def put(self, opinions: Sequence[tuple[int, Opinion]]) -> None:
        """For people by id, each in place of their earlier one on that recipe. An empty one is not kept."""
        first_ns = max(time.time_ns(), self.last_written_ns() + 1)
        rows = [
            each._asdict()
            | {"person_id": person_id, "owner": each.owner or _SPEAKER, "written_ns": first_ns + place}
            | {"tags": _TAGS.dump_json(each.tags).decode() if each.tags else None}
            for place, (person_id, each) in enumerate(opinions)
        ]
        kept = [row for row, (_, each) in zip(rows, opinions, strict=True) if each != Opinion(each.recipe, each.owner)]
        if rows:
            same = (column == bindparam(column.name) for column in _TABLE.primary_key)
            self._connection.execute(delete(_TABLE).where(*same), rows)
        if kept:
            self._connection.execute(insert(_TABLE), kept)

    def last_written_ns(self) -> int:
        return self._connection.scalar(select(func.max(_TABLE.c.written_ns))) or 0

    def fans(self, recipes: Collection[str], *, first: date, last: date, but: int) -> dict[str, int]:
        """How many other people cooked or liked each of these on those days. A household counts once."""
        column = _TABLE.c
        query = (
            select(column.recipe, func.count(column.person_id.distinct()))
            .where(column.recipe.in_(recipes), column.person_id != but, ~column.never_again)
            .where(or_(column.eaten_on.between(first, last), column.rated_on.between(first, last)))
            .where(func.coalesce(column.stars, LIKED_STARS) >= LIKED_STARS)
            .group_by(column.recipe)
        )
        return dict(self._connection.execute(query).all())

    def _where(self, *conditions: ColumnElement[bool]) -> dict[int, list[Opinion]]:
        query = select(_TABLE.c.person_id, *_TABLE.c[Opinion._fields]).where(*conditions).order_by(_TABLE.c.written_ns)
        found = defaultdict(list)
        for person_id, recipe, owner, stars, never, tags, *rest in self._connection.execute(query).all():
            tags = _TAGS.validate_json(tags) if tags else ()
            found[person_id].append(Opinion(recipe, owner or None, stars, never, tags, *rest))
        return found
