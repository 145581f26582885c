from dataclasses import replace

import numpy as np
import pytest

from engine.food import usda
from engine.food.catalogue import Catalogue
from engine.food.lookup import helping
from engine.food.measures import NUTRIENTS
from engine.food.recipes import WrittenRecipe
from engine.food.vocabulary import Topic, Vocabulary, vocabulary

RECIPE = {"title": "Eggs", "about": "", "cuisine": "british", "meals": ["snack"], "minutes": 5, "difficulty": "easy"}


def catalogue_of(*lines, words=None):
    written = WrittenRecipe(**RECIPE, servings=2, ingredients=lines, steps=["Cook the eggs."])
    return Catalogue([written.resolve(words or vocabulary())], words or vocabulary())


def test_figures_are_computed_from_the_ingredients():
    catalogue = catalogue_of("4 eggs", "20 g honey")
    # SR28, in 100 g: egg 143 kcal and 12.56 g protein; honey 304 kcal and 0.3 g.
    assert catalogue.measures["energy_kcal"][0] == round((2 * 143 + 0.2 * 304) / 2)
    assert catalogue.measures["protein_g"][0] == round((2 * 12.56 + 0.2 * 0.3) / 2)
    assert catalogue.measures["cost"][0] == round(
        (0.2 * vocabulary()["egg"].price + 0.02 * vocabulary()["honey"].price) / 2, 2
    )
    assert catalogue.allergens(0) == ["egg"]


def test_a_nutrient_that_a_main_ingredient_lacks_is_unknown():
    foods = usda.foods().items()
    unmeasured = next(
        code for code, food in foods if np.isnan(food["vitamin_d_ug"]) and 50 <= food["energy_kcal"] <= 150
    )
    words = Vocabulary([*vocabulary().values(), Topic(name="zorblix", usda=unmeasured, price=1)])
    assert np.isnan(catalogue_of("4 eggs", "100 g zorblix", words=words).measures["vitamin_d_ug"][0])
    assert catalogue_of("4 eggs", "1 g zorblix", words=words).measures["vitamin_d_ug"][0] == 2


def test_two_recipes_cannot_share_an_id(catalogue):
    with pytest.raises(ValueError, match="two recipes"):
        Catalogue([catalogue.recipes[0], replace(catalogue.recipes[0])], vocabulary())


def test_the_usda_table_is_whole():
    assert len(usda.foods()) == 8789
    assert len(NUTRIENTS) >= 30
    assert usda.Portion("1 large", 50) in usda.portions("01123")


@pytest.mark.parametrize(
    ("food", "amount", "unit", "grams", "weighed"),
    [
        ("egg", 2, "", 100, True),
        ("egg", None, "", 100, True),
        ("honey", 30, "g", 30, True),
        ("honey", 2, "slice", 100, False),
    ],
)
def test_a_helping_is_weighed_or_says_that_it_is_not(food, amount, unit, grams, weighed):
    found = helping(vocabulary(), food, amount, unit)
    assert (found.grams, found.weighed) == (grams, weighed)
    assert found.nutrients["energy_kcal"] == round({"egg": 1.43, "honey": 3.04}[food] * grams)


def test_a_food_outside_the_vocabulary_is_looked_up_by_its_usda_name():
    assert helping(vocabulary(), "soursop").description == "Soursop, raw"
    assert helping(vocabulary(), "zorblix") is None
