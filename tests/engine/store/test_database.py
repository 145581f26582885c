from contextlib import closing

import pytest

from engine.store.accounts import Account, Identity
from engine.store.database import Database
from engine.store.faults import Unavailable

ANA = Identity("name", "ana")


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield database


def test_a_snapshot_and_a_writer_do_not_wait_for_each_other(database):
    with database.snapshot() as reader:
        with database.transaction() as writer:
            Account.open(writer, ANA)
            assert Account.find(reader, ANA) is None
        assert Account.find(reader, ANA) is None
    with database.snapshot() as reader:
        assert Account.find(reader, ANA)


def test_a_snapshot_cannot_write(database):
    with pytest.raises(Exception, match=r"read-?only"), database.snapshot() as reader:
        Account.open(reader, ANA)


def test_what_a_newer_release_has_migrated_is_left_alone(database, tmp_path):
    with database.transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Unavailable, match="newer release"):
        Database(tmp_path)
