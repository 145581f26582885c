"""What was seen in someone's photos, for a few hours. It is kept apart, since it is large and few turns need it."""

import json
import time
from collections.abc import Collection
from datetime import timedelta
from typing import Any
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from engine.store import tables

KEPT_FOR = timedelta(hours=8)

_TABLE = tables.sighting


class Sightings:
    def __init__(self, connection: Connection, person_id: int) -> None:
        self._connection, self._person = connection, person_id

    def put(self, facts: str) -> str:
        """Returns its key."""
        sweep(self._connection)
        key, expires_s = uuid4().hex, int(time.time() + KEPT_FOR.total_seconds())
        self._connection.execute(
            insert(_TABLE).values(person_id=self._person, key=key, expires_s=expires_s, facts=facts)
        )
        return key

    def get(self, key: str) -> str | None:
        return self._current(_TABLE.c.key == key).get(key)

    def exported(self) -> dict[str, Any]:
        return {key: json.loads(facts) for key, facts in self._current().items()}

    def keep_only(self, keys: Collection[str]) -> None:
        self._connection.execute(delete(_TABLE).filter_by(person_id=self._person).where(_TABLE.c.key.not_in(keys)))

    def _current(self, *conditions: ColumnElement[bool]) -> dict[str, str]:
        query = select(_TABLE).filter_by(person_id=self._person).where(~_has_expired(), *conditions)
        return {row.key: row.facts for row in self._connection.execute(query)}


def sweep(connection: Connection) -> None:
    """Everyone's."""
    connection.execute(delete(_TABLE).where(_has_expired()))


def _has_expired() -> ColumnElement[bool]:
    """By the server's clock, since a message can claim any time."""
    return _TABLE.c.expires_s <= int(time.time())
