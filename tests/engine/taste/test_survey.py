"""The survey's equations, on examples small enough to work by hand."""

from math import sqrt

import numpy as np
import pytest

from engine.taste.ingredients import ByIngredients
from engine.taste.pearson import Pearson
from tests.tastes import history_of, with_recipes


def test_a_recipe_gets_the_mean_of_its_ingredients_which_get_the_mean_of_their_recipes(catalogue):
    wider = with_recipes(
        catalogue,
        {
            "First": ["100 g rice", "2 eggs"],
            "Second": ["100 g rice", "2 tomatoes"],
            "Third": ["2 tomatoes", "1 onion"],
            "Target": ["500 g rice", "1 egg", "1 tomato"],
            "Partly new": ["1 onion", "1 mango"],
            "Wholly new": ["1 mango"],
        },
    )
    history = history_of({wider.rows["First"]: 5, wider.rows["Second"]: 2, wider.rows["Third"]: 1})
    rice, egg, tomato, onion = (5 + 2) / 2, 5, (2 + 1) / 2, 1
    stars = ByIngredients().fit([], wider).stars(history, wider, np.arange(len(wider))[-3:])
    assert stars == pytest.approx([(rice + egg + tomato) / 3, onion, (5 + 2 + 1) / 3])


def test_a_recipe_gets_the_ratings_of_others_weighted_by_their_correlation(catalogue):
    me = history_of({0: 5, 1: 3, 2: 1})  # from their mean: 2, 0, -2
    others = [
        history_of({0: 5, 1: 4, 2: 2, 3: 5}),  # 1, 0, -2
        history_of({0: 4, 1: 5, 2: 1, 3: 2}),  # 1, 2, -2
        history_of({0: 1, 2: 5, 3: 3, 4: 3}),  # -2, unrated, 2
        history_of({3: 1}),
    ]
    first, second = 6 / (sqrt(8) * sqrt(5)), 6 / (sqrt(8) * sqrt(9))
    model = Pearson().fit(others, catalogue)
    assert model.similarities(me) == pytest.approx([first, second, -1, 0])
    assert model.stars(me, catalogue, np.array([3, 4])) == pytest.approx(
        [(first * 5 + second * 2) / (first + second), 3]
    )
