import numpy as np
import pytest

from engine.advice.meals import serve
from engine.advice.search import Search
from engine.food.lights import fsa_score, lights
from engine.taste.health import healthiness


def serving(grams, fat=0, saturates=0, sugars=0, salt=0):
    figures = {"fat_g": fat, "saturated_fat_g": saturates, "sugars_g": sugars, "sodium_mg": salt * 400}
    return figures | {"carbohydrate_g": sugars, "protein_g": 0, "water_g": grams - fat - sugars}


@pytest.mark.parametrize(
    ("figures", "score", "colours"),
    [
        (serving(100, 3, 1.5, 5, 0.3), 4, "green green green green"),
        (serving(100, 3.1, 1.6, 5.1, 0.31), 8, "amber amber amber amber"),
        (serving(100, 17.5, 5, 22.5, 1.5), 8, "amber amber amber amber"),
        (serving(100, 17.6, 5.1, 22.6, 1.51), 12, "red red red red"),
        (serving(500, 22, 5, 27, 1.9), 9, "red green amber red"),  # little in 100 g, but much in the portion
    ],
)
def test_the_lights_change_at_the_published_bounds(figures, score, colours):
    assert (fsa_score(figures), " ".join(lights(figures).values())) == (score, colours)


def test_an_unknown_nutrient_gives_no_score():
    figures = serving(100)
    del figures["sugars_g"]
    assert (fsa_score(figures), lights(figures)) == (None, {})


def test_within_one_score_less_fat_and_energy_in_a_gram_is_healthier(catalogue):
    meals = [serve(Search(catalogue, []), row) for row in range(0, len(catalogue), 3)]
    scores, health = np.array([meal.figures["fsa_score"] for meal in meals]), healthiness(catalogue)[::3]
    assert np.all(np.diff([health[scores == score].mean() for score in range(4, 11)]) < 0)
    wet = np.array([meal.figures["water_g"] / meal.figures["energy_kcal"] for meal in meals])[scores == 6]
    assert np.corrcoef(wet.argsort().argsort(), health[scores == 6])[0, 1] > 0.8
