"""Keeping writers apart. SQLite has one at a time, and needs none of this.

In PostgreSQL, a transaction that can write locks each person, room and code as it reads them. Whatever belongs to a
person or a room is changed only under that lock.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from sqlalchemy import Connection, Select, func, select
from sqlalchemy.exc import IntegrityError

from engine.store.faults import Busy

WRITES = "ladle_writes"  # an execution option

Query = TypeVar("Query", bound=Select[*tuple[Any, ...]])


def held(connection: Connection, query: Query) -> Query:
    """The query, such that its rows stay as they are until the transaction ends."""
    return query.with_for_update(key_share=True) if _needs_locks(connection) else query


def hold(connection: Connection, name: str) -> None:
    """For what has no row of its own to lock."""
    if _needs_locks(connection):
        connection.execute(select(func.pg_advisory_xact_lock(key_of(name, bits=63))))


@contextmanager
def first_to_create() -> Iterator[None]:
    """A row that does not exist yet cannot be locked, so two servers may race to make it."""
    try:
        yield
    except IntegrityError as error:
        raise Busy("another process has just created the same person or room. Try again.") from error


def key_of(name: str, *, bits: int) -> int:
    """Of an advisory lock."""
    return int.from_bytes(hashlib.sha256(f"ladle {name}".encode()).digest()) >> (256 - bits)


def _needs_locks(connection: Connection) -> bool:
    return connection.dialect.name == "postgresql" and connection.get_execution_options()[WRITES]
