"""Backing up, restoring and moving. The messages are model-written."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from bot.assistant import Assistant
from bot.commands import homes
from bot.messages import Message
from engine.datafiles import DataError
from engine.folders import SITE_MODEL
from engine.store import tables
from engine.store.accounts import Account
from engine.store.copying import NotEmpty
from engine.store.database import Database
from engine.store.directory import named
from engine.store.faults import Busy, Unavailable
from engine.store.sqlite import FILE_NAME
from engine.store.transcripts import PRIVATE, Exchange
from tests.engine.store.everything import ANA, fill


@pytest.fixture
def go_to(cluster, tmp_path, monkeypatch):
    """Sets the home that commands use, and gives it a new PostgreSQL database or none."""

    def go_to(name, kind):
        monkeypatch.setenv("LADLE_HOME", str(tmp_path / name))
        monkeypatch.setenv("LADLE_DATABASE_URL", cluster.new_database() if kind == "postgres" else "")
        return tmp_path / name

    return go_to


def filled(home):
    with closing(Database(home)) as database, database.transaction() as connection:
        fill(connection)
    return rows_of(home)


def rows_of(home):
    with closing(Database(home)) as database, database.snapshot() as connection:
        return {each.name: connection.execute(select(each)).all() for each in tables.metadata.sorted_tables}


def next_exchange(home):
    with closing(Database(home)) as database, database.transaction() as connection:
        transcript = Account.open(connection, named("newcomer")).transcript(PRIVATE)
        transcript.record(Exchange("m1", "2027-03-01T18:00:00Z", "hello", {}))
        return transcript.own("m1").id


@pytest.mark.parametrize("target", ["sqlite", "postgres"])
@pytest.mark.parametrize("source", ["sqlite", "postgres"])
def test_a_backup_of_either_kind_is_restored_whole_to_either(go_to, tmp_path, source, target):
    rows = filled(home := go_to("old", source))
    assert all(rows.values())
    home.mkdir(exist_ok=True)
    (home / SITE_MODEL).write_bytes(b"weights")
    with closing(Database(home)) as serving, serving.transaction() as unfinished:
        Account.find(unfinished, ANA).erase()
        homes.back_up(backup := tmp_path / "backups" / "monday")
    assert {each.stat().st_mode & 0o077 for each in (backup, backup / FILE_NAME)} == {0}
    later = next_exchange(home)

    home = go_to("new", target)
    homes.restore(backup)
    assert rows_of(home) == rows
    assert (home / SITE_MODEL).read_bytes() == b"weights"
    assert next_exchange(home) > later


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_nothing_is_ever_overwritten(go_to, tmp_path, kind):
    rows = filled(home := go_to("home", kind))
    homes.back_up(backup := tmp_path / "backup")
    with pytest.raises(DataError, match="already there"):
        homes.back_up(backup)
    with pytest.raises(NotEmpty):
        homes.restore(backup)
    assert rows_of(home) == rows


def test_a_mistyped_home_or_a_damaged_backup_is_no_success(go_to, tmp_path):
    go_to("mistyped", "sqlite")
    with pytest.raises(DataError, match="nothing to copy"):
        homes.back_up(tmp_path / "backup")
    (tmp_path / FILE_NAME).write_text("half of a download" * 99)
    with pytest.raises(Unavailable, match="not a database"):
        homes.restore(tmp_path)


def test_a_home_is_moved_only_when_unused_and_neither_database_is_then_taken_for_the_other(go_to):
    rows = filled(home := go_to("home", "sqlite"))
    with closing(Database(home)):
        go_to("home", "postgres")
        with pytest.raises(Busy, match="Stop `ladle serve`"):
            homes.move()
    with pytest.raises(Unavailable, match="ladle move"):
        Database(home)
    homes.move()
    assert rows_of(home) == rows
    assert next_exchange(home) == rows["exchange"][-1].id + 1
    go_to("home", "sqlite")
    with pytest.raises(Unavailable, match="was moved"):
        Database(home)


async def test_a_home_at_the_first_migration_moves_and_carries_on_where_it_stood(go_to):
    (home := go_to("home", "postgres")).mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.executescript((Path(__file__).parents[1] / "bot" / "home_at_0001.sql").read_text())
        connection.execute("UPDATE exchange SET text = text || ?", ["\0"])
    homes.move()
    with closing(Assistant(home)) as assistant:
        accepted = await assistant.handle(named("ana"), Message(text="1", at="2027-03-01T18:05:00Z"))
    assert accepted.meals and accepted.profile.allergies == ["sesame"]


@pytest.mark.parametrize("url", ["postgresql://ladle:hunter2@127.0.0.1:{port}/none", "mysql://ladle:hunter2@x/y"])
def test_a_wrong_url_is_reported_without_its_password(cluster, tmp_path, monkeypatch, url):
    monkeypatch.setenv("LADLE_DATABASE_URL", url.format(port=cluster.port))
    with pytest.raises(Unavailable, match=r"does not exist|should look like") as raised:
        Database(tmp_path)
    assert "hunter2" not in str(raised.value)
