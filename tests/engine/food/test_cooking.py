from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.food import usda
from engine.food.cooking.clauses import read_clauses
from engine.food.cooking.methods import follow
from engine.food.cooking.rules import RULES, nature
from engine.food.lines.reading import read_lines
from engine.food.lookup import helping
from engine.food.measures import NUTRIENTS
from engine.food.nutrition import nutrients
from engine.food.recipes import Recipe
from engine.food.vocabulary import vocabulary


def recipe(lines: str, steps: str) -> Recipe:
    ingredients = read_lines(lines.split("; "), vocabulary())
    return Recipe("dish", "Dish", "", (), 1, 10, "easy", ingredients, tuple(steps.split(" | ")))


def listed(dish: Recipe) -> np.ndarray:
    return sum(
        np.nan_to_num(usda.foods()[vocabulary()[line.food].usda].figures) * line.grams for line in dish.ingredients
    ) / (100 * dish.servings)


def left(nutrient: str, lines: str, steps: str = "") -> float:
    """The share of what is listed that is eaten."""
    dish, index = recipe(lines, steps), NUTRIENTS.index(nutrient)
    return nutrients(dish, vocabulary())[index] / listed(dish)[index]


@pytest.mark.parametrize(
    ("lines", "steps", "methods"),
    [
        ("2 carrots; 1 lemon", "Roast the carrots for 30 minutes, then squeeze over the lemon.", "baked raw"),
        ("2 carrots; 1 tomato", "Heat the oven. Chop the tomato. | Steam the carrots.", "steamed raw"),
        ("1 onion; 2 carrots", "Fry the onion. | Add the carrots and simmer.", "simmered simmered"),
        ("90 g rice; 1 tomato", "Boil the rice, drain and serve with the tomato.", "drained raw"),
        ("90 g penne; 1 tomato", "Simmer the tomato. Cook the pasta as the packet says. Drain.", "drained simmered"),
        ("90 g rice; 1 leek", "Simmer the leek. While it stews, boil the rice and drain.", "drained simmered"),
        ("2 potatoes", "Put the potatoes in a pot with water. | Bring to a boil. | Drain.", "drained"),
        ("2 potatoes", "Boil the potatoes. Drain, then roast them.", "drained"),
        ("2 potatoes", "Boil the potatoes. Drain, reserving the liquid.", "simmered"),
        ("2 potatoes", "Soak the potatoes in water and drain. | Fry the potatoes; drain on paper towels.", "fried"),
        ("90 g plain flour; 1 egg", "Sift the flour. | Beat the egg. Combine. | Bake for 9 minutes.", "baked baked"),
        ("1 banana; 1 tsp olive oil", "Mash the banana. | Heat the oil. Cook spoonfuls for 3 minutes.", "fried fried"),
        ("1 chicken breast; 90 ml chicken stock", "Have the stock ready. | Grill the chicken.", "baked raw"),
        ("1 apple; 1 tsp brown sugar", "Toss the apple with the brown sugar.", "raw raw"),
        ("1 egg; 1 banana", "Combine all the ingredients. | Bake.", "baked baked"),
        ("2 potatoes; 1 tsp paprika", "Fry the potatoes with the seasonings.", "fried fried"),
    ],
)
def test_how_each_line_is_cooked(lines, steps, methods):
    dish = recipe(lines, steps)
    natures = [nature(line.food, vocabulary()) for line in dish.ingredients]
    clauses = read_clauses(dish.steps, dish.ingredients, natures)
    assert follow(clauses, dish.ingredients, natures).methods == methods.split()


def test_vitamins_go_with_heat_and_more_with_the_water():
    steps = ("Chop the spinach.", "Steam the spinach.", "Boil the spinach and drain.")
    assert [left("vitamin_c_mg", "1 cup spinach", each) for each in steps] == pytest.approx([1, 0.75, 0.55])
    assert [left("potassium_mg", "1 cup spinach", each) for each in steps] == pytest.approx([1, 1, 0.9])


