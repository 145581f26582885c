"""Opening the database, at the newest schema."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection as SqliteConnection

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

FILE_NAME = "ladle.sqlite3"
PRAGMAS = (
    "busy_timeout = 120000",  # ms; a turn waits while another process writes a large import
    "journal_mode = WAL",
    "synchronous = FULL",  # what was confirmed survives a power cut
    "foreign_keys = ON",
    "secure_delete = ON",  # what was deleted does not linger in free pages
)


class Database:
    def __init__(self, home: Path) -> None:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        (home / FILE_NAME).touch(mode=0o600)
        # Take the write lock first, so that two processes on one home queue up and never act on stale reads.
        self._engine = _engine(home / FILE_NAME, PRAGMAS, "BEGIN IMMEDIATE")
        self._reader = _engine(home / FILE_NAME, (*PRAGMAS, "query_only = ON"), "BEGIN")
        try:
            self._migrate()
        except (DBAPIError, CommandError) as error:
            raise OSError(f"cannot open {home / FILE_NAME}: {getattr(error, 'orig', error)}") from error

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """The database as it is at the first read. It neither waits for a writer nor holds one up, and cannot write.

        Loading a shelf of recipes may write, so that needs a `transaction`.
        """
        with self._reader.begin() as connection:
            yield connection

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds old copies of deleted rows."""
        connection = self._engine.raw_connection()
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
        connection.close()

    def _migrate(self) -> None:
        with self.transaction() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "engine.store:migrations")
            command.upgrade(config, "head")

    def close(self) -> None:
        self._reader.dispose()
        self._engine.dispose()


def _engine(file: Path, pragmas: Sequence[str], begin: str) -> Engine:
    def prepare(connection: SqliteConnection, _record: object) -> None:
        connection.isolation_level = None  # the driver's own transaction handling would leave reads outside it
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    # Parameters are people's words and health facts, which must not reach a log through an error message.
    engine = create_engine(URL.create("sqlite", database=str(file)), hide_parameters=True)
    event.listen(engine, "connect", prepare)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine
