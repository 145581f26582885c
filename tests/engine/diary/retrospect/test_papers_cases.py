"""The two cases in Farrell et al., 2012. The paper names the foods, and their figures are model-written."""

import pytest

from engine.diary.retrospect.keys import read_key
from tests.diaries import KEEP, day, eats, reviewed, staples, told, weighs

KG_A_WEEK = -3.3 * 0.4536 * 7 / 30  # 3.3 pounds a month
LOSING, FOURTH, MONTHS = range(91), range(91, 122), range(122)


def test_rachel_is_told_of_the_butter_before_her_weight_shows_it():
    entries = staples(range(77)) + eats("coffee", 5, range(77), meal="breakfast")
    entries += eats("butter", 100, range(56, 77), meal="breakfast")
    found = reviewed(entries, weighs((56, 0), (21, 0.09), start=64), KEEP)
    assert (found.outcome, told(found.advice)) == ("on track", [("less", "formed", "butter")])
    (butter,) = found.advice
    assert (butter.effect, butter.setting.meal, found.now.first) == (pytest.approx(700), "breakfast", day(56))


def user_a():
    entries = staples(MONTHS, 0.8) + eats("juice", 110, MONTHS, meal="breakfast") + eats("nuts", 170, MONTHS, (0, 2, 4))
    entries += eats("field greens", 20, MONTHS, meal="lunch") + eats("salad dressing", 90, MONTHS, meal="lunch")
    entries += eats("beer", 300, FOURTH, (3, 4, 5), "dinner") + eats("tortilla chips", 280, range(91), (1, 3, 6))
    entries += eats("chocolate", 60, LOSING) + eats("chocolate", 170, FOURTH)
    for item, kcal, rarely, often in [
        ("wine", 150, (5,), (0, 1, 2, 5, 6)),
        ("kung pao chicken", 450, (), (0, 2)),
        ("banana", 105, (1,), range(7)),
    ]:
        meal = "breakfast" if item == "banana" else "dinner"
        entries += eats(item, kcal, LOSING, rarely, meal) + eats(item, kcal, FOURTH, often, meal)
    return entries, weighs((91, KG_A_WEEK), (31, 0.05), water=0.15)


def test_user_as_plateau_is_put_down_to_what_he_took_up():
    found = reviewed(*user_a())
    assert (found.outcome, [each.verdict for each in found.periods]) == ("slipped", ["success", "failure"])
    assert found.then.trends["weight_kg"] == pytest.approx(KG_A_WEEK, abs=0.05)
    assert {each.item: each.kind for each in found.advice} == {
        "beer": "formed",
        "kung pao chicken": "formed",
        "chocolate": "portion",
        "wine": "frequency",
    }
    assert [each.effect for each in found.advice] == sorted((each.effect for each in found.advice), reverse=True)
    assert told(found.helped) == [("less", "dropped", "tortilla chips")]
    assert {"juice", "nuts", "field greens"} <= {a.item for a in found.then.patterns} & {a.item for a in found.patterns}


def test_what_he_ignores_stays_away_however_it_would_be_put():
    key = next(each.key for each in reviewed(*user_a()).advice if each.item == "kung pao chicken")
    for ignored in (key, str(read_key(key)._replace(action="swap"))):
        assert {each.item for each in reviewed(*user_a(), ignored=[ignored]).advice} == {"beer", "chocolate", "wine"}
