"""What is kept of imported diaries beside their entries. It is too bulky for notes, which every turn reads."""

from collections.abc import Collection, Mapping
from typing import Any

from pydantic_core import to_jsonable_python
from sqlalchemy import ColumnElement, Connection, delete, insert, select

from engine.store import tables

ORIGINS = "origins"  # what each app gave for each weight and waist, since a chart does not say
WAITING = "waiting"  # for an answer
UNDO = "undo "  # begins the name of what one import took the place of

_TABLE = tables.diary_import
_SPEAKER = 0  # stands for the owner None, which a key cannot hold


class DiaryImports:
    def __init__(self, connection: Connection, person_id: int) -> None:
        self._connection, self._person = connection, person_id

    def named(self, name: str) -> dict[int | None, Any]:
        """By owner."""
        rows = self._connection.execute(select(_TABLE).filter_by(person_id=self._person, name=name))
        return {row.owner or None: row.value for row in rows}

    def all(self) -> list[dict[str, Any]]:
        rows = self._connection.execute(select(_TABLE).filter_by(person_id=self._person))
        return [{"owner": row.owner or None, row.name: row.value} for row in rows]

    def put(self, owner: int | None, name: str, value: Any) -> None:
        """An empty value removes it."""
        self._delete(_TABLE.c.owner == (owner or _SPEAKER), _TABLE.c.name == name)
        if value:
            row = {"person_id": self._person, "owner": owner or _SPEAKER, "name": name}
            self._connection.execute(insert(_TABLE), row | {"value": to_jsonable_python(value)})

    def keep_undoable(self, names: Collection[str]) -> None:
        self._delete(_TABLE.c.name.startswith(UNDO), _TABLE.c.name.not_in(names))

    def erase(self, owner: int | None) -> None:
        self._delete(_TABLE.c.owner == (owner or _SPEAKER))

    def take_over(self, other: "DiaryImports", diners: Mapping[int, int]) -> None:
        for owner, waiting in other.named(WAITING).items():
            ours = self.named(WAITING).get(owner := owner and diners[owner], [])
            self.put(owner, WAITING, [*ours, *(each for each in waiting if each not in ours)])
        for owner, origins in other.named(ORIGINS).items():
            ours = self.named(ORIGINS).get(owner := owner and diners[owner], {})
            self.put(owner, ORIGINS, {app: origins.get(app, {}) | ours.get(app, {}) for app in origins | ours})

    def _delete(self, *conditions: ColumnElement[bool]) -> None:
        self._connection.execute(delete(_TABLE).where(_TABLE.c.person_id == self._person, *conditions))
