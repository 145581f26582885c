import pytest

from engine.asks import Term
from engine.food.vocabulary import vocabulary
from engine.requirements import allergy, diet
from engine.swaps import adapt

VOCABULARY = vocabulary()
LINES = ["500 g potatoes", "2 tbsp olive oil", "2 cloves garlic", "1 tsp ground cumin", "1 tsp salt", "200 g yoghurt"]


def adapted(recipe, *requirements, **choices):
    return adapt(recipe, requirements, VOCABULARY, **choices).applied(recipe, VOCABULARY)


@pytest.mark.parametrize(
    ("step", "without_garlic"),
    [
        ("Add the garlic, cumin and salt.", "Add the cumin and salt."),
        ("Add the cumin, garlic and salt.", "Add the cumin and salt."),
        ("Add the cumin, salt and garlic.", "Add the cumin and salt."),
        ("Add the remaining garlic and salt.", "Add the remaining salt."),
        ("Mix the garlic with the yoghurt and salt.", "Mix the yoghurt and salt."),
        ("Mash the potatoes with half the garlic.", "Mash the potatoes."),
        ("Fry the garlic in the oil for 1 minute, then add the cumin.", "Heat the oil, then add the cumin."),
        ("Add the garlic, cover and simmer for 20 minutes.", "Cover and simmer for 20 minutes."),
        ("Meanwhile, peel the garlic and chop finely. Boil the potatoes.", "Boil the potatoes."),
        ("Add the garlic and fry for 1 minute. Add the potatoes.", "Add the potatoes."),
        ("Add the garlic for 1 minute, then the cumin and salt.", "Add the cumin and salt."),
        ("Warm the garlic and cumin in the oil until the garlic is golden.", "Warm the cumin in the oil."),
        ("Stir together yoghurt and 1/2 teaspoon of garlic.", "Stir together yoghurt."),
        ("Peel the garlic, bury it, then add the salt.", "Add the salt."),
        ("Slice the potatoes and peel and halve the garlic.", "Slice the potatoes."),
        ("Spoon over the garlic yoghurt.", "Spoon over the yoghurt."),
        ("Top the potatoes with the garlic and serve.", "Serve."),
    ],
)
def test_a_food_is_left_out_of_a_sentence(written, step, without_garlic):
    assert adapted(written("Potatoes", LINES, [step]), allergy(Term.of("garlic"))).steps == (without_garlic,)


def test_title_description_and_tags_follow(shipped):
    satay = adapted(shipped("Chicken satay"), diet("vegan"), allergy(Term.of("peanut")))
    assert satay.title == "Tofu satay with sunflower seed butter sauce"
    assert "skewer" in satay.tags
    assert "satay" in satay.tags
    assert not any(word in " ".join([satay.about, *satay.steps]).lower() for word in ("peanut", "chicken", "74°"))


def test_names_that_only_look_like_the_food_are_kept(written):
    lines = ["50 g butter", "200 g butter beans", "1 tbsp peanut butter"]
    steps = ["Melt the butter, add the butter beans and peanut butter and level with a butter knife."]
    assert adapted(written("Beans", lines, steps), diet("vegan")).steps == (
        "Heat the olive oil, add the butter beans and peanut butter and level with a butter knife.",
    )


def test_a_word_goes_to_the_line_with_the_best_claim(written):
    lines = ["2 cups all-purpose flour", "2 tbsp tapioca flour", "1 lb chicken breast, cubed", "1 cup chicken stock"]
    recipe = written("Chicken Pot Pie", lines, ["Whisk flour and tapioca flour. Simmer the chicken in the stock."])
    pie = adapted(recipe, diet("gluten-free"), diet("vegetarian"))
    assert pie.title == "Chickpea Pot Pie"
    assert pie.steps == ("Whisk gluten-free flour and tapioca flour. Simmer the chickpeas in the stock.",)


