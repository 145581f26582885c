"""Which database a home uses. The wrong one would open without complaint, and know nobody's allergies."""

import os
from pathlib import Path

from engine.store.backend import Backend
from engine.store.faults import Unavailable
from engine.store.sqlite import Sqlite

URL_VARIABLE = "LADLE_DATABASE_URL"
MOVED = "moved-to-postgresql"  # the folder in a home that holds its SQLite file as it was


def postgres_named() -> Backend | None:
    if not (url := os.environ.get(URL_VARIABLE)):
        return None
    from engine.store.postgres import Postgres  # its driver takes a tenth of a second to load

    return Postgres(url)


def backend_of(home: Path) -> Backend:
    sqlite, postgres = Sqlite(home), postgres_named()
    if postgres and sqlite.file.exists():
        raise Unavailable(
            f"{URL_VARIABLE} is set, but this home has a database of its own. "
            f"Run `ladle move` to take that to PostgreSQL, or delete {sqlite.file} if it is not needed."
        )
    if not postgres and (home / MOVED).exists():
        raise Unavailable(f"this home was moved to PostgreSQL, so set {URL_VARIABLE}")
    return postgres or sqlite
