from datetime import date, timedelta

import numpy as np
import pytest

from engine.diary.days import MAIN_MEALS
from engine.diary.entries import Entry
from engine.diary.foods import Amount
from engine.diary.intake import SMALLEST_MEAL_KCAL, LowIntake, energy_dense, low_intake
from engine.diary.served import as_served, leaving, share_of

NEED_KCAL = 2000
RICE = Entry(date(2027, 3, 1), "food", "rice", "Rice", 600, amount="200 g", grams=200, nutrients={"protein_g": 10})


def day(number, *, left=None, meals=("lunch",), kcal=600):
    entries = [RICE._replace(day=RICE.day + timedelta(number), meal=meal, energy_kcal=kcal) for meal in meals]
    return entries if left is None else [leaving(each, left) for each in entries]


def judged(*days, is_dieting=False):
    return low_intake([each for entries in days for each in entries], NEED_KCAL, is_dieting=is_dieting)


def test_what_was_eaten_is_scaled_from_what_was_served():
    eaten = leaving(leaving(RICE, 9), 2.5)
    assert (eaten.amount, eaten.grams, eaten.energy_kcal, eaten.nutrients) == ("150 g", 150, 450, {"protein_g": 7.5})
    assert as_served(eaten) == RICE
    assert share_of(eaten, Amount(50, "g")) == 0.25


def test_what_was_untouched_counts_for_nothing_and_an_unknown_stays_unknown():
    assert (leaving(RICE, 10).kind, leaving(RICE, 10).energy_kcal) == ("uneaten", 0)
    assert leaving(RICE._replace(energy_kcal=None), 5).energy_kcal is None


def test_three_days_of_leaving_half_are_low_and_two_are_not():
    days = [day(number, left=5) for number in range(3)]
    assert (judged(*days), judged(*days[:2])) == (LowIntake(3, "served", is_grave=False), None)


def test_a_quarter_or_less_is_grave():
    assert judged(*(day(number, left=8) for number in range(3))).is_grave


def test_whole_days_under_half_the_need_are_low_even_on_a_diet():
    days = [day(number, meals=MAIN_MEALS, kcal=300) for number in range(3)]
    assert judged(*days, is_dieting=True) == LowIntake(3, "needed", is_grave=False)


@pytest.mark.parametrize(
    "days",
    [
        pytest.param([day(number, kcal=100, meals=MAIN_MEALS[:2]) for number in range(7)], id="incomplete"),
        pytest.param([day(number, left=5, kcal=3200) for number in range(3)], id="half of a feast"),
        pytest.param([*(day(number, left=5) for number in range(3)), day(3, left=0)], id="eating again"),
        pytest.param([day(number, left=5 * (number % 2 == 0 and number > 0)) for number in range(7)], id="a minority"),
        pytest.param([day(number, meals=MAIN_MEALS, kcal=None) for number in range(3)], id="unknown foods"),
    ],
)
def test_these_are_not_low(days):
    assert judged(*days) is None


def test_someone_on_a_diet_may_mean_to_leave_food():
    assert judged(*(day(number, left=5) for number in range(3)), is_dieting=True) is None


def test_dense_meals_fit_and_hold_less_water_for_their_energy(catalogue):
    fits = np.arange(len(catalogue)) % 2 == 0
    dense, kcal = energy_dense(catalogue, fits), catalogue.measures["energy_kcal"]
    water = catalogue.measures["water_g"] / kcal
    assert dense.any()
    assert not (dense & ~fits).any()
    assert kcal[dense].min() >= SMALLEST_MEAL_KCAL
    assert np.median(water[dense]) < 0.7 * np.nanmedian(water[fits])
