import json
import time
from contextlib import closing
from datetime import date
from threading import Thread

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.asks import Term, With, Without
from engine.datafiles import DataError
from engine.people import Profile
from engine.requirements import allergy, firm, wish
from engine.store import ratings
from engine.store.accounts import Account, Identity
from engine.store.database import Database
from engine.store.directory import named
from engine.store.opinions import Opinions
from engine.taste.opinions import Opinion, Tag

DAY = date(2026, 4, 23)


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setenv("LADLE_HOME", str(tmp_path))
    with closing(Database(tmp_path)) as database:
        yield database


@pytest.fixture
def ids(catalogue):
    return list(catalogue.rows)


@pytest.fixture
def load(database, tmp_path):
    def load(*rows):
        (file := tmp_path / "ratings.csv").write_text("\n".join(["user,recipe_id,rating,date", *rows]))
        return ladle("import", "ratings", str(file))

    return load


def ladle(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def lists(*options):
    lines = map(json.loads, ladle("recommend", "--json", *options).stdout.splitlines())
    return {line["user"]: line["recipe_ids"] for line in lines}


def meet(database, identity, *opinions, profile=None):
    with database.transaction() as connection:
        account = Account.open(connection, identity)
        account.save_profile(profile or Profile())
        Opinions(connection).put([(account.id, each) for each in opinions])


def opinions_of(database, user):
    with database.snapshot() as connection:
        return set(Opinions(connection).of(Account.find(connection, named(user)).id))


def test_ratings_join_what_was_said_in_the_chat(database, load, ids):
    said = [Opinion(each, stars=2, rated_on=DAY, tags=(Tag("too greasy", False),), chosen=2) for each in ids[:4]]
    others = [Opinion(ids[0], owner=1, stars=1), Opinion(ids[4], cooked=3, eaten_on=DAY, never_again=True)]
    meet(database, named("ana"), *said, *others)
    meet(database, Identity("web", "bo"), Opinion(ids[0], stars=1))
    ends = ["5,2026-05-01", "5,2026-01-01", "5,", ",2026-05-01", ",2026-01-01"]
    result = load(*(f"ana,{recipe},{end}" for recipe, end in zip(ids, ends, strict=False)), f"bo,{ids[0]},4")
    assert "2 users (1 new)" in result.stdout
    assert "Added 1 opinion; 2 updated, 3 there already" in result.stdout
    may = date(2026, 5, 1)
    changed = [said[0]._replace(stars=5, rated_on=may), said[3]._replace(cooked=1, eaten_on=may)]
    assert opinions_of(database, "ana") == {*changed, *said[1:3], *others}
    assert opinions_of(database, "bo") == {Opinion(ids[0], stars=4)}


def test_importing_twice_writes_nothing(database, load, ids, monkeypatch):
    def last_written_ns():
        with database.snapshot() as connection:
            return Opinions(connection).last_written_ns()

    monkeypatch.setattr(ratings, "BATCH", 2)
    rows = [f"ana,{ids[0]},2", f"ana,{ids[1]}", f"ana,{ids[2]},3", f"bo,{ids[0]},5,{DAY}", f"ana,{ids[0]},4"]
    assert "Added 4 opinions" in load(*rows).stdout
    before = last_written_ns()
    assert "Added 0 opinions; 0 updated, 4 there already" in load(*rows).stdout
    assert last_written_ns() == before


@pytest.mark.sqlite
def test_a_turn_gets_in_while_a_long_import_is_written(database, ids, monkeypatch):
    def turn():
        with database.transaction() as connection:
            seen.append(len(Opinions(connection).by_person()))

    def slow_put(self, opinions, put=Opinions.put):
        if not server.ident:
            server.start()
        time.sleep(0.1)
        put(self, opinions)

    monkeypatch.setattr(Opinions, "put", slow_put)
    monkeypatch.setattr(ratings, "BATCH", 1)
    seen, server = [], Thread(target=turn)
    by_user = {str(user): {ids[0]: Opinion(ids[0], stars=4)} for user in range(10)}
    ratings.store_ratings(database, by_user, lambda *_: None)
    server.join()
    assert 0 < seen[0] < 5


def test_a_bad_row_is_reported_and_only_a_file_of_them_fails(database, load, ids):
    result = load("ana,nothing,5", f"bo,{ids[0]},5")
    assert (result.exit_code, "row 2: no shipped or imported recipe" in result.stderr) == (0, True)
    with pytest.raises(DataError, match="no row"):
        load("ana,nothing,5")
    with pytest.raises(DataError, match="scale"):
        load(f"cy,{ids[0]},4", f"cy,{ids[1]},8", f"cy,{ids[2]},9")
    assert [*lists("--all-users")] == ["bo"]


def test_lists_are_for_named_people_and_follow_their_taste(database, load, catalogue, ids):
    meet(database, Identity("web", "secret"), Opinion(ids[0], stars=5))
    meet(database, named("new"))
    kinds = {food: [ids[row] for row in catalogue.having(food).nonzero()[0]] for food in ("dessert", "fish")}
    load(*(f"{food},{recipe},5" for food, recipes in kinds.items() for recipe in recipes[:4]))
    found = lists("--all-users", "--top", "5")
    assert {user: len(recipes) for user, recipes in found.items()} == {"new": 5, "dessert": 5, "fish": 5}
    for food, other in (("dessert", "fish"), ("fish", "dessert")):
        assert len({*found[food]} & {*kinds[food]}) > len({*found[other]} & {*kinds[food]})
    assert lists("--user", "fish", "--top", "3") == {"fish": found["fish"][:3]}
    best = catalogue.recipes[catalogue.rows[found["fish"][0]]]
    assert ladle("recommend", "--user", "fish", "--top", "1").stdout == f"fish\n  1. {best.title} ({best.id})\n"


def test_in_a_large_community_a_list_follows_those_with_the_same_taste(load, ids):
    camps = {"a": ids[0:200:40], "b": ids[20:220:40]}
    rows = [f"{camp}{place},{recipe},5" for camp in camps for place in range(60) for recipe in camps[camp]]
    load(*rows, *(f"{camp},{recipe},5" for camp in camps for recipe in camps[camp][1:]))
    assert lists("--user", "a", "--user", "b", "--top", "1") == {camp: camps[camp][:1] for camp in camps}


def test_only_what_they_have_tried_themselves_is_left_out(database, ids):
    tried = [Opinion(ids[0], stars=5), Opinion(ids[1], cooked=1), Opinion(ids[2], never_again=True)]
    untried = [Opinion(ids[3], chosen=1), Opinion(ids[4], skipped=1), Opinion(ids[5], owner=1, stars=5)]
    meet(database, named("ana"), *tried, *untried, Opinion("my-toast", stars=5))
    assert sorted(lists("--all-users", "--top", "100000")["ana"]) == sorted(ids[3:])


def test_a_list_suits_their_usual_table(database, catalogue, ids, tmp_path):
    odd = {"@type": "Recipe", "identifier": "odd", "name": "Odd Rice", "recipeIngredient": ["1 cup rice", "1 zorblix"]}
    (file := tmp_path / "odd.json").write_text(json.dumps(odd))
    ladle("import", "recipes", str(file))
    profile = Profile()
    son, guest = (profile.meet(name=name, relation=None, guest=name == "Gus") for name in ("Leo", "Gus"))
    profile.requirements = [
        *(allergy(Term.of("egg")), allergy(Term.of("sesame"), son.id), allergy(Term.of("milk"), guest.id)),
        *(firm(Without(term=Term.of("mushroom"))), wish(With(any_of=(Term.of("rice"),)))),
    ]
    meet(database, named("ana"), profile=profile)
    meet(database, named("bo"))
    found = lists("--all-users", "--top", "100000")
    rows = [catalogue.rows[each] for each in found["ana"]]
    allergens = {allergen for row in rows for allergen in catalogue.allergens(row)}
    assert allergens & {"egg", "sesame", "milk"} == {"milk"}
    assert not catalogue.having("mushroom")[rows].any()
    assert not catalogue.having("rice")[rows].all()
    assert ("odd" in found["ana"], "odd" in found["bo"]) == (False, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "either --all-users or --user"),
        (["--all-users", "--user", "ana"], "either --all-users or --user"),
        (["--all-users"], "no users yet"),
        (["--user", "secret"], 'no user is called "secret"'),
    ],
)
def test_it_must_be_clear_whom_the_lists_are_for(database, options, cause):
    meet(database, Identity("web", "secret"))
    with pytest.raises(DataError, match=cause):
        ladle("recommend", *options)


def test_two_users_who_are_linked_each_get_the_list(database):
    with database.transaction() as connection:
        Account.open(connection, named("ana")).add_identity(named("annie"))
    found = lists("--all-users", "--top", "2")
    assert found["ana"] == found["annie"] != []
