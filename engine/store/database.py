"""Opening the database, at the newest schema, and its transactions."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError, OperationalError

from engine.store import schema
from engine.store.backend import Backend
from engine.store.faults import Busy, InDoubt, Unavailable
from engine.store.locks import WRITES
from engine.store.places import backend_of

LONGEST_WAIT_MS = 120_000  # for a lock, which a large import may hold
BRIEF_WAIT_MS = 50  # about one turn


class Database:
    def __init__(self, place: Path | Backend) -> None:
        """A path is a home's, which may use either kind."""
        self.backend = backend_of(place) if isinstance(place, Path) else place
        self._writer = self._engine(LONGEST_WAIT_MS, writes=True)
        self._brief_writer = self._engine(BRIEF_WAIT_MS, writes=True)
        self._reader = self._engine(LONGEST_WAIT_MS, writes=False)
        try:
            self._migrate()
        except (DBAPIError, Unavailable) as error:
            self.close()
            raise Unavailable(f"cannot open {self.backend.name}: {getattr(error, 'orig', error)}") from error

    @contextmanager
    def transaction(self, *, waits: bool = True) -> Iterator[Connection]:
        """One that does not wait for a lock raises `Busy`, so that a server can do something else meanwhile."""
        with (self._writer if waits else self._brief_writer).connect() as connection:
            transaction = connection.begin()
            yield connection
            try:
                transaction.commit()
            except Unavailable as error:
                if self.backend.may_have_committed(error.__cause__ or error):
                    raise InDoubt(f"the last change may or may not have been stored: {error}") from error
                raise

    def snapshot(self) -> AbstractContextManager[Connection]:
        """The database as it is at the first read. It neither waits for a writer nor holds one up, and cannot write.

        Loading a shelf of recipes may write, so that needs a `transaction`.
        """
        return self._reader.begin()

    def scrub(self) -> None:
        self.backend.scrub(self._writer)

    def close(self) -> None:
        for engine in (self._reader, self._brief_writer, self._writer):
            engine.dispose()

    def _engine(self, wait_ms: int, *, writes: bool) -> Engine:
        engine = self.backend.engine(wait_ms=wait_ms, writes=writes)
        engine.hide_parameters = True  # they are people's words and health facts, which must not reach a log
        engine.update_execution_options(**{WRITES: writes})
        event.listen(engine, "handle_error", self._translate, retval=True)
        return engine

    def _translate(self, context: ExceptionContext) -> Unavailable | None:
        """A fault of the database's, as against one in a statement."""
        if context.is_pre_ping or not isinstance(context.sqlalchemy_exception, OperationalError):
            return None
        error = context.original_exception
        return (Busy if self.backend.is_busy(error) else Unavailable)(str(error).partition("\n")[0])

    def _migrate(self) -> None:
        with self.snapshot() as connection:
            is_current = schema.revision_of(connection) == schema.REVISIONS[-1]
        if not is_current:
            with self.transaction() as connection:
                schema.upgrade(connection)
