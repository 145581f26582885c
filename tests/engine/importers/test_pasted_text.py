import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.food.drafts import Draft
from engine.importers.faults import Fault
from engine.importers.recipes.text.finding import find_links, find_recipe

LINES = ("200 g lentils", "1 onion, chopped", "salt")
LIST = "\n".join(LINES)
STEPS = ("Boil the lentils.", "Fry the onion.")
METHOD = "\n".join(STEPS)
DAL = Draft(title="Dal", ingredients=LINES, steps=STEPS, servings=2)
WRITINGS = [
    f"Dal\nServes 2\nIngredients:\n{LIST}\nMethod:\n1. Boil the lentils.\n2. Fry the onion.",
    f"Dal (serves 2)\n{LIST}\n{METHOD}",
    f"Dal\nYield: 2 servings\nINGREDIENTS\n{LIST}\nDIRECTIONS\n{METHOD}".replace("\n", "\r\n\r\n"),
    f"Title: Dal\nWhat you need (for 2):\n{LIST}\nStep 1\nBoil the lentils.\nStep 2: Fry the onion.",
    "# Dal\n**Serves:** 2\n## Ingredients\n* 200 g **lentils**\n* 1 onion, chopped\n* [salt](https://a.test)\n"
    "## Steps\n1) Boil the\n   lentils.\n2) Fry the onion.",
    "Dal\nServes 2\n▢ 200 g lentils\n▢ 1 onion, chopped\n▢ salt\n\n- Boil the lentils.\n- Fry the onion.",
    "Dal. Serves 2. Ingredients: 200 g lentils, 1 onion, chopped, salt. Method: Boil the lentils. Fry the onion.",
    "Dal, serves 2, ingredients: 200 g lentils; 1 onion, chopped; salt. steps: 1. Boil the lentils. 2. Fry the onion.",
    '{"name": "Dal", "recipeYield": 2, "recipeIngredient": ["200 g lentils", "1 onion, chopped", "salt"],'
    ' "recipeInstructions": ["Boil the lentils.", "Fry the onion."]}',
]
NEEDS = ["I'm allergic to nuts, can you make this vegan?", "peanut allergy", "Sam is coeliac.", "no sesame please"]


def drafted(text: str) -> Draft:
    pasted = find_recipe(text)
    assert pasted
    assert isinstance(pasted.result, Draft), pasted
    return pasted.result


@pytest.mark.parametrize("lead_in", ["", "Save this recipe:\n", "Save this recipe: "])
@pytest.mark.parametrize("writing", WRITINGS)
def test_a_recipe_is_read_however_it_is_written(lead_in: str, writing: str) -> None:
    pasted = find_recipe(lead_in + writing)
    assert pasted
    assert (pasted.result, pasted.aside) == (DAL, lead_in.strip())


@pytest.mark.parametrize("need", NEEDS)
@pytest.mark.parametrize("writing", WRITINGS)
def test_words_before_or_after_are_set_aside(writing: str, need: str) -> None:
    for text in (f"{need}\n{writing}", f"{writing}\n{need}", f"{writing} {need}"):
        pasted = find_recipe(text)
        assert pasted
        assert (pasted.result, pasted.aside) == (DAL, need), text


@pytest.mark.parametrize("after", ["Dal", "Serves 2", "200 g lentils", "salt", "Boil the lentils."])
@pytest.mark.parametrize("form", ["{}\nI'm allergic to nuts", "{} (I'm allergic to nuts)"])
def test_an_allergy_is_heard_wherever_it_stands(after: str, form: str) -> None:
    pasted = find_recipe(WRITINGS[0].replace(after, form.format(after)))
    assert pasted
    assert (pasted.result, pasted.aside) == (DAL, "I'm allergic to nuts")


@pytest.mark.parametrize(
    ("head", "title"),
    [
        ('save this as "Gran\'s dal"', "Gran's dal"),
        ("Save this as Tuesday dal, please\nDal", "Tuesday dal"),
        ("Here's my recipe for lemon dal:", "Lemon dal"),
        ("add my lemon dal recipe", "Lemon dal"),
        ("Save this recipe", "Untitled recipe"),
        ("Hi!\nsave this recipe\nMy mum's dal", "My mum's dal"),
        ("No bake dal", "No bake dal"),
        ("3 bean dal\nServes 2", "3 bean dal"),
        ("Allergy-friendly dal", "Allergy-friendly dal"),
    ],
)
def test_the_title_is_found_and_takes_no_ingredient(head: str, title: str) -> None:
    draft = drafted(f"{head}\n{LIST}\n{METHOD}")
    assert (draft.title, draft.ingredients[-3:]) == (title, LINES)


def test_a_first_ingredient_without_an_amount_is_kept() -> None:
    assert drafted(f'save this as "Dal"\nghee\n{LIST}').ingredients == ("ghee", *LINES)


