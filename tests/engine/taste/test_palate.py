from datetime import date, timedelta

import numpy as np
import pytest

from engine.advice.meals import recommend
from engine.advice.ranking import suitability
from engine.advice.search import Search
from engine.asks import Term, With
from engine.requirements import allergy, firm
from engine.taste.health import DIAL
from engine.taste.learnt import Learnt
from engine.taste.opinions import Opinion, Tag
from engine.taste.palate import Palate

TODAY = date(2027, 3, 1)
DAL, LASAGNE, SHORTBREAD = "tarka-dal-with-sizzled-garlic", "lasagne-al-forno", "scottish-shortbread-fingers"


@pytest.fixture(scope="module")
def search(catalogue):
    learnt = Learnt.of((), catalogue)

    def search(*opinions, requirements=(), today=TODAY, **fields):
        return Search(catalogue, requirements, palate=Palate(catalogue, learnt, opinions, today, **fields))

    return search


def lists(search, count):
    """Of ten days, since one day's chance can outweigh a slight preference."""
    return [meal for seed in range(10) for meal in recommend(search, count, seed=seed)]


def mean(meals, measure):
    return np.mean([meal.figures[measure] for meal in meals])


def test_one_rating_brings_its_like_and_names_what_they_share(search, catalogue):
    meals = recommend(search(Opinion(DAL, stars=5, rated_on=TODAY)), 3)
    assert DAL not in [meal.recipe.id for meal in meals]
    for meal in meals:
        precedent = meal.evidence.precedent
        assert precedent.opinion.recipe == DAL
        assert precedent.foods
        for food in precedent.foods:
            both = catalogue.having(catalogue.vocabulary.find(food).name)
            assert both[catalogue.rows[DAL]] and both[catalogue.rows[meal.recipe.id]]


def test_without_opinions_nothing_is_claimed(search):
    for meal in recommend(search(), 10):
        assert not any(vars(meal.evidence).values())


def test_a_disliked_recipe_is_never_given_as_a_reason(search):
    meals = recommend(search(Opinion(DAL, stars=1), requirements=[firm(With(any_of=(Term.of("lentil"),)))]), 10)
    assert [meal.evidence.precedent for meal in meals] == [None] * 10


def test_each_signal_counts_and_a_rating_most(search, catalogue):
    like_it = catalogue.tagged("dal") & ~catalogue.mask([catalogue.rows[DAL]])
    signals = [{"stars": 1}, {"critiqued": 1}, {}, {"chosen": 1}, {"cooked": 1}, {"stars": 5}]
    scores = [suitability(search(Opinion(DAL, **signal)))[like_it].mean() for signal in signals]
    assert np.all(np.diff(scores) > 0)
    assert suitability(search(Opinion(DAL, skipped=1)))[like_it].mean() < scores[2]


def test_a_favourite_rests_after_it_is_eaten_and_then_returns(search):
    loved = Opinion(DAL, stars=5, cooked=1, eaten_on=TODAY)

    def offered(days):
        return DAL in [meal.recipe.id for meal in lists(search(loved, today=TODAY + timedelta(days)), 10)]

    assert [offered(days) for days in (0, 1, 5, 20)] == [False, False, False, True]


def test_a_gripe_about_grease_brings_leaner_meals_and_says_so(search):
    italian = [firm(With(any_of=(Term.of("italian"),)))]
    tagged = Opinion(LASAGNE, stars=3, tags=(Tag("too greasy", False, ("fat_g", "less")),))
    before, after = (lists(search(each, requirements=italian), 5) for each in (tagged._replace(tags=()), tagged))
    assert mean(after, "fat_g") < mean(before, "fat_g")
    assert after[0].evidence.remedy.tag.words == "too greasy"


def test_a_love_of_biscuits_does_not_make_them_the_meal(search):
    assert all(
        {"lunch", "dinner"} & set(meal.recipe.tags) for meal in recommend(search(Opinion(SHORTBREAD, stars=5)), 3)
    )


def test_each_step_of_the_dial_trades_taste_for_health(search):
    lists = [recommend(search(Opinion(LASAGNE, stars=5), dial=dial), 10) for dial in range(len(DIAL))]
    scores = [mean(meals, "fsa_score") for meals in lists]
    assert scores == sorted(scores, reverse=True)
    assert scores[0] - scores[-1] > 3
    assert sum(bool(meal.evidence.precedent) for meal in lists[0]) > sum(
        bool(meal.evidence.precedent) for meal in lists[-1]
    )


def test_no_rating_outweighs_an_allergy(search):
    meals = recommend(search(Opinion(LASAGNE, stars=5), requirements=[allergy(Term.of("milk"))], dial=0), 20)
    assert not any("milk" in meal.allergens for meal in meals)
