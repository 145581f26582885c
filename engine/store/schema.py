"""Bringing a database up to the newest schema."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, PrimaryKeyConstraint, String, Table, inspect, select

from engine.store import tables
from engine.store.faults import Unavailable
from engine.store.locks import hold

REVISIONS = sorted(each.name[:4] for each in Path(__file__).parent.glob("migrations/versions/[0-9]*.py"))
_VERSION = Table(  # Alembic's own
    "alembic_version",
    MetaData(),
    Column("version_num", String(32), nullable=False),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def revision_of(connection: Connection) -> str | None:
    return connection.scalar(select(_VERSION)) if inspect(connection).has_table(_VERSION.name) else None


def upgrade(connection: Connection) -> None:
    hold(connection, "schema")  # servers may start together
    if (revision := revision_of(connection)) is None:
        _create(connection)
    elif revision in REVISIONS:
        migrate(connection)
    else:
        raise Unavailable("a newer release of Ladle has used it, so upgrade this one")


def migrate(connection: Connection) -> None:
    from alembic import command  # it takes a third of a second and 10 MB, so a new database does without
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "engine.store:migrations")
    command.upgrade(config, REVISIONS[-1])


def _create(connection: Connection) -> None:
    """As the migrations would leave it, which a test checks. Another program's table of the same name is an error."""
    tables.metadata.create_all(connection, checkfirst=False)
    _VERSION.create(connection)
    connection.execute(_VERSION.insert().values(version_num=REVISIONS[-1]))
