from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given

from engine.advice.meals import ForbiddenMeal, recommend, serve
from engine.advice.search import Search
from engine.asks import Evokes, Leans, Limit, Term, With, Without
from engine.food.catalogue import Catalogue
from engine.food.ingredients import Ingredient
from engine.requirements import allergy, diet, firm, wish
from tests.oracle import CATALOGUE, fitting, requirements


@given(requirements())
def test_no_offered_meal_breaks_a_requirement_and_none_that_fits_is_lost(requirements):
    search, expected = Search(CATALOGUE, requirements), fitting(requirements)
    offered = [CATALOGUE.rows[meal.recipe.id] for meal in recommend(search, 5)]
    assert search.count == len(expected)
    assert set(offered) <= set(expected)
    assert len(set(offered)) == min(5, len(expected))


def test_a_forbidden_meal_cannot_be_served_even_when_asked_for_by_row(catalogue):
    satay = int(catalogue.named("satay").argmax())
    with pytest.raises(ForbiddenMeal):
        serve(Search(catalogue, [allergy(Term.of("peanut"))]), satay)


def test_a_line_that_is_not_understood_breaks_binding_requirements_only(catalogue):
    recipe = catalogue.recipes[Search(catalogue, [diet("vegan"), allergy(Term.of("peanut"))]).fits.argmax()]
    mystery = Ingredient(Fraction(3), "tbsp", "zorblix", "", food=None, grams=0)
    both = Catalogue(
        [recipe, replace(recipe, id="odd", ingredients=(*recipe.ingredients, mystery))], catalogue.vocabulary
    )
    assert Search(both, [allergy(Term.of("peanut"))]).fits.tolist() == [True, False]
    assert Search(both, [diet("vegan")]).fits.tolist() == [True, False]
    assert Search(both, [firm(Without(term=Term.of("peanut")))]).fits.tolist() == [True, True]
    assert Search(both, [firm(Limit(measure="sodium_mg", direction="less", value=9999))]).fits.tolist() == [True, False]


def test_wishes_order_the_meals_and_rule_none_out(catalogue):
    cheap, dear = (Search(catalogue, [wish(Leans(measure="cost", direction=way))]) for way in ("less", "more"))
    assert cheap.count == dear.count == len(catalogue)
    assert max(meal.figures["cost"] for meal in recommend(cheap, 3)) < min(
        meal.figures["cost"] for meal in recommend(dear, 3)
    )


def test_a_loose_wish_is_matched_by_meaning(catalogue):
    def share_of_seafood(*requirements):
        meals = recommend(Search(catalogue, requirements), 10)
        return catalogue.having("seafood")[[catalogue.rows[meal.recipe.id] for meal in meals]].mean()

    assert share_of_seafood() < 0.5 < share_of_seafood(wish(Evokes(text="straight from the ocean")))


def test_a_refused_loose_wish_counts_against_what_has_it_and_leaves_the_rest_alike(catalogue):
    scores = Evokes(text="sticky", wanted=False).pleases(catalogue)
    assert scores[catalogue.titled("sticky")].max() < scores.mean() - 0.1
    assert (scores == 1).mean() > 0.7


def test_asking_for_chicken_does_not_find_chicken_stock(catalogue):
    only_stock = catalogue.holding("chicken stock") & (catalogue.grams_of("chicken") == 0)
    assert only_stock.any()
    assert not (With(any_of=(Term.of("chicken"),)).allows(catalogue) & only_stock).any()
    assert not (Without(term=Term.of("chicken")).allows(catalogue) & only_stock).any()
