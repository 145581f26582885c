"""The messages here are model-written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.diary.foods import Eaten, find_foods, resolve
from engine.diary.foods.checks import everyday_faults
from engine.food.tables import Food
from engine.food.vocabulary import vocabulary


def eaten(text: str, *tables: Food) -> list[Eaten]:
    return [food for mention in find_foods(text, tables) if (food := resolve(mention))]


def test_the_everyday_foods_are_in_order() -> None:
    assert everyday_faults() == []


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("two eggs and toast with butter", ["egg", "toast", "butter"]),
        ("this morning i fried three eggs, and rolled them up in a tortilla", ["egg", "tortilla"]),
        ("a pint of lager and a packet of crisps", ["beer", "crisps"]),
        ("2 rotis, dal and a bit of curd", ["roti", "dal", "yoghurt"]),
        ("mac and cheese", ["mac and cheese"]),
        ("a quarter pounder", ["burger"]),
        ("cheese and pickle sandwich", ["sandwich"]),
        ("grilled cheese and tomato soup", ["sandwich", "soup"]),
        ("a turkey sandwich on rye", ["sandwich"]),
        ("a burger on a bun", ["burger"]),
        ("a blt with avocado on sourdough", ["sandwich", "avocado"]),
        ("a ham bagel", ["ham", "bagel"]),
        ("a chicken shawarma wrap", ["wrap"]),
        ("chicken and rice", ["chicken", "rice"]),
        ("dal rice", ["dal", "rice"]),
        ("toast egg banana coffee", ["toast", "egg", "banana", "coffee"]),
        ("ham sandwich crisps apple diet coke", ["sandwich", "crisps", "apple", "diet soft drink"]),
        ("toast strawberry jam tea", ["toast", "strawberry jam", "tea"]),
        ("coffee croissant", ["coffee", "croissant"]),
        ("hazelnut latte", ["latte"]),
        ("chicken bacon avocado wrap", ["wrap"]),
        ("a smoothie made with banana and spinach", ["smoothie"]),
        ("a latte with oat milk", ["latte"]),
        ("chicken salad sandwich, no mayo", ["sandwich"]),
        ("tea without milk or sugar", ["tea"]),
        ("salad instead of fries", ["salad"]),
        ("a no-sugar yoghurt", ["yoghurt"]),
        ("fish and chips", ["fried fish", "fries"]),
        ("caesar salad", ["salad", "dressing"]),
        ("caesar salad, no dressing", ["salad"]),
        ("2 bananna and some brocoli", ["banana", "broccoli"]),
        ("at mcdonalds I had a cheeseburger", ["burger"]),
        ("it was better than the last one", []),
        ("I went for a run at 8", []),
        ("chicken zorblax", []),
        ("0 eggs", []),
        ("pizza in Naples in 2019", ["pizza"]),
        ("a cup of 2% and a glass of red", ["milk", "wine"]),
        ("cornflakes with semi skimmed", ["cereal", "milk"]),
        ("apple and cinnamon porridge", ["porridge"]),
        ("chicken and garlic bread", ["chicken", "garlic bread"]),
        ("a burger, no onion, pickles or mayo", ["burger"]),
        ("a burger, no onion, fries and a cola", ["burger", "fries", "soft drink"]),
        ("a sandwich and gave the crisps away", ["sandwich"]),
        ("rajma", ["rajma"]),
        ("99999 g of rice", []),
    ],
)
def test_foods_are_told_apart(text: str, items: list[str]) -> None:
    assert [food.item for food in eaten(text)] == items


@pytest.mark.parametrize(
    ("text", "grams"),
    [
        ("chicken 200g rice 150g", [200, 150]),
        ("rice, cooked, 200 g", [200]),
        ("two 8 oz steaks", [454]),
        ("a mini waffle with strawberries", [17.5, 17.5]),
        ("eggs x3", [150]),
        ("3 pints", [1704]),
        ("a cup and a half of rice", [237]),
        ("half a pepperoni pizza", [300]),
        ("a piece of pizza", [107]),
        ("a large fries", [160]),
        ("2 large, ripe bananas", [272]),
        ("a 3 egg omelette", [183]),
        ("coffee with milk and two sugars", [250, 30, 8]),
        ("cornflakes and milk", [35, 150]),
        ("2 slices of toast with butter", [62, 14]),
    ],
)
def test_amounts_are_weighed(text: str, grams: list[float]) -> None:
    assert [food.grams for food in eaten(text)] == pytest.approx(grams, abs=1)


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [
        ("100 g rice", 110, 150),
        ("100 g uncooked rice", 340, 380),
        ("100 g dry penne", 340, 380),
        ("100 g barley", 100, 150),
        ("100 g toor dal", 100, 150),
        ("100 g cinnamon instant oatmeal", 50, 130),
        ("100 g low fat cheddar", 150, 320),
    ],
)
def test_a_food_is_as_eaten_unless_said_otherwise(text: str, least: float, most: float) -> None:
    (food,) = eaten(text)
    assert least < food.nutrients["energy_kcal"] < most


def test_what_was_assumed_is_told() -> None:
    assert [set(food.assumed) for food in eaten("150 g cooked white rice, 100 g pasta, a banana, milk")] == [
        set(),
        {"cooked"},
        {"weight"},
        {"amount", "weight", "kind"},
    ]


def test_spans_leave_out_what_was_not_read() -> None:
    text = "we went out and I had two figs, a bowl of zorblax and blorp"
    spans = [(text[each.start : each.end], each.known) for each in find_foods(text)]
    assert spans == [("two figs", True), ("a bowl of zorblax", False)]


def test_a_persons_own_figures_stand() -> None:
    (bar,), (pasta,), (unknown,), (cookies,) = map(
        eaten,
        ("a protein bar (45 g, 180 kcal)", "600 calories of pasta", "a zorblax, 90 kcal", "2 cookies, 150 cal each"),
    )
    assert (bar.grams, bar.energy_kcal, cookies.energy_kcal) == (45, 180, 300)
    assert (pasta.amount, pasta.energy_kcal) == ("380 g", 600)
    assert (unknown.grams, unknown.nutrients, unknown.table) == (None, {"energy_kcal": 90}, "")


def test_a_labels_figures_are_for_what_was_eaten() -> None:
    assert [food.energy_kcal for food in eaten("150 g yoghurt, 60 kcal per 100g")] == [90]
    assert eaten("a zorblax, 60 kcal per 100g") == []


def test_a_nutrient_that_was_not_measured_is_missing() -> None:
    assert "alcohol_g" not in eaten("tiramisu")[0].nutrients


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [("a pint of cider", 18, 28), ("a margarita", 12, 28), ("a gin and tonic", 10, 22)],
)
def test_a_drinks_alcohol_is_what_its_other_energy_leaves(text: str, least: float, most: float) -> None:
    assert least <= eaten(text)[0].nutrients["alcohol_g"] < most


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [
        ("a salad without dressing", 10, 60),
        ("a burger without the bun", 220, 340),
        ("two hot dogs, no buns", 260, 400),
        ("a paneer tikka", 280, 450),
        ("a lamb bhuna", 300, 550),
        ("chicken 65", 250, 480),
        ("6 pani puris", 140, 280),
        ("a cup of turkey with barley and peas", 170, 330),
        ("a cup of broccoli with steak", 380, 600),
    ],
)
def test_a_meal_has_a_likely_energy(text: str, least: float, most: float) -> None:
    assert least < sum(food.nutrients["energy_kcal"] for food in eaten(text)) < most


def test_a_great_count_is_doubted_only_of_what_is_filling() -> None:
    foods = eaten("50 eggs, 50 grapes, 24 chicken wings and 900 g of cheddar")
    assert [food.is_believable for food in foods] == [False, True, True, True]


def test_a_british_sense_is_owned_up_to() -> None:
    foods = eaten("chips. a biscuit. tortilla chips. a chocolate biscuit")
    assert [food.american for food in foods] == ["potato chips", "buttermilk biscuit", None, None]


@pytest.mark.parametrize(
    ("text", "allergen", "held"),
    [
        ("an almond croissant", "tree nut", True),
        ("a smoothie made with peanut butter", "peanut", True),
        ("a flat white", "dairy", True),
        ("a smoothie, no peanut butter", "peanut", False),
    ],
)
def test_an_allergen_can_be_noticed(text: str, allergen: str, *, held: bool) -> None:
    assert any(allergen in vocabulary().traces(name) for food in eaten(text) for name in food.foods) == held


def test_imported_foods_are_found_by_their_own_names() -> None:
    tables = [
        Food(table="mine", code="", name=name, nutrients={"energy_kcal": 200})
        for name in ("Zorblax and blorp", "Porridge", "Bread, laver")
    ]
    found = eaten("50 g zorblax and blorp, porridge, bread and laver bread", *tables)
    assert [food.table for food in found] == ["mine", "mine", "USDA", "mine"]
    assert found[0].nutrients == {"energy_kcal": 100}


WORDS = "a 2 0 1/2 .5 x2 200g kcal cup of and with no , ( . - pint egg toast pizza large bowl zorblax each thali é 🍕"


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join))
def test_any_words_give_spans_within_them_and_no_negative_figure(text: str) -> None:
    assert all(0 <= each.start <= each.end <= len(text) for each in find_foods(text))
    assert all(value >= 0 for food in eaten(text) for value in food.nutrients.values())
