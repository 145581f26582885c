"""The names here are model-written."""

import pytest

from engine.diary.foods import item_of
from engine.diary.foods.items import own_word


@pytest.mark.parametrize(
    ("name", "item"),
    [
        ("Beer, regular, all", "beer"),
        ("Milk, Skimmed", "milk"),
        ("Prawn Pasta", "pasta"),
        ("Cheese, Cheddar", "cheese"),
        ("Apple Tree Diner, Tomato Soup (large)", "soup"),
        ("Subway, Oatmeal Cookie", "biscuit"),
        ("Cheese & Pickle Sandwich", "sandwich"),
        ("Macaroni and Cheese", "mac and cheese"),
        ("Turkey with Gravy", "turkey"),
        ("Burger in a Bun", "burger"),
        ("Feto, Crackers", "cracker"),
        ("Mangosteen, Canned", "mangosteen"),
    ],
)
def test_an_imported_name_has_an_everyday_item(name: str, item: str) -> None:
    assert item_of(name) == item


@pytest.mark.parametrize(
    "name",
    ["Zorblax  X", "Acme, Gainz, Chocolate", "Acme Mass, Cookies & Cream", "Salmon and Rice", "Cod with Potatoes"],
)
def test_a_flavour_or_one_food_of_two_is_not_the_item(name: str) -> None:
    assert item_of(name) == " ".join(name.lower().split())


def test_an_item_is_called_what_its_eater_mostly_calls_it() -> None:
    assert own_word("biscuit", {"Cookies, Oatmeal": 3, "a biscuit": 1}) == "cookie"
    assert own_word("biscuit", {"Cookies, Oatmeal": 1, "digestive biscuits": 2}) == "biscuit"
    assert own_word("biscuit", {"hobnob": 5}) == "biscuit"
