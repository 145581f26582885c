import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.diary.entries import Entry
from engine.diary.goals import EXERCISE, Aim, Goal
from engine.diary.retrospect.log import MEALS
from engine.diary.retrospect.results import Setting
from tests.diaries import ALL, KEEP, NOW, PLATEAU, THEN, day, does, eats, reviewed, staples, told, weighs

BASE = staples(ALL)
BEER = eats("beer", 150, THEN, (5,), "dinner") + eats("beer", 150, NOW, (1, 2, 3, 4, 5), "dinner")
RUNS, WALKS = does("running", 400, 40, THEN, (0, 2, 4)), does("walking", 150, 30, ALL, (1, 5))
LOSING = weighs((126, -0.5))


@pytest.mark.parametrize(
    ("entries", "advice", "effect"),
    [
        (eats("cake", 350, NOW, (0, 2, 4)), ("less", "formed", "cake"), 1050),
        (BEER, ("less", "frequency", "beer"), 600),
        (eats("nuts", 150, THEN) + eats("nuts", 280, NOW), ("less", "portion", "nuts"), 910),
        (eats("nuts", 150, ALL) + eats("nuts", 150, NOW), ("less", "portion", "nuts"), 1050),
        (eats("apple", 90, THEN) + eats("muffin", 290, NOW), ("swap", "substituted", "muffin"), 1400),
        (eats("cola", 140, THEN) + eats("muffin", 290, NOW), ("less", "formed", "muffin"), 2030),
        (RUNS + WALKS, ("more", "dropped", "running"), 1200),
        (RUNS + does("running", 200, 20, NOW, (0, 2, 4)), ("longer", "length", "running"), 600),
        (RUNS + does("running", 220, 40, NOW, (0, 2, 4)), ("harder", "intensity", "running"), 540),
        (RUNS + does("yoga", 100, 40, NOW, (0, 2, 4)), ("swap", "substituted", "yoga"), 900),
    ],
)
def test_each_kind_of_change_is_found_with_its_effect(entries, advice, effect):
    found = reviewed(BASE + entries)
    assert (found.outcome, told(found.advice)) == ("slipped", [advice])
    assert found.advice[0].effect == pytest.approx(effect, rel=0.12)


def test_the_evidence_is_the_two_periods_and_every_week():
    found = reviewed([each for each in BASE + BEER if not day(14) <= each.day < day(21)])
    (beer,) = found.advice
    assert (round(beer.then.times_a_week), round(beer.now.times_a_week), beer.now.kcal) == (1, 5, 150)
    assert (found.then.verdict, found.now.verdict, found.now.last) == ("success", "failure", day(125))
    assert [each.times for each in beer.weeks[:4]] == [1, 1, None, 1]
    assert beer.weeks[-1] == (day(119), pytest.approx(5), pytest.approx(750))


@pytest.mark.parametrize(
    ("entries", "setting"),
    [
        (eats("pizza", 800, NOW, (5, 6), "dinner", place="the pub"), Setting("dinner", (5, 6), "the pub")),
        (eats("pizza", 1200, NOW, (4,), "lunch"), Setting("lunch", (4,))),
        (eats("pizza", 500, NOW, (0, 5), "lunch", place="work") + eats("pizza", 500, NOW, (2, 6)), Setting()),
    ],
)
def test_advice_is_tied_only_to_where_the_change_is(entries, setting):
    assert [each.setting for each in reviewed(BASE + entries).advice] == [setting]


def test_meal_totals_are_advised_on_by_meal_and_weekday():
    entries = [each._replace(item="") for each in BASE + eats("wine", 700, NOW, (5, 6), "dinner")]
    found = reviewed(entries)
    assert (found.totals_only, told(found.advice)) == (True, [("less", "portion", "dinner")])
    assert (found.advice[0].subject, found.advice[0].setting.weekdays) == ("meal", (5, 6))


def test_foods_are_not_new_habits_when_the_earlier_log_had_only_totals():
    found = reviewed([each._replace(item="") if each.day < day(84) else each for each in BASE])
    assert (found.outcome, found.advice) == ("unexplained", ())


def test_food_that_moved_between_meals_is_no_change():
    entries = BASE + eats("", 400, THEN, meal="lunch") + eats("", 400, NOW, meal="dinner")
    found = reviewed([each._replace(item="") for each in entries])
    assert found.advice == found.helped == ()


def test_chance_among_many_items_is_seldom_reported():
    def by_chance(random):
        items = [(f"food {n}", random.uniform(80, 400), random.uniform(0.03, 0.4)) for n in range(40)]
        return [e for item, kcal, share in items for e in eats(item, kcal, np.flatnonzero(random.random(126) < share))]

    found = [reviewed(staples(ALL, 0.5) + by_chance(np.random.default_rng(seed))) for seed in range(30)]
    assert sum(bool(each.advice) for each in found) <= 3


def test_someone_doing_well_is_told_what_goes_with_it():
    entries = BASE + eats("crisps", 300, THEN) + WALKS + does("swimming", 400, 40, NOW, (0, 3, 6))
    found = reviewed(entries, weighs((84, 0), (42, -0.5)))
    assert (found.outcome, found.then.verdict, found.advice) == ("on track", "failure", ())
    assert told(found.helped) == [("less", "dropped", "crisps"), ("more", "formed", "swimming")]


@pytest.mark.parametrize(
    ("weights", "outcome"), [([], "no weights"), (weighs((126, 0)), "no earlier success"), (LOSING, "on track")]
)
def test_the_logs_own_changes_are_found_whatever_the_weights(weights, outcome):
    found = reviewed(BASE + BEER, weights)
    assert (found.outcome, told(found.advice)) == (outcome, [("less", "frequency", "beer")])


