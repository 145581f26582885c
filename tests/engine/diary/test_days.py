from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.diary.days import LEAST_LIMIT_SHARE, counting, next_meal_kcal, remainders, total
from engine.diary.entries import Entry
from engine.diary.exercise import Bout, activity_of
from engine.health.chart import Chart, DailyLimit
from engine.health.regimen import regimen
from engine.requirements import Strength

DAY = date(2027, 3, 1)


def lunch(kcal, **nutrients):
    return Entry(DAY, "food", "soup", "Soup", kcal, "lunch", nutrients=nutrients)


def test_an_unknown_figure_is_counted_as_unknown_and_exercise_is_not_food():
    run = Bout(activity="running").entry(DAY, 70)
    assert total([lunch(300), lunch(None), run], "energy_kcal") == (300, 1)


@given(st.floats(0, 20_000))
def test_dinner_is_never_asked_to_be_under_a_quarter_of_the_day(eaten):
    assert next_meal_kcal([lunch(eaten)], 2000, "dinner") == pytest.approx(max(2000 - eaten, 500), abs=5)


@pytest.mark.parametrize(("prescribed", "strength"), [(True, Strength.SAFETY), (False, Strength.WISH)])
@pytest.mark.parametrize(("eaten", "most"), [(1200, 300), (4000, 1500 * LEAST_LIMIT_SHARE)])
def test_only_a_medical_limit_binds_the_rest_of_the_day(prescribed, strength, eaten, most):
    chart = Chart(limits=(DailyLimit(nutrient="sodium_mg", direction="less", value=1500, prescribed=prescribed),))
    [remainder] = remainders([lunch(500, sodium_mg=eaten)], regimen(chart, DAY))
    cap = next(remainder.requirements(None))
    assert (cap.ask.value, cap.strength) == (most, strength)


def test_who_is_shown_calories():
    charts = [Chart(conditions=each) for each in ((), ("pregnancy",), ("self-induced vomiting",))]
    assert [counting(each, DAY) for each in charts] == ["counted", "needs", "uncounted"]


def test_pace_changes_the_met():
    assert [Bout(activity="running", km=km, minutes=60).met for km in (8, 9.7, 16.1)] == [8.3, 9.8, 14.5]


def test_an_imported_name_has_its_activity():
    names = ["Running (jogging), 6 mph", "Table tennis", "Curling"]
    assert [*map(activity_of, names)] == ["running", "table tennis", "curling"]