def test_vegetables_take_up_half_the_salt_of_the_water_that_covers_them():
    steps = "Cover the potatoes with water, add the salt and boil. Drain."
    assert left("sodium_mg", "4 potatoes; 1 tbsp salt", steps) == pytest.approx(0.5, abs=0.01)


def test_tinned_food_loses_nothing_twice():
    assert left("folate_ug", "1 can chickpeas", "Boil the chickpeas and drain.") == pytest.approx(1)


@pytest.mark.parametrize(
    ("steps", "share"),
    [("Pour the wine.", 1), ("Simmer the wine for 15 minutes.", 0.4), ("Simmer the wine for 2 hours.", 0.1)],
)
def test_alcohol_cooks_off_with_its_energy(steps, share):
    assert left("alcohol_g", "100 ml red wine", steps) == pytest.approx(share)
    assert left("energy_kcal", "100 ml red wine", steps) == pytest.approx(0.14 + 0.86 * share, abs=0.02)


@pytest.mark.parametrize(
    ("steps", "share"),
    [
        ("Bring the water and salt to a boil. Add the penne and cook for 9 minutes; drain.", 0.25),
        ("Boil the penne in the water with the salt until it is absorbed.", 1),
        ("Boil the penne in the water with the salt. Drain any excess.", 1),
        ("Boil the penne in the water with half the salt and drain. | Toss with the rest of the salt.", 1),
        ("Boil the penne in salted water and drain. | Season.", 1),
    ],
)
def test_salt_stays_unless_it_is_surely_poured_away(steps, share):
    assert left("sodium_mg", "200 g penne; 2 l water; 1 tbsp salt", steps) == pytest.approx(share, abs=0.01)


@pytest.mark.parametrize(
    ("oil", "steps", "grams"),
    [
        ("1000 g vegetable oil, for frying", "Fry the potatoes.", 40),
        ("1000 g vegetable oil", "Heat the oil in a deep-fryer. | Cook the potatoes in it.", 40),
        ("200 g vegetable oil", "Heat the oil. Fry the potatoes. Drain on paper towels.", 40),
        ("200 g vegetable oil", "Mash the potatoes with the oil and bake.", 200),
        ("200 g vegetable oil", "Heat the oil. Fry a little. | Boil the potatoes and drain.", 200),
        ("60 g vegetable oil, for frying", "Fry the potatoes in the oil.", 60),
    ],
)
def test_only_some_of_a_bath_of_oil_is_eaten(oil, steps, grams):
    fat_g = nutrients(recipe(f"500 g potatoes; {oil}", steps), vocabulary())[NUTRIENTS.index("fat_g")]
    assert fat_g == pytest.approx(grams, abs=1)


@pytest.mark.parametrize(
    ("line", "steps", "share"),
    [
        ("400 g beef mince", "Brown the beef; drain and discard the grease.", 0.7),
        ("400 g beef mince", "Brown the beef.", 1),
        ("6 slices bacon, cooked and crumbled", "Scatter over the bacon.", 0.4),
        ("4 rashers bacon", "Fry the bacon. Lift on to kitchen paper.", 0.4),
        ("4 rashers bacon", "Fry the bacon and drain on paper towels. | Toast bread in the drippings.", 1),
    ],
)
def test_drained_fat_takes_energy_and_leaves_sodium(line, steps, share):
    assert left("fat_g", line, steps) == pytest.approx(share)
    assert (left("energy_kcal", line, steps) < 0.9) == (share < 1)
    assert left("sodium_mg", line, steps) == pytest.approx(1)


def test_a_marinade_that_is_thrown_away_leaves_more_of_its_salt_than_of_its_sugar():
    lines = "500 g chicken breast; 150 g soy sauce; 150 g honey"
    soak = "Mix the soy sauce and honey. Add the chicken and marinate overnight. | "
    thrown = soak + "Remove the chicken from the marinade. Discard the marinade. | Grill the chicken."
    assert left("sugars_g", lines, thrown) == pytest.approx(0.2)
    assert left("sodium_mg", lines, thrown) == pytest.approx(0.5, abs=0.02)
    for rest in ("Grill the chicken.", "Lift the chicken from the marinade and fry. | Pour in the marinade."):
        assert left("sodium_mg", lines, soak + rest) == pytest.approx(1)


