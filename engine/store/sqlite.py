"""A database in one file, with one writer at a time."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, func, select

from engine.store.faults import Busy, Unavailable

FILE_NAME = "ladle.sqlite3"
PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # what was confirmed survives a power cut
    "foreign_keys = ON",
    "secure_delete = ON",  # what was deleted does not linger in free pages
)


class Sqlite:
    def __init__(self, folder: Path) -> None:
        self.file = folder / FILE_NAME
        self.name = str(self.file)

    def engine(self, *, wait_ms: int, writes: bool) -> Engine:
        def prepare(connection: sqlite3.Connection, _record: object) -> None:
            connection.isolation_level = None  # the driver's own transaction handling would leave reads outside it
            for pragma in (f"busy_timeout = {wait_ms}", *PRAGMAS, f"query_only = {not writes}"):
                connection.execute(f"PRAGMA {pragma}")

        self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.file.exists():
            self.file.touch(mode=0o600)
        engine = create_engine(URL.create("sqlite", database=self.name))
        event.listen(engine, "connect", prepare)
        # A writer takes the lock first, so that two processes queue up and never act on stale reads.
        begin = "BEGIN IMMEDIATE" if writes else "BEGIN"
        event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
        return engine

    def is_busy(self, error: BaseException) -> bool:
        return _code(error).startswith("SQLITE_BUSY")

    def may_have_committed(self, error: BaseException) -> bool:
        """A commit is its last frame in the log, so only what fails after the writing leaves any doubt."""
        return _code(error) not in ("SQLITE_FULL", "SQLITE_IOERR_WRITE")

    def scrub(self, engine: Engine) -> None:
        """The write-ahead log still holds old copies of them."""
        with closing(engine.raw_connection()) as connection:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def last_id(self, connection: Connection, table: Table) -> int:
        counted = connection.exec_driver_sql("SELECT seq FROM sqlite_sequence WHERE name = ?", (table.name,))
        return counted.scalar() or connection.scalar(select(func.max(table.c.id))) or 0

    def skip_ids(self, connection: Connection, table: Table, last: int) -> None:
        if table.kwargs.get("sqlite_autoincrement"):
            connection.exec_driver_sql("DELETE FROM sqlite_sequence WHERE name = ?", (table.name,))
            connection.exec_driver_sql("INSERT INTO sqlite_sequence VALUES (?, ?)", (table.name, last))

    def duplicate(self, target: "Sqlite") -> None:
        """With whatever is still in its log."""
        try:
            with closing(sqlite3.connect(self.file)) as source, closing(sqlite3.connect(target.file)) as copy:
                source.backup(copy)
        except sqlite3.Error as error:
            raise Unavailable(f"cannot copy {self.name}: {error}") from error

    def check_unused(self) -> None:
        """Only the sole user of a file can take it out of WAL mode. That also folds the log into it."""
        with closing(sqlite3.connect(self.file, timeout=0)) as connection:
            try:
                connection.execute("PRAGMA journal_mode = DELETE")
            except sqlite3.OperationalError as error:
                raise Busy(f"{self.name} is in use. Stop `ladle serve` and `ladle chat` first.") from error


def _code(error: BaseException) -> str:
    return getattr(error, "sqlite_errorname", "")
