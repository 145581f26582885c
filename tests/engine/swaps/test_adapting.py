import pytest

from engine.asks import Limit, Term, With, Without
from engine.food.catalogue import Catalogue
from engine.food.diets import DIETS
from engine.food.vocabulary import vocabulary
from engine.requirements import allergy, diet, firm, wish
from engine.swaps import Cause, Unadaptable, Version, adapt, stand_ins
from engine.swaps.checks import swap_faults

VOCABULARY = vocabulary()


def needs(*names):
    return [diet(name) if name in DIETS else allergy(Term.of(name)) for name in names]


def swapped(recipe, requirements, **choices):
    version = adapt(recipe, requirements, VOCABULARY, **choices)
    assert isinstance(version, Version), version
    return {swap.was: swap.food for swap in version.swaps}


def adapted(recipe, requirements, **choices):
    return adapt(recipe, requirements, VOCABULARY, **choices).applied(recipe, VOCABULARY)


def refusal(recipe, requirements, **choices):
    outcome = adapt(recipe, requirements, VOCABULARY, **choices)
    assert isinstance(outcome, Unadaptable), outcome
    return outcome.obstacles[0]


def test_the_tables_are_in_order():
    assert list(swap_faults(VOCABULARY)) == []


def test_vegan_pancakes_without_soy_or_nuts(shipped):
    pancakes = adapted(shipped("Buttermilk pancakes"), needs("vegan", "soy", "tree nut", "peanut"))
    held = set().union(*map(VOCABULARY.traces, pancakes.foods))
    assert held.isdisjoint({"egg", "dairy", "soy", "nut"})
    assert any(line.text.startswith("2 flax eggs, each 1 tbsp ground flaxseed") for line in pancakes.ingredients)
    assert "with the flax eggs" in " ".join(pancakes.steps)
    assert Catalogue([pancakes], VOCABULARY).measures["cholesterol_mg"][0] == 0


@pytest.mark.parametrize(
    ("title", "need", "old", "new"),
    [
        ("Steak and ale pie", "egg", "egg", "milk"),
        ("Chicken milanese", "egg", "egg", "chickpea batter"),
        ("Polpette", "egg", "egg", "flax egg"),
        ("Egg fried rice", "egg", "egg", "firm tofu"),
        ("Nasi goreng", "egg", "egg", None),
        ("Chewy chocolate chip", "dairy", "unsalted butter", "vegan butter"),
        ("Garlic butter steak", "dairy", "unsalted butter", "olive oil"),
        ("Pavlova", "dairy", "double cream", "coconut cream"),
        ("Chicken milanese", "gluten", "plain flour", "rice flour"),
        ("Crêpes", "gluten", "plain flour", "gluten-free flour"),
        ("Pesto linguine", "vegetarian", "parmesan", "vegetarian hard cheese"),
        ("Chicken karahi", "vegetarian", "chicken thigh", "chickpea"),
        ("Chicken souvlaki", "vegetarian", "chicken thigh", "firm tofu"),
        ("Chicken satay", "peanut", "peanut butter", "sunflower seed butter"),
        ("Chicken saltimbocca", "teetotal", "marsala", "vegetable stock"),
    ],
)
def test_the_stand_in_suits_the_role(shipped, title, need, old, new):
    assert swapped(shipped(title), needs(need))[old] == new


@pytest.mark.parametrize(
    ("title", "need", "food"),
    [
        ("Folded omelette", "egg", "egg"),
        ("Pavlova", "egg", "egg white"),
        ("Beef Wellington", "vegetarian", "fillet steak"),
        ("Za'atar manakish", "gluten", "bread flour"),
    ],
)
def test_a_food_that_makes_the_dish_is_not_swapped(shipped, title, need, food):
    obstacle = refusal(recipe := shipped(title), needs(need))
    assert (obstacle.cause, obstacle.food, [obstacle.requirement]) == (Cause.ESSENTIAL, food, needs(need))
    assert recipe.ingredients[obstacle.line].food == food


def test_a_recipe_that_suits_is_its_own_version(shipped):
    recipe = shipped("Folded omelette")
    others = [firm(With(any_of=(Term.of("tofu"),))), firm(Limit(measure="minutes", direction="less", value=1))]
    version = adapt(recipe, [*needs("peanut"), *others, wish(Without(term=Term.of("egg")))], VOCABULARY)
    assert (version.swaps, version.id, version.applied(recipe, VOCABULARY)) == ((), recipe.id, recipe)


def test_a_version_survives_json_and_refuses_other_lines(shipped):
    recipe = shipped("Buttermilk pancakes")
    version = adapt(recipe, needs("vegan"), VOCABULARY)
    stored = Version.model_validate_json(version.model_dump_json())
    assert stored.applied(recipe, VOCABULARY) == version.applied(recipe, VOCABULARY)
    assert stored.id == stored.applied(recipe, VOCABULARY).id != adapt(recipe, needs("egg"), VOCABULARY).id
    with pytest.raises(ValueError, match="not made for"):
        stored.applied(shipped("Folded omelette"), VOCABULARY)


