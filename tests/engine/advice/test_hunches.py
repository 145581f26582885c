import numpy as np
import pytest

from engine.advice.hunches import hunches
from engine.advice.meals import recommend
from engine.advice.search import Search
from engine.asks import Leans, Term, With
from engine.food.cards import card_of
from engine.food.drafts import Draft
from engine.food.entries import recipe_of
from engine.food.meanings import by_title
from engine.food.shelves import Shelf
from engine.requirements import allergy, firm, wish

TITLES = ("Bircher", "Cassoulet", "Kung pao chicken with noodles", "Sticky toffee and caramel cake")


def wanting(topic):
    return With(any_of=(Term.of(topic),))


@pytest.fixture(scope="module")
def untagged(catalogue):
    """Recipes that differ in nothing but their titles."""
    recipes = [recipe_of(title, Draft(title=title, ingredients=("100 g peanuts",))) for title in TITLES]
    cards = [card_of(recipe, catalogue.vocabulary) for recipe in recipes]
    return catalogue.of([Shelf(cards, recipes, lambda: by_title(recipes), catalogue.vocabulary)])


@pytest.mark.parametrize(("topic", "title"), [("french", TITLES[1]), ("chinese", TITLES[2])])
def test_what_was_given_up_puts_the_nearest_first(untagged, topic, title):
    assert not untagged.having(topic).any()
    assert recommend(Search(untagged, [wish(wanting(topic), "repair")]), 1)[0].recipe.title == title


def test_an_unknown_figure_is_guessed_at_and_a_known_one_is_not(untagged, catalogue):
    sweet = [wish(Leans(measure="sugars_g", direction="more"))]
    assert "toffee" in TITLES[hunches(Search(untagged, sweet), np.arange(len(TITLES))).argmax()]
    assert not hunches(Search(catalogue, sweet), np.arange(len(catalogue))).any()


def test_a_hunch_of_a_mood_never_beats_having_it(catalogue):
    meals = recommend(Search(catalogue, [firm(wanting("dinner")), wish(wanting("grilled food"))]), 5)
    assert all(catalogue.having("grilled food")[catalogue.rows[meal.recipe.id]] for meal in meals)


def test_a_hunch_lets_nothing_in(untagged):
    for requirement in (firm(wanting("french")), allergy(Term.of("peanut"))):
        assert not recommend(Search(untagged, [requirement, wish(wanting("french"), "repair")]), 1)
