import numpy as np
import pytest

from engine.diary.goals import Aim, Goal
from tests.diaries import ALL, LOSE, NOW, PLATEAU, THEN, day, reviewed, staples, weighs

BASE = staples(ALL)


def verdicts(weights, goal=LOSE, entries=BASE, **more):
    return [each.verdict for each in reviewed(entries, weights, goal, **more).periods]


def test_a_plateau_is_dated_to_within_a_fortnight():
    losing, flat = reviewed(BASE).periods
    assert (losing.verdict, flat.verdict) == ("success", "failure")
    assert abs((flat.first - day(84)).days) <= 14
    assert [each.item for each in losing.patterns] == ["stew", "sandwich", "toast"]


@pytest.mark.parametrize(("rate", "verdict"), [(0, "failure"), (-0.4, "success")])
@pytest.mark.parametrize(
    "water",
    [
        lambda n: 0.8 * (n % 7 in (6, 0)),
        lambda n: 0.8 * np.sin(2 * np.pi * n / 28),
        lambda n: 1.8 * np.exp(-n / 4),
        lambda n: {30: -9, 60: 30, 125: 8}.get(n, 0),
    ],
    ids=["weekends", "monthly", "a diet's start", "typos"],
)
def test_water_and_slips_make_no_period(water, rate, verdict):
    def swollen(seed):
        return [(when, kg + water(n)) for n, (when, kg) in enumerate(weighs((126, rate), water=0.45, seed=seed))]

    assert sum(verdicts(swollen(seed)) == [verdict] for seed in range(20)) >= 18


def test_the_first_weeks_quick_drop_is_not_judged():
    assert verdicts(weighs((7, -1.7), (10, -0.3), water=0.1), entries=staples(range(17))) == ["unknown"]


def test_nothing_is_said_of_a_long_gap():
    weights = [each for each in weighs((300, -0.3)) if not day(80) < each[0] < day(220)]
    assert verdicts(weights, entries=staples(range(300))) == ["success", "unknown", "success"]


def test_a_weight_that_was_reached_is_a_success_while_it_is_kept():
    assert verdicts(PLATEAU, Goal(aims=(Aim(measure="weight_kg", way="lower", to=85),))) == ["success"]


def test_a_waist_is_judged_as_a_weight_is():
    goal = Goal(aims=(Aim(measure="waist_cm", way="lower"),))
    assert verdicts([], goal, waists=PLATEAU[::7]) == ["success", "failure"]


@pytest.mark.parametrize(("share", "found"), [(0.1, ["failure", "success"]), (0.3, ["failure"])])
def test_a_cut_is_a_share_of_what_was_usual_when_the_goal_was_set(share, found):
    goal = Goal(aims=(Aim(measure="fat_g", way="lower", by_share=share),), since=day(84))
    assert verdicts([], goal, staples(THEN) + staples(NOW, 0.85)) == found


def test_an_unknown_nutrient_is_not_a_low_one():
    entries = staples(THEN) + [each._replace(nutrients={}) for each in staples(NOW)]
    assert verdicts([], Goal(aims=(Aim(measure="fat_g", way="lower", to=40),)), entries) == ["failure", "unknown"]