def test_a_dislike_rules_a_stand_in_out(shipped):
    dislike = wish(Without(term=Term.of("flaxseed")))
    assert swapped(shipped("Polpette"), [*needs("egg"), dislike])["egg"] == "chia egg"


def test_to_lack_a_food_is_not_to_avoid_it(written):
    recipe = written("Mash", ["1 kg potatoes", "100 ml milk", "50 g butter", "1 onion", "2 spring onions"])
    assert swapped(recipe, [], lacking=["milk", "onion"]) == {"milk": "oat milk", "onion": "shallot"}


def test_nothing_is_made_from_what_is_lacking(shipped):
    recipe = shipped("Buttermilk pancakes")
    assert swapped(recipe, [], lacking=["buttermilk"]) == {"buttermilk": "soured milk"}
    assert swapped(recipe, [], lacking=["buttermilk", "milk"]) == {"buttermilk": "yoghurt"}


def test_kosher_parts_meat_from_dairy_by_the_smaller_change(written):
    recipe = written("Fried chicken pieces", ["500 g chicken thighs, diced", "30 g butter", "1 onion"])
    assert swapped(recipe, needs("kosher")) == {"butter": "olive oil"}
    recipe = written("Creamy soup", ["500 ml milk", "300 g cheddar", "400 ml chicken stock", "500 g broccoli"])
    assert swapped(recipe, needs("kosher")) == {"chicken stock": "vegetable stock"}


def test_limits_are_met_by_the_mildest_swaps(written):
    recipe = written("Fried greens", ["400 g cabbage", "1 tbsp soy sauce", "1/8 tsp salt", "1 tbsp vegetable oil"])
    assert swapped(recipe, needs("low-sodium")) == {"soy sauce": "reduced-salt soy sauce"}
    recipe = written("Chicken and rice", ["300 g chicken breast", "150 g basmati rice"], ["Boil the rice, then drain."])
    assert adapted(recipe, needs("low-carb")).steps[0].startswith("Fry the cauliflower rice")


def test_a_limit_out_of_reach(shipped):
    assert refusal(shipped("Pavlova"), needs("low-sugar")).cause is Cause.OUT_OF_REACH


def test_an_own_choice_is_taken_if_it_is_safe(shipped):
    recipe = shipped("Chicken satay")
    assert swapped(recipe, [], instead={"chicken": "halloumi"}) == {"chicken thigh": "halloumi"}
    obstacle = refusal(recipe, needs("dairy"), instead={"chicken": "halloumi"})
    assert (obstacle.cause, obstacle.food, [obstacle.requirement]) == (Cause.UNSAFE_CHOICE, "halloumi", needs("dairy"))
    assert refusal(recipe, [], instead={"chicken": "moon rock"}).cause is Cause.UNKNOWN_CHOICE
    assert refusal(recipe, [], instead={"lamb": "tofu"}).cause is Cause.NOT_IN_RECIPE


def test_a_line_that_is_not_understood_stops_only_those_with_something_at_stake(written):
    recipe = written("Porridge", ["80 g oats", "400 ml milk", "2 tbsp zorblax"])
    obstacle = refusal(recipe, needs("dairy"))
    assert (obstacle.cause, obstacle.line) == (Cause.NOT_UNDERSTOOD, 2)
    assert swapped(recipe, [], lacking=["milk"]) == {"milk": "oat milk"}


def test_a_food_that_only_the_steps_name_is_not_overlooked(written):
    recipe = written("Greens", ["400 g cabbage", "1 tbsp butter"], ["Fry the cabbage in the butter.", "Stir in feta."])
    obstacle = refusal(recipe, needs("dairy"))
    assert (obstacle.cause, obstacle.food, obstacle.line) == (Cause.NO_STAND_IN, "feta", None)


def test_a_serving_suggestion_is_dropped(written, catalogue):
    recipe = written("Greens", ["400 g cabbage", "1 tbsp olive oil"], ["Fry the cabbage in the oil. Top with feta."])
    adapted = adapt(recipe, needs("dairy"), catalogue.vocabulary).applied(recipe, catalogue.vocabulary)
    assert (adapted.steps, adapted.mentioned) == (("Fry the cabbage in the oil.",), ())


def test_a_food_that_hid_behind_a_swapped_line_is_not_overlooked(written):
    lines = ["400 g potatoes", "2 tbsp mayonnaise", "1 tbsp milk"]
    recipe = written("Potato salad", lines, ["Mix the potatoes, mayonnaise and milk, and top with a boiled egg."])
    outcome = adapt(recipe, needs("egg"), VOCABULARY)
    assert isinstance(outcome, Unadaptable) or "egg" not in outcome.applied(recipe, VOCABULARY).steps[0]


def test_a_line_loses_an_unsafe_alternative(written):
    recipe = written(
        "Greens", ["400 g cabbage", "2 tbsp olive oil or butter"], ["Fry the cabbage in the oil or butter."]
    )
    greens = adapted(recipe, needs("vegan"))
    assert greens.ingredients[1].text == "2 tbsp olive oil"
    assert "butter" not in greens.steps[0]


