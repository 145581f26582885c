import pytest

from engine.leftovers.estimates import Box, Dish
from engine.leftovers.kinds import KINDS, kinds_of, run_together
from engine.leftovers.naming import Item, left_of, served_as


def dish(kind, left=5.0, share=0.25):
    return Dish(
        name=kind, kinds={kind: 0.9}, is_liquid=KINDS[kind].is_liquid, share=share, left=left, box=Box(0, 0, 9, 9)
    )


def places(names, kinds, recipe=None, *, is_certain=False):
    return served_as([Item(name, name == recipe, is_certain) for name in names], [*map(dish, kinds)])


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("chicken soup", ("soup",)),
        ("Rice pudding", ("porridge",)),
        ("green beans", ("vegetables",)),
        ("Chicken curry with rice and peas", ("stew", "rice", "vegetables")),
        ("mac and cheese", ("pasta",)),
        ("zorblax", ()),
    ],
)
def test_a_name_tells_what_a_dish_looks_like(name, kinds):
    assert kinds_of(name) == kinds


def test_no_food_is_covered_by_two_kinds():
    foods = [food for kind in KINDS.values() for food in kind.covers]
    assert len(foods) == len({*foods})


def test_a_menu_is_matched_whatever_its_order():
    assert places(["milk", "couscous", "tomato soup"], ["soup", "rice", "milk"]) == [(2,), (1,), (0,)]


def test_a_wrong_guess_is_outweighed_by_what_is_liquid():
    assert places(["tea", "lasagne"], ["pizza", "juice"], is_certain=True) == [(1,), (0,)]


def test_a_menu_that_the_photo_does_not_bear_out_names_nothing():
    assert places(["tea", "lasagne"], ["pizza", "juice"]) == [(), ()]
    assert places(["lasagne"], ["meat", "rice"], is_certain=True) == [()]
    assert places(["Lentil pie"], ["pizza", "fruit"], recipe="Lentil pie") == [()]


def test_the_dish_that_is_over_is_the_item_that_is_over_if_the_others_match():
    assert places(["chicken", "rice", "peas"], ["meat", "rice", "salad"]) == [(0,), (1,), (2,)]


def test_a_long_menu_lends_no_name_to_a_dish_that_it_lacks():
    assert places(["rice", "lasagne", "fish", "zorblax", "cake"], ["pizza", "rice"]) == [(1,), (), (), (), ()]


def test_a_soft_food_may_be_seen_in_the_other_form_only_as_another_soft_one():
    assert places(["bread", "soup"], ["bread", "stew"]) == [(0,), (1,)]
    assert places(["bread", "soup"], ["bread", "salad"]) == [(0,), ()]


@pytest.mark.parametrize(
    ("name", "foods"),
    [
        ("roast chicken rice green beans", ["roast chicken", "rice", "green beans"]),
        ("rice pudding", ["rice pudding"]),
        ("chicken zorblax", []),
    ],
)
def test_a_list_without_commas_is_cut_into_foods(name, foods):
    assert run_together(name) == foods


def test_a_drink_is_never_taken_for_a_solid_food():
    assert places(["coffee"], ["bread"]) == [()]


def test_a_recipe_may_lie_in_several_heaps_but_takes_no_drink_or_bread():
    assert places(["Sunday roast"], ["meat", "potatoes", "juice", "bread"], recipe="Sunday roast") == [(0, 1)]


def test_a_second_roll_is_more_of_the_bread():
    assert places(["bread rolls", "soup"], ["bread", "soup", "bread"]) == [(0, 2), (1,)]


def test_nothing_is_matched_where_either_is_empty():
    assert (places([], ["rice"]), places(["rice"], [])) == ([], [()])


def test_dishes_count_by_their_share_and_not_without_a_number():
    assert left_of([dish("rice", 10, 0.6), dish("meat", 0, 0.2), dish("milk", None)]) == pytest.approx(7.5)
    assert left_of([dish("milk", None)]) is None
