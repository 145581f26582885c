import numpy as np
import pytest

from engine.taste.hybrid import Hybrid
from tests.tastes import history_of, with_recipes


@pytest.fixture(scope="module")
def fresh(catalogue):
    return Hybrid().fit([], catalogue)


@pytest.fixture(scope="module")
def dal(catalogue):
    return int(catalogue.titled("tarka dal").argmax())


@pytest.fixture(scope="module")
def cliques(catalogue):
    """Sets of recipes that have nothing in common but their fans."""
    return np.random.default_rng(0).permutation(len(catalogue))[:80].reshape(4, 20)


@pytest.fixture(scope="module")
def crowded(catalogue, cliques):
    random = np.random.default_rng(0)
    return Hybrid().fit([history_of(dict.fromkeys(random.choice(own, 8), 5)) for own in [*cliques] * 50], catalogue)


def test_nothing_is_made_up_for_a_stranger_in_a_fresh_installation(fresh, catalogue):
    assert not fresh.leanings(history_of({}), catalogue).any()


def test_loving_a_dal_brings_pulses_and_indian_food_and_not_all_that_has_onion(fresh, catalogue, dal):
    leanings = fresh.leanings(history_of({dal: 5}), catalogue)
    best, alike = np.argsort(-leanings)[1:11], catalogue.having("lentil") | catalogue.tagged("indian")
    assert alike[best].sum() >= 9
    assert 0.6 < leanings[best[0]] < 1
    assert abs(leanings[catalogue.having("onion") & ~alike].mean()) < 0.05


def test_hating_a_fish_pie_lowers_fish(fresh, catalogue):
    leanings = fresh.leanings(history_of({catalogue.titled("fish pie").argmax(): 1}), catalogue)
    worst = leanings.argsort()[1:6]
    assert catalogue.having("fish")[worst].sum() >= 4
    assert leanings[worst[0]] < -0.6


def test_a_weak_signal_counts_for_less(fresh, catalogue, dal):
    skipped, chosen, rated = (
        fresh.leanings(history_of({dal: stars}, weight), catalogue)[catalogue.having("lentil")].mean()
        for stars, weight in [(2, 0.1), (4, 0.3), (5, 1)]
    )
    assert -chosen < skipped < 0 < chosen < rated / 2


def test_a_recipe_of_ones_own_teaches_as_any_other(fresh, catalogue):
    wider = with_recipes(catalogue, {"Gran's brownies": ["200 g dark chocolate", "100 g butter", "2 eggs"]})
    best = fresh.leanings(history_of({len(catalogue): 5}), wider)[:-1].argmax()
    assert catalogue.tagged("dessert")[best]


def test_two_other_people_hardly_sway_anyone(catalogue, dal):
    model = Hybrid().fit([history_of({dal: 5})] * 2, catalogue)
    assert 0 < model.leanings(history_of({}), catalogue)[dal] < 0.05


def test_recipes_are_linked_by_their_fans_alone(crowded, catalogue, cliques):
    history = history_of(dict.fromkeys(cliques[0][:8], 5))
    scores = crowded.scores(history, catalogue)
    scores[history.rows] = -np.inf
    assert np.isin(np.argsort(-scores)[:10], cliques[0]).all()


def test_credit_accounts_for_all_of_a_leaning_that_popularity_does_not(crowded, catalogue, cliques, dal):
    ratings = {cliques[0][0]: 5, cliques[1][0]: 1, dal: 4}
    history, indifferent = history_of(ratings), history_of(dict.fromkeys(ratings, 3))
    moved = np.arctanh(crowded.leanings(history, catalogue)) - np.arctanh(crowded.leanings(indifferent, catalogue))
    rows = [cliques[0][1], cliques[1][1], int(catalogue.titled("dal makhani").argmax())]
    credits = np.array([crowded.credit(history, catalogue, row) for row in rows])
    assert credits.sum(axis=1) == pytest.approx(moved[rows], abs=1e-4)
    assert credits[2].argmax() == 2


def test_stars_follow_both_the_person_and_the_recipe(catalogue):
    model = Hybrid().fit([history_of({1: 5, 2: 2, 3 + place: 4}) for place in range(60)], catalogue)
    assert model.stars(history_of({}), catalogue, np.array([1, 2, 500])).tolist() == [5, 2, 4]
    assert model.stars(history_of(dict.fromkeys(range(100, 120), 1)), catalogue, np.array([500])) == 1


def test_scores_are_the_same_when_many_people_are_expected(catalogue):
    random = np.random.default_rng(0)
    community = [history_of(dict.fromkeys(random.choice(600, 30), 5)) for _ in range(50)]
    model = Hybrid().fit(community, catalogue)
    one_by_one = [model.scores(each, catalogue) for each in community]
    model.expect(10_000)
    np.testing.assert_allclose([model.scores(each, catalogue) for each in community], one_by_one, atol=1e-4)