def test_too_many_swaps_make_another_dish(written):
    herbs = ["basil", "mint", "dill", "parsley", "coriander"]
    recipe = written("Green bowl", ["500 g cooked rice", *(f"1 tbsp {herb}" for herb in herbs)])
    assert refusal(recipe, [firm(Without(term=Term.of("herb")))]).cause is Cause.TOO_MANY


def test_a_soft_dish_stays_soft_only_with_smooth_stand_ins(written):
    recipe = written("Soft stew", ["300 g chicken thighs", "200 ml milk"], tags=["stew", "soft texture"])
    assert "soft texture" in adapted(recipe, needs("dairy")).tags
    assert "soft texture" not in adapted(recipe, needs("vegetarian")).tags


@pytest.mark.parametrize(
    ("food", "need", "barred"),
    [
        ("milk", "tree nut", "tree nut"),
        ("walnut", "walnut", "nut"),
        ("peanut butter", "peanut", "nut"),
        ("whole milk", "milk", "dairy"),
        ("scallop", "mollusc", "shellfish"),
        ("onion", "garlic", "allium"),
    ],
)
def test_no_relative_of_an_allergen_is_offered(food, need, barred):
    def offers(requirements):
        return [each.food for each in stand_ins(food, requirements, VOCABULARY) if each.food]

    assert any(barred in VOCABULARY.traces(each) for each in offers([]))
    assert offers(needs(need))
    assert not any(barred in VOCABULARY.traces(each) for each in offers(needs(need)))


def test_stand_ins_come_with_amounts_and_roles(shipped):
    first, *others = stand_ins("eggs", [], VOCABULARY)
    assert (first.old.text, first.new.text.split(",")[0], first.role) == ("1 egg", "1 flax egg", "batter")
    assert {"glaze", "coating"} <= {each.role for each in others}
    assert {each.role for each in stand_ins("egg", [], VOCABULARY, recipe=shipped("Steak and ale pie"))} == {"glaze"}
    assert stand_ins("moon rock", [], VOCABULARY) == []


def test_siblings_are_in_the_same_state():
    offered = [each.food for each in stand_ins("haddock", [], VOCABULARY)]
    assert offered[0] == "cod"
    assert not {"salt cod", "smoked haddock"} & set(offered)
    assert not any(each.food.startswith("dried") for each in stand_ins("kidney bean", [], VOCABULARY))


@pytest.mark.parametrize("line", ["2 cups cooked turkey", "1 can tuna", "200 g crab sticks", "200 g cooked beef"])
def test_nothing_raw_takes_the_place_of_what_is_ready_to_eat(written, line):
    recipe = written("Lunch salad", [line, "1 lettuce", "3 tomatoes"], ["Toss everything together."])
    offered = {each.food for each in stand_ins(recipe.ingredients[0].food, [], VOCABULARY, recipe=recipe)}
    assert offered
    assert offered.isdisjoint({"cod", "chicken breast", "chicken thigh", "rump steak"})


def test_yolks_that_set_a_custard_are_not_swapped(written):
    recipe = written("Key lime pie", ["1 can condensed milk", "3 egg yolks", "1/2 cup lime juice", "1 pie crust"])
    assert refusal(recipe, needs("egg")).cause is Cause.ESSENTIAL


def test_quinoa_is_cooked_where_the_grain_was_only_soaked(shipped):
    assert swapped(shipped("Tabbouleh"), needs("gluten")) == {"bulgur": "cooked quinoa"}
    steps = adapted(shipped("Couscous tfaya"), needs("gluten")).steps
    assert any("quinoa" in step and "simmer gently until tender" in step for step in steps)


def test_a_can_is_not_swapped_for_one_of_another_size(shipped):
    salad = shipped("Tuscan tuna")
    (tuna,) = (line for line in salad.ingredients if line.food == "tinned tuna")
    (chickpeas,) = (line for line in adapted(salad, needs("vegan")).ingredients if line.food == "chickpea")
    assert chickpeas.grams == pytest.approx(tuna.grams, rel=0.1)


def test_the_other_food_of_a_line_is_made_use_of(written):
    lines = ["400 g cabbage", "2 tbsp butter or vegetable oil", "salt and pepper to taste"]
    greens = written("Greens", lines, ["Fry the cabbage in the butter, and season with salt and pepper."])
    assert swapped(greens, [], lacking=["butter", "salt"]) == {"butter": "vegetable oil", "salt": "black pepper"}
    assert adapted(greens, [], lacking=["salt"]).steps[0].endswith("season with black pepper.")


def test_pancakes_are_no_custard_however_many_their_eggs(written):
    recipe = written("Fluffy pancakes", ["200 g self-raising flour", "3 large eggs", "25 g butter", "200 ml milk"])
    assert swapped(recipe, needs("vegan"))["egg"] == "flax egg"


def test_one_milk_or_fat_for_another_does_not_make_another_dish(written):
    lines = ["600 g chicken thighs", "150 g yoghurt", "2 tbsp ghee", "50 g butter", "100 ml cream", "50 g cashews"]
    recipe = written("Mild curry", [*lines, "200 ml chicken stock", "400 g passata"])
    assert len(swapped(recipe, needs("vegan", "tree nut"))) == 7
