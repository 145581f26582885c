import sqlite3
from contextlib import closing
from datetime import date
from threading import Timer

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select

from engine.asks import Term
from engine.diary.entries import Entry
from engine.food.drafts import Draft
from engine.food.entries import entries_of
from engine.food.tables import Food
from engine.groups.room import Room
from engine.health.chart import Chart
from engine.kitchen import Habits, Kitchen
from engine.people import Profile
from engine.requirements import allergy, diet
from engine.store import tables
from engine.store.accounts import Account, Identity
from engine.store.codes import Codes
from engine.store.database import Database
from engine.store.opinions import Opinions
from engine.store.rooms import Rooms
from engine.store.transcripts import PRIVATE, Exchange
from engine.taste.opinions import Opinion, Tag

ANA, BO = Identity("name", "ana"), Identity("web", "ana")
OPINION = Opinion(
    "dal", 1, 4.5, tags=(Tag("too greasy", False, ("fat_g", "less")),), cooked=2, eaten_on=date(2027, 3, 1)
)


def full_profile():
    profile = Profile(name="Ana", allergy_question="answered", dial=3)
    leo = profile.meet(name="Leo", relation="son", guest=False)
    profile.requirements = [allergy(Term(topic="prawn", said="shrimp"), leo.id, unconfirmed=True), diet("vegan")]
    profile.file(Chart(conditions=("hypertension",)))
    return profile


@pytest.fixture
def database(tmp_path):
    database = Database(tmp_path)
    with database.transaction() as connection:
        account = Account.open(connection, ANA)
        account.save_profile(full_profile())
        account.kitchens.put(1, Kitchen(habits=Habits(people=3)), keeping=[])
        account.save_conversation(PRIVATE, {"slots": {}})
        account.recipes.put(entries_of([("my-toast", Draft(title="Toast", ingredients=["1 slice bread"]))]))
        account.foods.merge([Food(table="mine", code="", name="Bar", nutrients={"fat_g": 3})])
        Opinions(connection).put([(account.id, OPINION)])
        account.diary.add([Entry(date(2027, 3, 1), "food", "toast", "Toast", 80)])
        account.diary.note(None, offered=[])
        account.sightings.put("{}")
        account.diary.imports.put(None, "waiting", [{"place": "diary.csv"}])
        account.transcript(PRIVATE).record(Exchange("m1", "2027-03-01T18:00:00+01:00", "hello", {"text": "hi"}))
        box, room = Rooms(connection).open(Identity("name", "flat")), Room()
        room.add("Ana", person=account.id)
        box.admit(account.id)
        box.kitchens.put(1, Kitchen(habits=Habits(people=3)), keeping=[])
        box.save(room)
        Codes(connection).issue("room", account.id, box.id)
    yield database
    database.close()


def test_the_migrations_build_the_schema_that_the_code_uses(database):
    with database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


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


def test_only_its_owner_can_read_the_database(database, tmp_path):
    assert {path.stat().st_mode & 0o077 for path in tmp_path.iterdir()} == {0}


def test_a_turn_outwaits_the_write_of_a_large_import(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "ladle.sqlite3", check_same_thread=False)) as importer:
        importer.execute("BEGIN IMMEDIATE")
        Timer(5.5, importer.commit).start()  # the driver gives up after 5 s
        with database.transaction() as connection:
            assert Account.find(connection, ANA)
