from dataclasses import replace

import pytest

from engine import library
from engine.advice.meals import recommend
from engine.advice.search import Search
from engine.asks import Evokes, Term, With, Without
from engine.food.drafts import Draft
from engine.food.entries import entries_of
from engine.library import Library, add_own
from engine.requirements import allergy, firm, wish
from engine.store import recipes
from engine.store.accounts import Account, Identity
from engine.store.database import Database
from engine.store.recipes import RecipeBox

SLAW = Draft(title="Kohlrabi slaw", ingredients=["1 kohlrabi", "2 tbsp tahini", "1 tsp Quux® brand salt"], servings=2)


@pytest.fixture
def connection(tmp_path):
    with Database(tmp_path).transaction() as connection:
        yield connection


def test_every_kind_of_ask_reaches_across_shelves(connection, catalogue):
    RecipeBox(connection).put(entries_of([("slaw", SLAW)]))
    wider = Library().shared(connection)
    assert (len(wider), wider.rows["slaw"], wider.recipes[-1].id) == (len(catalogue) + 1, len(catalogue), "slaw")
    wanted = [firm(With(any_of=(Term.of("kohlrabi"),))), wish(Evokes(text="kohlrabi slaw"))]
    assert recommend(Search(wider, wanted), 1)[0].recipe.id == "slaw"
    for refusal in (allergy(Term.of("sesame")), firm(Without(term=Term.of("quux")))):
        assert not Search(wider, [refusal]).fits[-1]


def test_a_shelf_is_kept_until_its_rows_change(connection):
    box, shelves = Account.open(connection, Identity("name", "ana")).recipes, Library()
    box.put(entries_of([("my-slaw", SLAW)]))
    assert (first := shelves.own(box)) is shelves.own(box)
    box.put(entries_of([("my-slaw", SLAW.model_copy(update={"servings": 4}))]))
    assert (first.recipes[0].servings, shelves.own(box).recipes[0].servings) == (2, 4)


def test_a_card_from_another_edition_is_worked_out_again(connection, monkeypatch):
    (entry,) = entries_of([("slaw", SLAW)])
    with monkeypatch.context() as patch:
        patch.setattr(recipes, "edition", lambda: "before tahini was known")
        RecipeBox(connection).put([replace(entry, card=replace(entry.card, grams={"gone from the vocabulary": 1}))])
    assert Library().shared(connection).holding("sesame")[-1]


def test_what_does_not_fit_in_a_persons_box_is_named(connection, monkeypatch):
    monkeypatch.setattr(library, "MOST_OWN_RECIPES", 1)
    box = Account.open(connection, Identity("name", "ana")).recipes
    found = add_own(box, entries_of([("my-1", SLAW), ("my-1", SLAW), ("my-2", SLAW)]))
    assert (list(found.new), found.known, len(found.faults), len(box)) == (["my-1"], ["my-1"], 1, 1)
