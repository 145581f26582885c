from datetime import date, timedelta

import pytest

from engine.asks import Term, Without
from engine.diary.entries import Entry
from engine.diary.resolutions import Piece, Resolutions
from engine.people import Diner, Profile
from engine.plans.brief import Rule
from engine.requirements import wish
from engine.store.accounts import Account, Identity
from engine.store.database import Database
from engine.store.diaries import Diary, noted
from engine.store.merging import merge

DAY = date(2027, 3, 1)
EGGS = Entry(DAY, "food", "egg", "Egg, whole", 143, "breakfast", "2", 100, nutrients={"protein_g": 12.6})
RUN = Entry(DAY + timedelta(1), "exercise", "running", "running", None, minutes=28)


@pytest.fixture
def connection(tmp_path):
    database = Database(tmp_path)
    with database.transaction() as connection:
        yield connection
    database.close()


@pytest.fixture
def accounts(connection):
    return [Account.open(connection, Identity(channel, "1")) for channel in ("web", "slack")]


def test_entries_come_back_as_they_went_in(accounts):
    diary = accounts[0].diary
    first, second, leos = diary.add([EGGS, RUN, EGGS._replace(owner=1)])
    assert diary.between(None) == [EGGS._replace(id=first), RUN._replace(id=second)]
    assert diary.between(1, DAY, DAY) == diary.with_ids([leos]) == [EGGS._replace(owner=1, id=leos)]
    log = diary.log(None, ["protein_g", "fat_g"])
    assert (log.figure("protein_g")[0], log.figure("exercise_minutes")[1]) == (12.6, 28)
    assert not len(diary.log(2, ["fat_g"]).day)


def test_nobody_reaches_anothers_entries_and_an_id_is_never_used_again(accounts):
    ours, theirs = (each.diary for each in accounts)
    ids = ours.add([EGGS])
    assert (theirs.with_ids(ids), theirs.remove(ids)) == ([], 0)
    assert ours.remove(ids) == 1
    assert ours.add([EGGS]) != ids


def test_a_diary_goes_with_its_person(connection, accounts):
    accounts[0].diary.add([EGGS])
    accounts[0].diary.note(None, goal="lose")
    assert noted(connection, "goal") == [(accounts[0].id, None, "lose")]
    accounts[0].erase()
    assert (Diary(connection, accounts[0].id).all(), noted(connection, "goal")) == ([], [])


def test_merged_diaries_follow_their_diners_and_count_an_import_once(connection, accounts):
    kept, gone = accounts
    for account, name in zip(accounts, ("Mia", "Leo"), strict=True):
        account.save_profile(Profile(diners=[Diner(id=1, name=name)]))
        account.diary.add([EGGS._replace(source="Cronometer"), RUN, EGGS._replace(owner=1)])
        account.diary.note(None, both=name, **{name: 1})
    merge(connection, kept=kept, gone=gone, today=DAY)
    assert [kept.diary.count(owner) for owner in (None, 1, 2)] == [3, 1, 1]
    assert kept.diary.notes(None) == {"both": "Mia", "Mia": 1, "Leo": 1}


def test_merging_loses_no_kind_of_entry_and_no_answer(connection, accounts):
    kept, gone = accounts
    kept.save_profile(Profile(diners=[Diner(id=1, name="Mia")]))
    gone.save_profile(Profile(diners=[Diner(id=1, name="Leo")]))
    rule = Rule(requirement=wish(Without(term=Term.of("beer"))).owned_by(1))
    for account, entry in zip(accounts, (RUN._replace(day=DAY), EGGS), strict=True):
        account.diary.add([entry._replace(source="Cronometer")])
        piece = Piece(key=entry.item, item=entry.item, title="", rules=(rule,), answer="ignore", answered=DAY)
        account.diary.note(None, answers=[piece])
    merge(connection, kept=kept, gone=gone, today=DAY)
    notes = kept.diary.notes(None)
    owners = {each.key: each.rules[0].requirement.owner for each in Resolutions.of(notes).answers}
    assert (kept.diary.count(None), owners) == (2, {"running": 1, "egg": 2})