def test_to_butter_is_to_spread(written):
    recipe = written("Toast", ["2 slices white bread", "20 g butter"], ["Butter the bread and toast it."])
    assert adapted(recipe, diet("vegan")).steps == ("Spread the bread with the vegan butter and toast it.",)


def test_the_fat_of_a_food_goes_with_it(written):
    steps = ["Fry the bacon. Cook the cabbage in the bacon drippings."]
    recipe = written("Greens", ["4 slices bacon", "400 g cabbage"], steps)
    assert adapted(recipe, diet("halal")).steps == ("Fry the turkey bacon. Cook the cabbage in the pan juices.",)


def test_a_verb_is_not_taken_for_the_food(written):
    lines = ["300 g beef mince", "1 onion"]
    recipe = written("Ragout", lines, ["Mince the onion, then fry the mince until the meat is no longer pink."])
    assert adapted(recipe, diet("vegan")).steps == (
        "Mince the onion, then fry the lentils until the lentils are cooked through.",
    )


def test_poultry_gets_its_own_safe_temperature(written):
    recipe = written("Pork Chops", ["2 pork chops"], ["Fry the chops for 8 minutes, until 63°C (145°F) inside."])
    chicken = adapted(recipe, diet("halal"))
    assert chicken.title == "Chicken"
    assert "63" not in chicken.steps[0]
    assert chicken.steps[0].endswith("Check that the chicken reaches 74°C (165°F) in the centre.")


def test_meat_that_stays_keeps_its_temperature(written):
    steps = ["Simmer the chicken and prawns for 10 minutes, until 74°C (165°F) inside."]
    recipe = written("Gumbo", ["300 g chicken thighs", "200 g prawns"], steps)
    assert "74°C" in adapted(recipe, allergy(Term.of("prawn")), instead={"prawn": "tofu"}).steps[0]


def test_an_oven_temperature_is_kept(written):
    steps = ["Bake the chicken @ 350 degrees F (175 degrees C) for 20 minutes, until 165 degrees F (74 degrees C)."]
    recipe = written("Baked bites", ["1 lb chicken breast, cubed"], steps)
    assert adapted(recipe, diet("vegan")).steps == (
        "Bake the tofu @ 350 degrees F (175 degrees C) for 20 minutes, until cooked through.",
    )


def test_a_line_without_an_amount_is_swapped_too(written):
    recipe = written("Corn", ["2 corn on the cob", "butter, to taste"])
    assert adapted(recipe, diet("vegan")).ingredients[1].text == "olive oil, to taste"


def test_an_amount_in_a_step_follows_its_line(written):
    lines = ["1 kg potatoes", "6 tablespoons butter, divided"]
    steps = ["Fry the potatoes in 5 tablespoons butter for 10 minutes, then add the remaining 1 tablespoon of butter."]
    assert adapted(written("Potatoes", lines, steps), diet("vegan")).steps == (
        "Fry the potatoes in 4 tbsp olive oil for 10 minutes, then add the remaining 2 1/2 tsp of olive oil.",
    )


def test_a_count_in_a_step_is_not_kept_for_what_is_spooned(written):
    lines = ["300 g flour", "200 g sugar", "2 tsp baking powder", "200 ml milk", "2 eggs"]
    recipe = written("Plain cake", lines, ["Beat 1 egg into the sugar.", "Bake at 350 for 1 hour."])
    steps = adapted(recipe, instead={"egg": "apple sauce"}).steps
    assert steps == ("Beat some of the apple sauce into the sugar.", "Bake at 350 for 1 hour.")


def test_no_dish_is_named_after_a_makeshift_or_praised_for_what_has_gone(shipped):
    cornbread = adapted(shipped("Buttermilk skillet cornbread"), diet("dairy-free"))
    assert cornbread.title == "Skillet cornbread"
    assert cornbread.about.startswith("Golden wedges with a crunchy crust")
    assert adapted(shipped("Linguine with tuna"), diet("vegan")).about == ""
