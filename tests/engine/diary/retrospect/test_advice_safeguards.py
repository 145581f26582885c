from datetime import date

import pytest

from engine.diary.retrospect import guidelines
from engine.diary.retrospect.food_groups import PRODUCE, belongs, groups
from engine.diary.retrospect.log import Log
from engine.diary.retrospect.progress import progress
from engine.food.vocabulary import vocabulary
from engine.health.chart import Body, Chart
from tests.diaries import ALL, KEEP, NOW, THEN, day, does, eats, reviewed, staples, told, weighs

BASE, CAKE = staples(ALL), eats("cake", 350, NOW, (0, 2, 4))
WOMAN = Body(born=date(1985, 1, 1), sex="female", height_cm=165, weight_kg=84)


@pytest.mark.parametrize(
    "chart",
    [
        Chart(body=Body(born=date(2013, 1, 1))),
        Chart(body=WOMAN, conditions=("pregnancy",)),
        Chart(conditions=("eating disorder",)),
        Chart(body=WOMAN.model_copy(update={"weight_kg": 46})),
    ],
)
def test_nobody_who_must_not_diet_is_told_to_eat_less(chart):
    for found in (reviewed(BASE + CAKE, chart=chart), reviewed(BASE + CAKE, weighs((126, 0)), KEEP, chart)):
        assert (found.outcome, found.advice) == ("barred", ())


def test_advice_stops_at_the_persons_own_floor():
    entries = staples(ALL, 0.68) + CAKE
    found = reviewed(entries)
    assert (found.advice, found.at_floor) == ((), True)
    assert told(reviewed(entries, chart=Chart(body=WOMAN)).advice) == [("less", "formed", "cake")]


@pytest.mark.parametrize(("rate", "scale"), [(-1.6, 1), (-0.6, 0.4)], ids=["fast", "on very little"])
def test_an_unhealthy_loss_is_no_success_to_keep_up_or_return_to(rate, scale):
    assert reviewed(staples(THEN, scale), weighs((84, rate))).outcome == "too fast"
    found = reviewed(staples(THEN, scale) + staples(NOW) + CAKE, weighs((84, rate), (42, 0)))
    assert found.periods[0].verdict == "too fast"
    assert (found.outcome, found.advice) == ("no earlier success", ())


def test_fruit_and_vegetables_are_never_cut_for_weight_nor_their_loss_praised():
    assert reviewed(BASE + eats("banana", 210, NOW)).advice == ()
    assert reviewed(BASE + eats("banana", 210, THEN), weighs((84, 0), (42, -0.5))).helped == ()


def test_a_swap_to_alcohol_is_not_praised():
    def praised(item):
        entries = BASE + eats("cake", 400, THEN) + eats(item, 150, NOW)
        return item in [each.item for each in reviewed(entries, weighs((84, 0), (42, -0.5))).helped]

    assert (praised("yoghurt"), praised("beer")) == (True, False)


def test_what_counts_as_fruit_and_vegetables():
    plain = ["banana", "field greens", "sweet potato", "steamed broccoli", "lentils", "salad"]
    others = ["banana bread", "apple pie", "apple juice", "french fries", "salad dressing", "peanut", "jelly beans", ""]
    assert [each for each in plain + others if belongs(each, PRODUCE)] == plain
    assert all(kind in vocabulary() for each in groups().values() for kind in (*each.kinds, *each.unless_kinds))


def test_a_meal_that_was_taken_up_is_never_to_be_skipped():
    entries = [e._replace(item="") for e in BASE if e.meal != "breakfast" or e.day >= day(84)]
    assert "breakfast" not in [each.item for each in reviewed(entries).advice]
    grown = [e._replace(item="") for e in BASE + [each._replace(meal="breakfast") for each in eats("cake", 350, NOW)]]
    assert "breakfast" in [each.item for each in reviewed(grown).advice]


def gaps_in(entries, **charted):
    return guidelines.gaps(Log.of(entries), Chart(**charted), day(10))


def test_a_short_diary_is_compared_with_the_guidelines():
    days = range(10)
    entries = staples(days) + eats("beer", 300, days, nutrients={"alcohol_g": 28}) + eats("apple", 90, days, grams=150)
    entries += eats("cola", 140, days, grams=330) + does("walking", 90, 20, days, (0, 3))
    gaps = {each.topic: each for each in gaps_in(entries)}
    assert reviewed(entries, []).outcome == "too little history"
    assert set(gaps) == {"alcohol", "sugary drinks", "activity", PRODUCE}
    assert (gaps["alcohol"].amount, gaps["alcohol"].items, gaps[PRODUCE].amount) == (196, ("beer",), 150)


def test_what_was_not_weighed_or_logged_is_no_gap():
    assert gaps_in(staples(range(10)) + eats("apple", 90, range(10), (0, 1, 2, 3))) == ()


def test_a_persons_own_limit_is_their_guideline():
    entries = eats("ham", 2000, range(5), nutrients={"sodium_mg": 3400})
    (gap,) = (e for e in gaps_in(entries, conditions=("hypertension",)) if e.action == "less")
    assert (gap.topic, gap.items, gap.target <= 2300) == ("sodium_mg", ("ham",), True)


@pytest.mark.parametrize(
    ("on", "days", "verdict"),
    [((), 28, "better"), ((0, 2, 4), 28, "same"), (range(7), 28, "worse"), ((), 3, "too soon")],
)
def test_followed_advice_is_checked_on(on, days, verdict):
    (advice,) = reviewed(BASE + CAKE).advice
    later = range(126, 126 + days)
    log = Log.of(BASE + CAKE + staples(later) + eats("cake", 350, later, on), weighs((126, 0), (days, -0.4)))
    found = progress(log, advice.key, day(126), day(160))
    assert (found.verdict, found.logged_days) == (verdict, days)
    if verdict != "too soon":
        assert (found.before.times_a_week, found.since.times_a_week) == (3, len(on))
        assert found.kg_a_week == pytest.approx(-0.4, abs=0.2)


def test_a_followed_guideline_is_checked_on():
    entries = staples(range(10)) + eats("cola", 140, range(10), grams=330)
    key = next(each.key for each in gaps_in(entries) if each.topic == "sugary drinks")
    assert progress(Log.of(entries + staples(range(10, 24))), key, day(10), day(24)).verdict == "better"