def test_flour_for_dredging_stays_on_the_plate_unless_it_makes_a_gravy():
    lines, dredge = "500 g chicken breast; 240 g plain flour", "Dredge the chicken in the flour. | Fry."
    assert left("carbohydrate_g", lines, dredge) == pytest.approx(0.25)
    assert left("carbohydrate_g", lines, dredge + " | Stir in the flour that is left.") == pytest.approx(1)


@pytest.mark.parametrize(
    ("line", "share"),
    [
        ("1500 g whole chicken", 0.68),
        ("1 whole chicken", 1),
        ("1 kg chicken drumsticks", 0.72),
        ("1 kg chicken legs, boneless", 1),
        ("500 g chicken breast", 1),
        ("500 g cod fillets", 1),
        ("1 (2 lb) whole trout", 0.6),
        ("1 (12 lb) whole turkey", 0.71),  # SR28 gives 29% of bone
        ("1 (5 lb) whole beef tenderloin", 1),
        ("1 lb chicken breast, cut up", 1),
        ("1 kg mussels", 0.45),
        ("1 lb frozen clams, chopped", 1),
        ("8 oz peeled shrimp", 1),
        ("500 g prawns, peeled and deveined", 0.85),
        ("500 g bananas", 0.64),
        ("500 g bananas, mashed", 1),
        ("500 g potatoes", 1),
        ("500 g potatoes, peeled", 0.85),
        ("200 g cherry tomatoes", 1),
        ("100 g almonds, whole", 1),
        ("100 g eggs, whole", 1),
    ],
)
def test_a_weight_as_bought_includes_bone_and_peel(line, share):
    assert left("protein_g", line) == pytest.approx(share)


CUES = sorted(set().union(*RULES.cues.values()))
NAMES = ["chicken", "bacon", "rice", "oil", "salt", "water", "wine", "flour", ".", ",", "|", "20 minutes"]
PANTRY = (
    "1 chicken breast; 90 g bacon; 90 g rice; 300 g olive oil; 1 tsp salt; 1 l water; 90 ml red wine; 90 g plain flour"
)


@settings(deadline=None)
@given(st.lists(st.sampled_from(CUES) | st.sampled_from(NAMES), max_size=60))
def test_no_steps_add_a_nutrient_or_make_one_negative(words):
    dish = recipe(PANTRY, " ".join(words))
    eaten = np.nan_to_num(nutrients(dish, vocabulary()))
    assert (eaten >= 0).all()
    assert (eaten <= listed(dish) + 1e-6).all()


def test_scaling_a_recipe_does_not_change_a_serving():
    dish = replace(recipe("500 g potatoes, peeled; 1 tsp salt", "Boil the potatoes and drain."), servings=2)
    assert nutrients(dish.serving(6), vocabulary()) == pytest.approx(nutrients(dish, vocabulary()), nan_ok=True)


def test_the_rules_name_only_what_exists():
    kinds = {*RULES.families.kinds, *RULES.fat_kept, *RULES.dredged_in, *RULES.refuse.sold_whole, *RULES.refuse.bone}
    kinds |= RULES.refuse.animals
    assert kinds - set(vocabulary()) == set()
    assert set(RULES.families.groups) <= {food.group for food in usda.foods().values()}
    assert {*RULES.families.kinds.values(), *RULES.families.groups.values()} == set(RULES.retention)
    assert {*RULES.vitamins, *RULES.minerals_when_drained} <= set(NUTRIENTS)
    assert all("cooked" in rows for rows in RULES.retention.values())
    assert {len(row) for rows in RULES.retention.values() for row in rows.values()} == {len(RULES.vitamins)}
    assert sum(map(len, RULES.cues.values())) == len(CUES)


def test_a_food_saltier_than_its_stand_in_counts_its_own_sodium():
    assert (
        helping(vocabulary(), "udon").nutrients["sodium_mg"]
        > 100 * helping(vocabulary(), "spaghetti").nutrients["sodium_mg"]
    )
