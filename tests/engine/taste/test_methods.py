"""What every method must do."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.taste.factors import Factorization
from engine.taste.hybrid import Hybrid
from engine.taste.ingredients import ByIngredients
from engine.taste.pearson import Pearson
from tests.tastes import history_of, rows_of, with_recipes

METHODS = [ByIngredients, Pearson, Factorization, Hybrid]


def histories(size):
    ratings = st.dictionaries(st.integers(0, size - 1), st.floats(1, 5), max_size=12)
    return st.builds(history_of, ratings, st.floats(0.1, 1))


@pytest.fixture(scope="module", params=METHODS)
def method(request):
    return request.param()


@pytest.fixture(scope="module")
def camps(catalogue):
    return rows_of(catalogue, "lentil")[:12], rows_of(catalogue, "prawn")[:12]


@pytest.fixture(scope="module")
def community(camps):
    """Twenty people love lentils and hate prawns, and twenty are the other way about."""
    random = np.random.default_rng(0)
    return [
        history_of(dict.fromkeys(random.choice(loved, 6), 5) | dict.fromkeys(random.choice(hated, 3), 1))
        for loved, hated in [camps, camps[::-1]] * 20
    ]


@pytest.fixture(scope="module")
def model(method, community, catalogue):
    return method.fit(community, catalogue)


@pytest.mark.parametrize("side", [0, 1])
def test_what_is_like_a_loved_recipe_comes_before_what_is_like_a_hated_one(model, catalogue, camps, side):
    loved, hated = camps[side], camps[1 - side]
    history = history_of({loved[0]: 5, loved[1]: 5, hated[0]: 1, hated[1]: 1})
    scores = model.scores(history, catalogue)
    assert scores[loved[2:]].mean() > scores[hated[2:]].mean()
    assert model.stars(history, catalogue, loved[2:]).mean() > model.stars(history, catalogue, hated[2:]).mean()


@pytest.mark.parametrize(("stars", "change"), [(5, 1), (1, -1)])
def test_a_new_rating_moves_its_like_with_no_refitting(model, catalogue, camps, stars, change):
    lentils, prawns = camps
    earlier = {prawns[0]: 3}
    before, after = (model.scores(history_of(each), catalogue) for each in (earlier, earlier | {lentils[0]: stars}))
    assert np.sign((after - before)[lentils[1:]].mean()) == change


def test_recipes_added_after_fitting_are_scored_and_can_be_rated(model, catalogue, camps):
    wider = with_recipes(catalogue, {"Dal": ["200 g red lentils"], "Quux": ["1 quux"]})
    history = history_of({camps[0][0]: 5, camps[1][0]: 1})
    assert model.scores(history, wider)[:-2] == pytest.approx(model.scores(history, catalogue), abs=1e-5)
    added = np.arange(len(catalogue), len(wider))
    for each in (history, history_of(dict.fromkeys(added, 5))):
        assert np.isfinite(model.scores(each, wider)[added]).all()
        assert (model.stars(each, wider, added) >= 1).all()


def test_the_same_ratings_give_the_same_scores_in_any_order(method, model, community, catalogue, camps):
    ratings = {camps[0][0]: 5, camps[1][0]: 2, camps[0][1]: 4}
    again = type(method)().fit(community, catalogue).scores(history_of(dict(reversed(ratings.items()))), catalogue)
    assert again == pytest.approx(model.scores(history_of(ratings), catalogue), abs=1e-5)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("others", [[], [{}], [{1: 5}], [{1: 1}], [{1: 5, 2: 5}] * 3])
def test_nobody_need_have_rated_anything(method, catalogue, others):
    model = method.fit([*map(history_of, others)], catalogue)
    for history in (history_of({}), history_of({1: 5})):
        assert np.isfinite(model.scores(history, catalogue)).all()
        assert 1 <= model.stars(history, catalogue, np.array([2]))[0] <= 5


@settings(max_examples=15)
@given(community=st.lists(histories(30), max_size=8), history=histories(40))
def test_any_opinions_give_finite_scores_and_possible_stars(method, catalogue, community, history):
    model = method.fit(community, catalogue)
    scores, stars = model.scores(history, catalogue), model.stars(history, catalogue, np.arange(50))
    assert (scores.shape, stars.shape) == ((len(catalogue),), (50,))
    assert np.isfinite(scores).all()
    assert ((stars >= 1) & (stars <= 5)).all()
