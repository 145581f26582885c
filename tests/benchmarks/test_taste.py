import numpy as np
import pandas as pd
import pytest

from benchmarks.taste.measures import coverage, ndcg
from benchmarks.taste.sets import RatingSet
from benchmarks.taste.trials import Trial, new_recipes, newcomers, ordinary


def pairs(*tables):
    return {pair for table in tables for pair in zip(table.user, table.row, strict=True)}


def test_tuning_never_meets_a_test_rating_and_no_trial_shows_its_answers(catalogue):
    ratings = pd.DataFrame([(user, user + row, 5) for user in range(9) for row in range(20)])
    rated = RatingSet("made up", catalogue, ratings.set_axis(["user", "row", "rating"], axis=1), {})
    test, tune = ordinary(rated, tune=False), ordinary(rated, tune=True)
    assert (len(test.held), len(tune.held)) == (9 * 4, 9 * 3)
    assert pairs(test.held).isdisjoint(pairs(tune.community, tune.held))
    for trial in (test, tune, newcomers(test, 3), new_recipes(test)):
        assert pairs(trial.held).isdisjoint(pairs(trial.community, trial.known))


def test_a_list_is_scored_by_where_it_puts_the_recipes_that_were_liked(catalogue):
    known = pd.DataFrame({"user": [0], "row": [1], "rating": [5]})
    held = pd.DataFrame({"user": 0, "row": [2, 3, 4], "rating": [5, np.nan, 2]})
    trial = Trial(catalogue, known, known, held, catalogue.mask(range(9)))
    assert ndcg([[4, 8, 3]], trial) == pytest.approx([(1 / np.log2(4)) / (1 + 1 / np.log2(3))])
    assert coverage([[4, 8, 3]], trial) == 2 / 4
