"""A database that several servers share."""

import time
from typing import Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, Engine, Table, create_engine, event, func, select

from engine.store.faults import Unavailable

# Each end gives up on a silent other in about half a minute, which frees the locks of a machine that has gone.
_KEEPALIVES = {"keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}
_GIVE_UP_MS = 30_000
_CLIENT = {"application_name": "ladle", "client_encoding": "utf8", "connect_timeout": 3}
_CLIENT |= {"tcp_user_timeout": _GIVE_UP_MS, **_KEEPALIVES}
_SERVER = {"tcp_user_timeout": _GIVE_UP_MS, **{f"tcp_{name}": value for name, value in _KEEPALIVES.items()}}


class Postgres:
    def __init__(self, url: str) -> None:
        try:
            self._given = conninfo_to_dict(url)
        except psycopg.ProgrammingError:  # its message quotes the password
            raise Unavailable("the database's URL should look like postgresql://user:password@host/name") from None
        self.name = f"PostgreSQL's database {self._given.get('dbname', '')}".rstrip()
        self._rested_at = 0.0

    def parameters(self, **settings: int) -> dict[str, Any]:
        """For psycopg, with these settings of the session's. What the URL says wins."""
        options = " ".join(f"-c {name}={value}" for name, value in (_SERVER | settings).items())
        return {**_CLIENT, **self._given, "options": f"{options} {self._given.get('options', '')}"}

    def connect(self, *, autocommit: bool = False, **settings: int) -> psycopg.Connection:
        """A host that does not answer is left alone for a while, or each message would wait for it in its turn."""
        if (started := time.monotonic()) < self._rested_at:
            raise psycopg.OperationalError("it does not answer")
        try:
            return psycopg.connect(**self.parameters(**settings), autocommit=autocommit)
        except errors.ConnectionTimeout:
            self._rested_at = time.monotonic() + 2 * (time.monotonic() - started)
            raise

    def engine(self, *, wait_ms: int, writes: bool) -> Engine:
        engine = create_engine(
            "postgresql+psycopg://",
            creator=lambda: self.connect(lock_timeout=wait_ms),
            isolation_level="READ COMMITTED" if writes else "REPEATABLE READ",  # a writer locks what it reads
            pool_pre_ping=True,  # so that nobody notices a restart that is over
            use_native_hstore=False,
        )
        event.listen(engine, "connect", lambda connection, _record: connection.set_read_only(not writes))
        return engine

    def is_busy(self, error: BaseException) -> bool:
        return isinstance(error, errors.LockNotAvailable | errors.DeadlockDetected)

    def may_have_committed(self, error: BaseException) -> bool:
        return True

    def scrub(self, engine: Engine) -> None:
        """That is left to the database's own vacuuming."""

    def last_id(self, connection: Connection, table: Table) -> int:
        sequence = connection.scalar(select(func.pg_get_serial_sequence(table.name, "id")))
        return connection.exec_driver_sql(f"SELECT last_value FROM {sequence}").scalar_one()  # type: ignore[no-any-return]

    def skip_ids(self, connection: Connection, table: Table, last: int) -> None:
        connection.execute(select(func.setval(func.pg_get_serial_sequence(table.name, "id"), max(last, 1))))
