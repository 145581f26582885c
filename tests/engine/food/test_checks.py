from dataclasses import replace
from math import isnan

import pytest

from engine.food import checks, usda
from engine.food.catalogue import Catalogue
from engine.food.checks import recipe_faults, vocabulary_faults
from engine.food.checks.likeness import likeness_faults
from engine.food.diets import DIETS
from engine.food.recipes import WrittenRecipe
from engine.food.vocabulary import Topic, Vocabulary, vocabulary

LINES = ["4 eggs", "300 g potatoes, sliced", "1 onion, sliced", "2 tbsp olive oil"]
STEPS = [
    "Fry the potatoes and onion in the oil over a medium heat for 12 minutes, until soft.",
    "Pour in the eggs and leave to set.",
]
SOUND = {
    "title": "Potato omelette",
    "about": "Thick and soft.",
    "cuisine": "spanish",
    "meals": ["dinner"],
    "equipment": ["hob"],
    "servings": 2,
    "minutes": 25,
    "difficulty": "easy",
    "ingredients": LINES,
    "steps": STEPS,
}


def recipe(**changes):
    return WrittenRecipe(**SOUND | changes).resolve(vocabulary())


def faults(**changes):
    return "\n".join(recipe_faults(Catalogue([recipe(**changes)], vocabulary())))


def adding(step, *lines, **changes):
    return faults(steps=[*STEPS, step], ingredients=[*LINES, *lines], **changes)


def test_a_sound_recipe_has_no_fault():
    assert faults() == ""


def test_the_shipped_data_is_in_order(catalogue):
    assert [*vocabulary_faults(vocabulary()), *recipe_faults(catalogue)] == []


@pytest.mark.parametrize(
    ("step", "lines", "food"),
    [
        ("Top with peanuts.", [], "peanut"),
        ("Serve with rice.", [], "rice"),
        ("Season with salt.", [], "salt"),
        ("Add the meat.", [], "meat"),
        ("Pour on the stock.", [], "stock"),
        ("Add the lemon juice.", [], "lemon juice"),
        ("Serve with raita.", [], "raita"),
        ("Serve with French toast.", [], "french toast"),
        ("Add the butter beans and dot with butter.", ["100 g butter beans"], "butter"),
        ("Add the pesto and more parmesan.", ["1 tbsp pesto"], "parmesan"),
        ("Add the chives.", ["5 g chives, tossed in honey"], "honey"),
    ],
)
def test_a_food_that_is_not_listed_is_found(step, lines, food):
    assert f"mentions {food}, which is not among" in adding(step, *lines)


def test_a_title_does_not_excuse_an_unlisted_food():
    assert "mentions rice" in adding("Serve with the rice.", title="Omelette with rice")


@pytest.mark.parametrize(
    ("step", "lines"),
    [
        ("Add a splash of water to the vegetables.", []),
        ("Slide the omelette out and spoon its sauce over.", []),
        ("Break the yolks, and pulse until smooth.", []),
        ("Add the peppers.", ["1 red pepper", "1 green pepper"]),
        ("Add the olives.", ["4 black olives"]),
        ("Add the milk.", ["50 ml coconut milk"]),
        ("Add the tamarind.", ["1 tsp tamarind paste"]),
        ("Add the lemon juice.", ["1 lemon"]),
        ("Add the cheddar and let the cheese melt.", ["30 g cheddar"]),
    ],
)
def test_kinds_short_names_and_what_the_recipe_makes_are_no_fault(step, lines):
    assert adding(step, *lines) == ""


@pytest.mark.parametrize(
    ("step", "lines", "name"),
    [
        ("Serve.", ["20 g honey"], "honey"),
        ("Serve.", ["1 tbsp sunflower oil"], "sunflower oil"),
        ("Cook until red.", ["1 red chilli"], "red chilli"),
        ("Add the red pepper.", ["1 red pepper", "1 pinch black pepper"], "black pepper"),
    ],
)
def test_an_ingredient_that_no_step_uses_is_found(step, lines, name):
    assert f"no step names '{name}'" in adding(step, *lines)


@pytest.mark.parametrize(
    ("left_out", "missing"),
    [(" over a medium heat", "heat"), (" for 12 minutes", "time"), (", until soft", "sign of doneness")],
)
def test_a_cooked_recipe_names_heat_time_and_doneness(left_out, missing):
    steps = [step.replace(left_out, "") for step in STEPS]
    assert faults(steps=steps) == f"Potato omelette: is cooked, but no step names a {missing}"


def test_an_uncooked_recipe_needs_none_of_them():
    assert faults(equipment=[], steps=["Toss the potatoes and onion in the oil.", "Add the eggs."]) == ""


