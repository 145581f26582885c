"""Bringing a database up to the newest schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect

from engine.store.faults import Unavailable
from engine.store.locks import hold

REVISIONS = sorted(each.name[:4] for each in Path(__file__).parent.glob("migrations/versions/[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def upgrade(connection: Connection, to: str = REVISIONS[-1]) -> None:
    from alembic import command  # it takes a third of a second to load, and is seldom needed
    from alembic.config import Config

    hold(connection, "schema")  # servers may start together
    if revision_of(connection) not in (None, *REVISIONS):
        raise Unavailable("a newer release of Ladle has used it, so upgrade this one")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "engine.store:migrations")
    command.upgrade(config, to)
