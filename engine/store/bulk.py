"""Writing many rows in plain SQL. SQLAlchemy's handling of each takes longer than SQLite's, while the lock is held."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Table

Row = tuple[Any, ...]  # of values as the driver takes them, so with dates and JSON as text


def inserting(table: Table, columns: Sequence[str]) -> str:
    names = ", ".join(f'"{name}"' for name in columns)
    return f"INSERT INTO {table.name} ({names}) VALUES ({', '.join('?' * len(columns))})"


def for_each(connection: Connection, statement: str, rows: list[Row]) -> None:
    """Whose parameters are question marks."""
    if rows:
        mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
        connection.exec_driver_sql(statement.replace("?", mark), rows)
