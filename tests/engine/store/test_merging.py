from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.asks import Limit, Term, Without
from engine.health.chart import Chart, DailyLimit
from engine.people import Diner, Profile
from engine.requirements import Requirement, Strength, allergy
from engine.store import tables
from engine.store.accounts import Account, Identity
from engine.store.codes import CODE, Codes
from engine.store.database import Database
from engine.store.merging import STEPS, merge
from engine.store.opinions import Opinions
from engine.taste.opinions import Opinion
from engine.uniting import diner_ids, one_chart, one_profile

TODAY = date(2027, 3, 1)
ASKS = st.one_of(
    st.builds(
        Without,
        term=st.sampled_from(["milk", "prawn", "egg"]).map(Term.of),
        family=st.booleans(),
        unless=st.sampled_from([(), (Term.of("butter"),)]),
    ),
    st.builds(
        Limit,
        measure=st.just("sodium_mg"),
        direction=st.sampled_from(["less", "more"]),
        value=st.sampled_from([300, 600]),
    ),
)
KIN = st.tuples(st.sampled_from(["Leo", "leo", "Mia", None]), st.sampled_from(["son", "child", "friend"]))


@st.composite
def profiles(draw):
    kin = draw(st.lists(KIN, max_size=3))
    diners = [
        Diner(id=number, name=name, relation=relation, guest=draw(st.booleans()))
        for number, (name, relation) in enumerate(kin, 1)
    ]
    owners = st.sampled_from([None, *(each.id for each in diners)])
    needs = st.builds(
        Requirement, ask=ASKS, strength=st.sampled_from(Strength), owner=owners, unconfirmed=st.booleans()
    )
    return Profile(diners=diners, requirements=draw(st.lists(needs, max_size=6)))


@pytest.fixture
def connection(tmp_path):
    database = Database(tmp_path)
    with database.transaction() as connection:
        yield connection
    database.close()


def test_every_table_that_names_a_person_is_merged():
    naming = {
        table
        for table in tables.metadata.tables.values()
        if "person_id" in table.c or any(key.references(tables.person) for key in table.foreign_keys)
    }
    assert naming == {table for handled in STEPS.values() for table in handled}


@given(profiles(), profiles())
def test_no_binding_requirement_of_either_side_is_lost(catalogue, ours, theirs):
    united = one_profile(ours, theirs, TODAY)
    for side, ids in ((ours, {each.id: each.id for each in ours.diners}), (theirs, diner_ids(ours, theirs))):
        assert len({*ids.values()}) == len(side.diners)
        assert {ids[each.id] for each in side.table()} <= {each.id for each in united.table()}
        for old in (each for each in side.requirements if each.binding):
            heirs = [
                new
                for new in united.requirements
                if new.owner == ids.get(old.owner) and new.strength in (Strength.SAFETY, old.strength)
            ]
            assert any(not (new.allows(catalogue) & ~old.allows(catalogue)).any() for new in heirs)


def test_a_son_without_a_name_is_not_taken_for_one_of_two():
    named = Profile(diners=[Diner(id=1, name="Leo", relation="son"), Diner(id=2, name="Max", relation="son")])
    unnamed = Profile(diners=[Diner(id=1, relation="son")])
    assert diner_ids(named, unnamed) == {1: 3}
    assert diner_ids(unnamed, named) == {1: 2, 2: 3}


def test_the_tighter_daily_limit_stands():
    tight, loose = (
        Chart(limits=(DailyLimit(nutrient="sodium_mg", direction="less", value=mg),)) for mg in (1500, 2000)
    )
    assert one_chart(tight, loose, TODAY) == one_chart(loose, tight, TODAY) == tight


def test_a_diners_needs_and_opinions_follow_their_new_id(connection):
    kept, gone = (Account.open(connection, Identity(channel, "1")) for channel in ("web", "slack"))
    kept.save_profile(Profile(diners=[Diner(id=1, name="Mia")]))
    leos = {"requirements": [allergy(Term.of("egg"), 1)], "charts": [Chart(owner=1, medicines=("warfarin",))]}
    gone.save_profile(Profile(diners=[Diner(id=1, name="Leo")], **leos))
    theirs = [Opinion("dal", 1, stars=2), Opinion("stew", never_again=True, cooked=1)]
    Opinions(connection).put([(kept.id, Opinion("stew", stars=5)), *((gone.id, each) for each in theirs)])
    merge(connection, kept=kept, gone=gone, today=TODAY)
    profile = Account.find(connection, Identity("slack", "1")).profile()
    assert [profile.diner(each.owner).name for each in (*profile.requirements, *profile.charts)] == ["Leo", "Leo"]
    assert Opinions(connection).of(kept.id) == [
        Opinion("dal", 2, stars=2),
        Opinion("stew", stars=5, never_again=True, cooked=1),
    ]


def test_every_code_is_told_from_a_cooks_words(connection):
    for code in (Codes(connection).issue("entry") for _ in range(50)):
        assert all(map(CODE.fullmatch, (code, code.lower().replace("-", " "), code[6:], code[:-1])))
    for text in ("LADLE SOME SOUP OVER RICE", "ladle 50ml over each bowl", "ladle-the-soup-out", "best-beef-stew-2024"):
        assert not CODE.search(text)
