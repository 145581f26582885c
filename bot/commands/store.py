"""The home's database, for as long as a command needs it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy import Connection

from engine import folders
from engine.store.database import Database


def opened() -> closing[Database]:
    return closing(Database(folders.home()))


@contextmanager
def transaction() -> Iterator[Connection]:
    with opened() as database, database.transaction() as connection:
        yield connection