@pytest.mark.parametrize(
    ("step", "equipment", "fault"),
    [
        ("Finish in the oven.", ["oven"], "no step gives the oven a temperature"),
        ("Bake until 74°C (165°F) inside.", ["oven"], "no step gives the oven a temperature"),
        ("Bake at 200°C.", ["oven"], "200°C should be followed by about 392°F"),
        ("Bake at 200°C/350°F.", ["oven"], "200°C should be followed by about 392°F"),
        ("Cook to 74°C/155°F.", [], "74°C should be followed by about 165°F"),
        ("Finish in the oven at 200°C/400°F.", [], "the equipment has no oven"),
        ("Blend until smooth.", [], "the equipment has no blender"),
        ("Rest for 20-30 minutes.", [], "step 3 takes 30 minutes, but the whole recipe 25"),
        ("Chill for 1 1/2 hours.", [], "step 3 takes 90 minutes"),
        ("Brown for 15 minutes a side.", [], "step 3 takes 30 minutes"),
        ("Chill for 1 hour 20 minutes.", [], "step 3 takes 80 minutes"),
        ("Chill overnight.", [], "step 3 takes 360 minutes"),
        ("Add 2 tbsp of the oil.", [], "a step says '2 tbsp'"),
    ],
)
def test_a_step_that_cannot_be_followed_is_found(step, equipment, fault):
    assert fault in adding(step, equipment=["hob", *equipment])


def test_a_step_that_can_be_followed_is_no_fault():
    assert (
        adding("Bake in the oven at 160°C (325°F) for 25 minutes, then rest 90 seconds.", equipment=["hob", "oven"])
        == ""
    )


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"steps": [" ".join(STEPS)]}, "needs 2 to 8 steps, and has 1"),
        ({"about": " "}, "does not say what it is like"),
        ({"ingredients": [*LINES, "20 eggs"]}, "kcal a serving is outside"),
        ({"ingredients": [*LINES, "2 l water"]}, " g a serving is outside"),
        ({"ingredients": ["1 egg", "80 ml olive oil"]}, " g a serving is outside"),
        ({"ingredients": [*LINES, "1 tbsp salt"]}, "mg of sodium"),
    ],
)
def test_an_implausible_shape_or_portion_is_found(changes, fault):
    assert fault in faults(**changes)


def test_a_missing_figure_is_found():
    number = next(number for number, food in usda.foods().items() if isnan(food["fibre_g"]))
    unmeasured = Topic(name="zorblix", usda=number, price=1)
    words = Vocabulary([*vocabulary().values(), unmeasured])
    written = WrittenRecipe(**SOUND | {"ingredients": [*LINES, "200 g zorblix"]})
    assert any("lacks fibre_g" in fault for fault in recipe_faults(Catalogue([written.resolve(words)], words)))


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ({"usda": "00000", "price": 1}, "zorblix: there is no USDA food 00000"),
        ({"usda": "01123"}, "zorblix: has no price"),
        ({"as_allergy": ["rice"]}, "zorblix: rice is no allergen"),
        ({"also_out": ["quux"]}, "zorblix: 'quux' is no entry"),
    ],
)
def test_a_faulty_entry_is_found(entry, fault):
    assert [*vocabulary_faults(Vocabulary([*vocabulary().values(), Topic(name="zorblix", **entry)]))] == [fault]


def test_a_diet_that_names_an_unknown_food_is_found(monkeypatch):
    monkeypatch.setattr(checks.entries, "DIETS", {"odd": DIETS["vegan"].model_copy(update={"without": ("quux",)})})
    assert [*vocabulary_faults(vocabulary())] == ["diet odd: 'quux' is not known"]


OTHER_STEPS = ["Roast everything but the eggs.", "Crack them on top and return the tray to the oven."]


@pytest.mark.parametrize(
    ("twin", "fault"),
    [
        (
            {
                "title": "Tortilla",
                "steps": OTHER_STEPS,
                "ingredients": ["9 eggs", "500 g potatoes", "2 onions", "3 tbsp olive oil"],
            },
            "Tortilla: has nearly the ingredients of",
        ),
        (
            {"title": "Potato omelette with peas", "steps": OTHER_STEPS, "ingredients": [*LINES, "200 g peas"]},
            "Potato omelette with peas: is close in title and ingredients to",
        ),
        (
            {
                "title": "Leek bake",
                "ingredients": ["200 ml cream", "2 parsnips", "1 leek", "30 g butter"],
                "steps": [
                    "Fry the parsnips and leek in the butter over a low heat for 15 minutes, until soft.",
                    "Pour in the cream and leave to set.",
                ],
            },
            "Leek bake: has the steps, foods aside, of",
        ),
    ],
)
def test_a_near_duplicate_or_a_template_is_found(twin, fault):
    assert [*recipe_faults(Catalogue([recipe(), recipe(**twin)], vocabulary()))][-1] == f"{fault} 'Potato omelette'"


def test_a_copy_is_found_among_seven_hundred_recipes(catalogue):
    recipes = [*catalogue.recipes][:699]
    recipes += [replace(each, title=f"Another {each.title}") for each in recipes[: 700 - len(recipes)]]
    found = [*likeness_faults(recipes)]
    assert any(fault.startswith(f"Another {recipes[0].title}:") for fault in found)