def test_a_success_long_ago_is_the_earlier_self():
    entries = staples(range(600)) + eats("cake", 350, range(120, 600), (0, 2, 4))
    found = reviewed(entries, weighs((120, -0.5), (480, 0)))
    assert told(found.advice) == [("less", "formed", "cake")]
    assert found.then.last < day(135) < day(480) < found.now.first


def test_a_goal_on_a_nutrient_is_judged_by_that_nutrient():
    goal = Goal(aims=(*KEEP.aims, Aim(measure="fat_g", way="lower", to=66)))
    entries = BASE + eats("cheese", 20, NOW, nutrients={"fat_g": 15})
    found = reviewed(entries, weighs((126, 0)), goal)
    assert [(each.item, each.measure, round(each.effect)) for each in found.advice] == [("cheese", "fat_g", 105)]
    assert found.outcome == "slipped"
    assert reviewed(entries, weighs((126, 0)), goal.model_copy(update={"either": True})).outcome == "on track"


def test_a_goal_to_gain_or_to_exercise_asks_for_more():
    gain = Goal(aims=(Aim(measure="weight_kg", way="raise"),))
    entries = BASE + eats("milkshake", 400, THEN) + eats("beer", 300, THEN, meal="dinner")
    assert told(reviewed(entries, weighs((84, 0.3), (42, 0)), gain).advice) == [("more", "dropped", "milkshake")]
    found = reviewed(RUNS + WALKS, [], Goal(aims=(Aim(measure=EXERCISE, way="raise", to=20),)))
    assert (found.outcome, told(found.advice)) == ("slipped", [("more", "dropped", "running")])


def test_exercise_that_stopped_being_logged_counts_only_if_the_weight_bears_it_out():
    assert reviewed(BASE + RUNS, LOSING).advice == ()
    assert [each.maybe_unlogged for each in reviewed(BASE + RUNS).advice] == [True]
    assert reviewed(BASE + does("running", 400, 40, NOW, (0, 2, 4)), LOSING).helped == ()


def test_a_tracker_that_takes_over_from_logged_walks_is_no_change():
    tracked = does("walking", 200, 40, THEN) + does("", 250, None, NOW) + does("tennis", 300, 60, ALL, (5,))
    found = reviewed(BASE + tracked)
    assert found.advice == found.helped == ()


def test_a_session_that_a_tracker_sent_again_and_again_counts_once():
    found = reviewed(BASE + RUNS * 30 + does("running", 400, 40, NOW, (0, 2, 4)))
    assert found.advice == ()
    assert next(each.habit.kcal for each in found.then.patterns if each.item == "running") == 400


def test_an_entry_without_its_figure_still_counts_as_a_time():
    assert reviewed(BASE + RUNS + does("running", None, 40, NOW, (0, 2, 4))).advice == ()


def test_weeks_of_logging_only_breakfast_are_not_weeks_of_fasting():
    found = reviewed([each for each in BASE if each.meal == "breakfast" or not day(95) <= each.day < day(112)], LOSING)
    assert found.helped == ()
    assert found.now.daily_kcal == pytest.approx(2000, rel=0.05)


@settings(max_examples=15, deadline=None)
@given(st.randoms(use_true_random=True), st.sets(st.integers(0, 124), max_size=30), st.floats(0.01, 1000))
def test_order_unlogged_days_and_units_do_not_matter(random, missed, unit):
    goal = Goal(aims=(Aim(measure="fat_g", way="keep"),), since=day(60))
    entries = [
        e for e in BASE + eats("cheese", 200, NOW, nutrients={"fat_g": 15}) if e.day not in set(map(day, missed))
    ]
    (plain,) = reviewed(entries, PLATEAU, goal).advice
    scaled = [each._replace(nutrients={"fat_g": unit * each.nutrients["fat_g"]}) for each in entries]
    (other,) = reviewed(random.sample(scaled, len(scaled)), random.sample(PLATEAU, len(PLATEAU)), goal).advice
    assert (other.key, other.effect) == (plain.key, pytest.approx(unit * plain.effect))
    assert plain.effect == pytest.approx(105)


FIGURES = st.none() | st.floats(0, 3000)
DAYS = st.integers(0, 200).map(day)
ENTRIES = st.builds(
    Entry,
    DAYS,
    st.sampled_from(["food", "exercise"]),
    st.sampled_from(["", "beer", "a: b"]),
    st.just(""),
    FIGURES,
    st.sampled_from([*MEALS, None]),
    minutes=FIGURES,
    served=st.none(),
)
AIMS = st.builds(
    Aim,
    measure=st.sampled_from(["weight_kg", "waist_cm", "fat_g", "energy_kcal", EXERCISE]),
    way=st.sampled_from(["keep", "raise", "lower"]),
    by_share=st.none() | st.just(0.1),
)


@pytest.mark.filterwarnings("error")
@settings(max_examples=60, deadline=None)
@given(
    st.lists(ENTRIES, max_size=60),
    st.sampled_from([[], BASE + BEER, RUNS + WALKS]),
    st.lists(st.tuples(DAYS, st.floats(40, 200)), max_size=30),
    st.lists(AIMS, min_size=1, max_size=3),
)
def test_any_diary_is_reviewed_in_periods_of_a_week_or_more(entries, habits, weights, aims):
    periods = reviewed(entries + habits, weights, Goal(aims=tuple(aims)), waists=weights).periods
    assert len(periods) == 1 or all((each.last - each.first).days >= 6 for each in periods)
