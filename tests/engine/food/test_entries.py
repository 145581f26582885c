import numpy as np
import pytest

from engine.advice.search import Search
from engine.asks import Limit, Term
from engine.food.catalogue import Catalogue
from engine.food.corrections import corrected_line
from engine.food.drafts import Draft
from engine.food.entries import draft_of, id_of, recipe_of
from engine.food.vocabulary import vocabulary
from engine.requirements import allergy, diet, firm


def brought(*lines, title="Granny’s own", steps=(), **fields):
    return recipe_of("id", Draft(title=title, ingredients=lines, steps=steps, **{"servings": 2} | fields))


def is_served(recipe, *requirements):
    return bool(Search(Catalogue([recipe], vocabulary()), requirements).count)


@pytest.mark.parametrize(
    ("recipe", "allergen"),
    [
        (brought("1 lb (21 to 25 count shrimp), peeled"), "crustacean"),
        (brought("2 tbsp olive oil or butter"), "dairy"),
        (brought("200 g rice", steps=["Boil, and top with chopped peanuts."]), "peanut"),
        (brought("200 g rice", steps=["Boil, and scatter with nuts."]), "tree nut"),
        (brought("200 g rice", steps=["Top with a fried egg."]), "egg"),
        (brought("200 g cod", steps=["Dust with flour and fry."]), "wheat"),
        (brought("200 g rice flour", steps=["Knead.", "Brush with beaten egg."]), "egg"),
    ],
)
def test_an_allergen_is_found_wherever_it_is_named(recipe, allergen):
    assert not is_served(recipe, allergy(Term.of(allergen)))
    assert vocabulary().allergens[allergen] in Catalogue([recipe], vocabulary()).allergens(0)


@pytest.mark.parametrize(
    ("title", "step"),
    [
        ("Loaf", "Sift the flour, and roll into balls the size of a walnut."),
        ("Egg-free cookies", "Cream the oil and sugar, and chill the cookie dough."),
        ("Gratin", "Make a white sauce. Pour the white sauce over, and cut with a butter knife."),
        ("Banana bread", "Let the bread cool."),
    ],
)
def test_what_a_recipe_makes_or_likens_is_no_ingredient(title, step):
    recipe = brought("200 g rice flour", "50 ml sunflower oil", "50 g sugar", title=title, steps=[step])
    assert is_served(recipe, diet("vegan"), diet("gluten-free"), allergy(Term.of("tree nut")))


def test_a_line_that_is_not_understood_breaks_only_what_is_binding():
    recipe = brought("200 g rice", "3 tbsp zorblix", minutes=10)
    assert is_served(recipe, firm(Limit(measure="minutes", direction="less", value=20)))
    assert not is_served(recipe, allergy(Term.of("lupin")))
    assert not is_served(recipe, diet("halal"))


def test_what_a_recipe_does_not_say_is_unknown():
    measures = Catalogue([brought("200 g rice", servings=None)], vocabulary()).measures
    assert np.isnan([measures[name][0] for name in ("minutes", "cost", "energy_kcal", "sodium_mg")]).all()


@pytest.mark.parametrize(
    ("recipe", "tags"),
    [
        (brought("500 g chicken", title="Thai Green Curry II", steps=["Simmer."]), {"thai", "dinner", "hob"}),
        (brought("200 g flour", "200 g sugar", "3 eggs", steps=["Bake at 180C."]), {"dessert", "oven"}),
        (brought("4 eggs", "50 g sugar", title="Oatmeal Cookies"), {"dessert"}),
        (brought("4 eggs", keywords=["Brunch", "Mexican"]), {"breakfast", "mexican"}),
    ],
)
def test_tags_are_inferred(recipe, tags):
    assert tags <= set(recipe.tags)


def test_a_sauce_is_no_meal_but_a_dish_in_one_is():
    assert "dinner" not in brought("200 g cheddar", title="Cheese Sauce").tags
    assert "dinner" in brought("200 g cod", title="Cod in Parsley Sauce").tags


def test_an_id_goes_by_the_words_alone():
    draft = Draft(title="Dal", ingredients=["200 g lentils"], identifier="7")
    assert id_of(draft, own=False) == "7"
    assert id_of(draft, own=True) == id_of(Draft(title="DAL!", ingredients=["200 g Lentils."]), own=True)
    assert id_of(draft, own=True) != id_of(Draft(title="Dal", ingredients=["300 g lentils"]), own=True)


def test_a_recipe_reads_back_from_its_own_draft():
    recipe = brought("For the dal:", "200 g lentils", "To finish:", "1 tbsp ghee", minutes=30)
    assert recipe_of("id", draft_of(recipe)).ingredients == recipe.ingredients


@pytest.mark.parametrize(
    ("old", "words", "new"),
    [
        ("3 tbsp zorblix, warmed", "tahini", "3 tbsp tahini, warmed"),
        ("3 tbsp zorblix", "50 g tahini", "50 g tahini"),
        ("1 packet tofu skins", "120 g", "120 g tofu skins"),
        ("3 tbsp zorblix", "blixzor", None),
    ],
)
def test_a_line_is_corrected_by_a_food_an_amount_or_both(old, words, new):
    assert corrected_line(old, words) == new
