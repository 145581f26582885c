import sqlite3
from contextlib import closing
from datetime import date
from threading import Timer

import pytest
from sqlalchemy import func, inspect, select, text

from engine.people import Profile
from engine.store import tables
from engine.store.accounts import Account, Identity
from engine.store.database import Database
from engine.store.opinions import Opinions
from engine.store.rooms import Rooms
from engine.store.schema import migrate, revision_of
from engine.store.transcripts import PRIVATE
from tests.engine.store.everything import ANA, OPINION, fill, full_profile

BO = Identity("web", "ana")


@pytest.fixture
def database(tmp_path):
    database = Database(tmp_path)
    with database.transaction() as connection:
        fill(connection)
    yield database
    database.close()


def spelt(part):
    return repr(part).replace("\"'0'::bigint\"", "'0'")  # a default that was widened has no cast


def described(connection):
    """In more detail than Alembic compares. The order of a table's columns does not matter."""
    found, description = inspect(connection), {}
    aspects = ("columns", "foreign_keys", "indexes", "unique_constraints", "check_constraints")
    for table in found.get_table_names():
        description[table] = found.get_pk_constraint(table)
        for aspect in aspects:
            description[table, aspect] = sorted(map(spelt, getattr(found, f"get_{aspect}")(table)))
    counters = {
        "sqlite": "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%' ORDER BY 1",
        "postgresql": "SELECT sequence_name, data_type FROM information_schema.sequences ORDER BY 1",
    }
    description["counters"] = connection.execute(text(counters[connection.dialect.name])).all()
    return description | {"revision": revision_of(connection)}


def test_the_migrations_build_the_schema_that_a_new_database_has(tmp_path):
    with closing(Database(tmp_path)) as database, database.transaction() as connection:
        new = described(connection)
        tables.metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        migrate(connection)
        assert described(connection) == new


def test_a_profile_comes_back_whole_after_reopening(database, tmp_path):
    with Database(tmp_path).transaction() as connection:
        assert Account.find(connection, ANA).profile() == full_profile()
        assert Opinions(connection).of(Account.find(connection, ANA).id) == [OPINION]


def test_the_same_key_in_another_channel_is_another_person(database):
    with database.transaction() as connection:
        other = Account.open(connection, BO)
        assert (other.profile(), other.conversation(PRIVATE), other.transcript(PRIVATE).all_own()) == (
            Profile(),
            {},
            [],
        )


def test_erasing_a_person_empties_every_table(database):
    with database.transaction() as connection:

        def counts():
            return {
                connection.scalar(select(func.count()).select_from(each)) > 0
                for each in tables.metadata.sorted_tables
                if not each.name.startswith(("shared_", "bookmark", "receipt"))
            }

        assert counts() == {True}
        Rooms(connection).erase(Account.find(connection, ANA), date.min)
        assert counts() == {False}


@pytest.mark.sqlite
def test_only_its_owner_can_read_the_database(database, tmp_path):
    assert {path.stat().st_mode & 0o077 for path in tmp_path.iterdir()} == {0}


@pytest.mark.sqlite
def test_a_turn_outwaits_the_write_of_a_large_import(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "ladle.sqlite3", check_same_thread=False)) as importer:
        importer.execute("BEGIN IMMEDIATE")
        Timer(5.5, importer.commit).start()  # the driver gives up after 5 s
        with database.transaction() as connection:
            assert Account.find(connection, ANA)
