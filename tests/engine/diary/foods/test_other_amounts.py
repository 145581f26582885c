from datetime import date

import pytest

from engine.diary.entries import Entry
from engine.diary.foods import Amount, find_foods, read_amount, resolve, reweighed


def eaten(text: str) -> Entry:
    food = resolve(find_foods(text)[0])
    assert food
    return Entry(date(2027, 1, 2), "food", food.item, food.name, food.energy_kcal, None, food.amount, food.grams)


def amount(text: str) -> Amount:
    said = read_amount(text)
    assert said
    return said


@pytest.mark.parametrize(
    ("first", "correction", "meant"),
    [
        ("2 slices of toast", "actually it was three", "3 slices of toast"),
        ("200 g rice", "300", "300 g rice"),
        ("200 g rice", "half", "100 g rice"),
        ("150 g chicken breast", "two", "2 chicken breasts"),
        ("a beer", "a pint", "a pint of beer"),
        ("a latte", "large", "a large latte"),
        ("pasta", "250 g", "250 g pasta"),
    ],
)
def test_a_correction_is_as_if_it_had_been_said_at_first(first: str, correction: str, meant: str) -> None:
    changed, right = reweighed(eaten(first), amount(correction)), eaten(meant)
    assert changed
    assert changed.amount == right.amount
    assert changed.grams == pytest.approx(right.grams, rel=0.01)
    assert changed.energy_kcal == pytest.approx(right.energy_kcal, rel=0.01)


def test_own_figures_can_be_counted_but_not_weighed() -> None:
    food = eaten("a zorblax, 90 kcal")
    twice = reweighed(food, amount("two"))
    assert twice
    assert twice.energy_kcal == 180
    assert reweighed(food, amount("50 g")) is None
