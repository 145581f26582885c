"""What differs between SQLite and PostgreSQL."""

from typing import Protocol

from sqlalchemy import Connection, Engine, Table


class Backend(Protocol):
    name: str  # for an error message, so it holds no password

    def engine(self, *, wait_ms: int, writes: bool) -> Engine:
        """Its transactions wait that long for a lock. One that does not write sees a snapshot."""

    def is_busy(self, error: BaseException) -> bool: ...

    def may_have_committed(self, error: BaseException) -> bool:
        """Of the driver's error in a commit."""

    def scrub(self, engine: Engine) -> None:
        """Wipe what is left on the disk of deleted rows, as far as a client can."""

    def last_id(self, connection: Connection, table: Table) -> int:
        """The highest ever given, though its row may have gone."""

    def skip_ids(self, connection: Connection, table: Table, last: int) -> None:
        """New rows get higher ones."""