@pytest.mark.parametrize(
    "line",
    [
        "Roast peanuts",
        "Squeeze of lemon",
        "nuts of my choice",
        "no added sugar peanut butter",
        "Garnish: sesame seeds",
        "2 tbsp tahini (or cashew butter if not allergic)",
        "Toasted almonds or any other nuts that happen to be in the cupboard",
    ],
)
def test_an_odd_last_ingredient_is_kept(line: str) -> None:
    assert drafted(f"Dal\n{LIST}\n{line}\n{METHOD}").ingredients == (*LINES, line)


def test_groups_keep_their_headings_even_after_some_steps() -> None:
    draft = drafted(
        f"Dal\nFor the dal\n{LIST}\nTo serve: rice, cashews\n{METHOD}\nTopping:\nghee\n1 tsp cumin\nFry it."
    )
    assert draft.ingredients == (
        "For the dal:", *LINES, "To serve:", "rice", "cashews", "Topping:", "ghee", "1 tsp cumin",
    )  # fmt: skip
    assert draft.steps == (*STEPS, "Fry it.")


def test_a_food_in_a_run_on_list_is_not_taken_for_a_note() -> None:
    draft = drafted(
        "Save my recipe for salad: 1 apple, sliced, chopped walnuts, 2 skinless, boneless thighs and 1 egg."
    )
    assert draft.ingredients == ("1 apple, sliced", "chopped walnuts", "2 skinless, boneless thighs", "1 egg")


@pytest.mark.parametrize(
    ("facts", "minutes"),
    [
        ("Prep 10 min Cook 20 min", 30),
        ("Prep time: 1 hour 10 mins | Cook time: 5 mins | Total: 80 minutes", 80),
        ("10 min prep, 20 min cooking", 30),
        ("Serves 2, 25 minutes", 25),
        ("Ready in half an hour", 30),
        ("Prep Time\n10 mins\nCook Time\n20 mins", 30),
    ],
)
def test_times_are_read(facts: str, minutes: int) -> None:
    draft = drafted(f"Dal\n{facts}\n{LIST}\n{METHOD}")
    assert (draft.minutes, draft.ingredients, draft.about) == (minutes, LINES, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Save this recipe:\nDal\nMethod:\n{METHOD}", "no ingredients"),
        (f"{WRITINGS[0]}\n\n{WRITINGS[0]}", "2 recipes"),
        ('{"name": "Dal", "recipeIngredient": ["rice",]}', "not valid JSON"),
    ],
)
def test_a_fault_still_hands_on_the_aside(text: str, cause: str) -> None:
    pasted = find_recipe(f"{text}\nI'm allergic to nuts")
    assert pasted
    assert isinstance(pasted.result, Fault)
    assert cause in pasted.result.cause
    assert "I'm allergic to nuts" in pasted.aside


@pytest.mark.parametrize(
    "text",
    [
        "save this recipe",
        "my allergies:\npeanuts\nshellfish\nmilk",
        "dislikes:\n- olives\n- fish\nleave them out",
        "I have\n2 eggs\n200 g flour\n1 onion\nwhat can I make?",
        "Ingredients:\n2 eggs\n200 g flour\nwhat can I make?",
        "Ingredients I have:\n2 eggs\n1 cup rice\nMix it up a bit please",
        "in my fridge:\n- 2 eggs\n- 100 g cheese\n- 1 onion\ncook something quick",
        "I've got 2 eggs, 200 g flour, 1 onion. Fry or bake?",
        "ingredients: chicken, rice, 2 onions",
        "add these to my pantry\n2 eggs\n200 g flour\n1 kg rice",
        "Breakfast\n2 eggs\n50 g oats\n200 ml milk",
        "Vegan dinner\nserves 4\n30 g protein\n500 calories",
        "Family\n2 adults\n2 kids\nCut out the nuts",
        "1. no nuts\n2. vegan\n3. add more protein\n4. cut the salt",
    ],
)
def test_other_lists_are_no_recipes(text: str) -> None:
    assert find_recipe(text) is None


@given(st.lists(st.sampled_from([*"\n".join(WRITINGS[:8]).splitlines(), "Save this recipe:", "Notes", "Sauce:", "-"])))
def test_no_jumble_of_lines_swallows_an_allergy(lines: list[str]) -> None:
    pasted = find_recipe("\n".join([*lines[::2], "I'm allergic to nuts", *lines[1::2]]))
    assert pasted is None or ("allergic to nuts" in pasted.aside and "allergic" not in repr(pasted.result))


def test_links_are_found_without_the_punctuation_around_them() -> None:
    text = "try https://a.test/dal?x=1, (http://b.test/Dal_(soup)) or [this](https://a.test/dal?x=1) and www.c.test."
    assert find_links(text) == ["https://a.test/dal?x=1", "http://b.test/Dal_(soup)", "https://www.c.test"]
    assert find_links("1 tsp. salt, e.g. maldon") == []
