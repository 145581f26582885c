"""Copying one database into another of either kind, which is all that backing up, restoring and moving need."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Table, exists, insert, select

from engine.store import tables
from engine.store.database import Database
from engine.store.locks import hold

BATCH = 2_000  # rows in memory at once


class NotEmpty(OSError):
    pass


def copy(source: Database, target: Database, *, skipping: int = 0) -> dict[str, int]:
    """All of it as of one moment, or nothing. Returns how many rows each table has.

    New exchanges will be numbered `skipping` further on than in the source.
    """
    counts = {}
    with source.snapshot() as reading, target.transaction() as writing:
        hold(writing, "schema")
        if any(writing.scalar(select(exists().select_from(each))) for each in tables.metadata.sorted_tables):
            raise NotEmpty(f"{target.backend.name} is not empty, so nothing was changed")
        for table in tables.metadata.sorted_tables:
            counts[table.name] = 0
            for rows in _batches(reading, table):
                writing.execute(insert(table), rows)
                counts[table.name] += len(rows)
            if table.autoincrement_column is not None:
                last = source.backend.last_id(reading, table) + skipping * (table is tables.exchange)
                target.backend.skip_ids(writing, table, last)
    return counts


def _batches(connection: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    """SQLite may hold a NUL from someone's words, which PostgreSQL refuses."""
    for rows in connection.execute(select(table).execution_options(yield_per=BATCH)).mappings().partitions():
        yield [
            {name: value.replace("\0", "\ufffd") if isinstance(value, str) else value for name, value in row.items()}
            for row in rows
        ]
