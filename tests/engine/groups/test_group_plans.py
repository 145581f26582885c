from collections import Counter
from datetime import UTC, datetime
from functools import cache

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine.asks import Term
from engine.exports import calendars, pages, sheets, tables
from engine.groups.cooks import rota
from engine.groups.decisions import Candidate, Decision, Outcome, Promise, Subject
from engine.groups.method import Method
from engine.groups.palate import TablePalate
from engine.groups.party import Party
from engine.groups.planning import Table, TablePlanner
from engine.groups.portions import portions
from engine.groups.room import Duty, Room
from engine.groups.seating import ruled_for, seated, served, with_meal, without_meal
from engine.groups.seats import Attendance
from engine.health.chart import Chart, DailyLimit
from engine.health.regimen import regimen
from engine.kitchen import Kitchen, Planned
from engine.people import Diner, Profile
from engine.plans.brief import Batch, Pin, Quota, When
from engine.plans.outcomes import NoPlan
from engine.plans.plan import Plan
from engine.plans.sittings import Sitting
from engine.requirements import allergy, diet, wish
from engine.taste.learnt import Learnt
from tests.oracle import CATALOGUE, meets
from tests.plans import CHARTS, CLOSE, MAN, MONDAY, WOMAN, brief, day, eaten, having, row, spent

NOW = datetime(2027, 1, 4, 9, tzinfo=UTC)
NAMES = ("Ana", "Bo", "Cy", "Di")
DINNERS, DAYS = ("dinner",), ("breakfast", "lunch", "dinner")
SLOTS = [Sitting(day(number), "dinner") for number in range(7)]
NEEDS = [*(allergy(Term.of(each)) for each in ("milk", "egg", "peanut", "sesame")), diet("vegan"), diet("vegetarian")]


@cache
def learnt():
    return Learnt.of((), CATALOGUE)


def party_of(*profiles):
    room = Room()
    for person, _ in enumerate(profiles, 1):
        room.add(NAMES[person - 1], person=person)
    return Party(room, dict(enumerate(profiles, 1)), {}, MONDAY)


def planner_of(party):
    def palate_of(seats):
        return TablePalate.of(CATALOGUE, learnt(), party.tasters(seats), Method(), MONDAY)

    return TablePlanner(Table(party, CATALOGUE, cache(palate_of)), party.room.promises())


def plan_of(party, seed=0, mealtimes=DINNERS, **fields):
    return planner_of(party).plan(seated(brief(mealtimes=mealtimes, **fields), party.room, MONDAY), seed=seed)


def away(party, seat, *numbers):
    party.room.attendance.append(Attendance(seat=seat, present=False, when=When(days=[*map(day, numbers)]), by=seat))


def settle(party, number, recipe, **outcome):
    outcome = Outcome(candidate=Candidate(recipe=recipe), **outcome)
    party.room.decisions.append(Decision(slot=Sitting(day(number), "dinner"), stirred=NOW, outcome=outcome))
    return Pin(day=day(number), mealtime="dinner", recipe=recipe)


def a_dinner(topic):
    return CATALOGUE.id_of(int(np.argmax(CATALOGUE.tagged("dinner") & (CATALOGUE.grams_of(topic) > 60))))


def count(plan, topic):
    return sum(meets(row(dish), having(topic)) for dish in plan.dishes)


profiles = st.builds(
    lambda needs, chart: Profile(requirements=needs, charts=[CHARTS[chart]] * (chart != "nobody")),
    st.lists(st.sampled_from(NEEDS), max_size=1),
    st.sampled_from(["nobody", "woman", "pregnant", "coeliac", "diabetes", "kidneys"]),
)


@settings(max_examples=15)
@given(
    st.lists(st.tuples(profiles, st.sets(st.integers(0, 2))), min_size=2, max_size=4), st.sampled_from([DINNERS, DAYS])
)
def test_each_meal_is_one_serving_a_head_and_safe_for_those_who_are_there(members, mealtimes):
    party = party_of(*(profile for profile, _ in members))
    for seat, (_, out) in enumerate(members, 1):
        if out:
            away(party, seat, *out)
    plan = plan_of(party, mealtimes=mealtimes, days=3)
    assume(not isinstance(plan, NoPlan))
    for number in range(3):
        there = [profile for profile, out in members if number not in out]
        dishes = [each for each in plan.dishes if each.day == day(number)]
        assert [(each.mealtime, each.portion, each.cooked) for each in dishes] == [
            (mealtime, 1, len(there)) for mealtime in mealtimes if there
        ]
        for profile in there:
            for need in (each for each in profile.needs(None, MONDAY) if each.binding):
                assert all(meets(row(each), need.ask) or getattr(need.ask, "unless", ()) for each in dishes)
            for name, target in regimen(profile.chart(), MONDAY).targets.items():
                if target.ceiling and target.ceiling.rule:
                    assert eaten(dishes, name) <= target.ceiling.daily + CLOSE


def test_the_vegan_who_is_out_does_not_bind_that_day_and_does_once_back():
    party = party_of(Profile(), Profile(requirements=[diet("vegan")]))
    away(party, 2, 1)
    plan = plan_of(party, days=3, quotas=[Quota(ask=having("chicken"), least=1)])
    assert [meets(row(each), diet("vegan").ask) for each in plan.dishes] == [True, False, True]
    party.room.attendance.clear()
    mended = planner_of(party).recheck(served(seated(plan.brief, party.room, MONDAY), plan.dishes, MONDAY), MONDAY).plan
    assert all(meets(row(each), diet("vegan").ask) and each.cooked == 2 for each in mended.dishes)
    assert mended.dishes[::2] == plan.dishes[::2]


@pytest.mark.parametrize("whose", [None, 1], ids=["a member's", "their child's, whom the room has not heard of"])
def test_a_daily_ceiling_holds_round_a_pinned_meal(whose):
    limit = DailyLimit(nutrient="protein_g", direction="less", value=60, prescribed=True)
    profile = Profile(diners=[Diner(id=1, relation="son")], charts=[Chart(owner=whose, limits=[limit])])
    protein = CATALOGUE.measures["protein_g"]
    heavy = CATALOGUE.id_of(int(np.argmax(CATALOGUE.tagged("dinner") & (protein > 23) & (protein <= 24))))
    party = party_of(Profile(), profile)
    plan = plan_of(party, mealtimes=DAYS, days=3, pins=[settle(party, 0, heavy)])
    assert all(
        eaten([each for each in plan.dishes if each.day == today], "protein_g") <= 60 for today in plan.brief.dates
    )


def test_a_third_meal_can_be_settled_only_within_what_two_others_leave():
    limit = DailyLimit(nutrient="protein_g", direction="less", value=60, prescribed=True)
    protein, party = CATALOGUE.measures["protein_g"], party_of(Profile(charts=[Chart(limits=[limit])]))
    heavy = CATALOGUE.id_of(int(np.argmax(protein == 24)))
    pins = [Pin(day=MONDAY, mealtime=each, recipe=heavy) for each in ("breakfast", "lunch")]
    kitchen = Kitchen(plans=[Planned(plan=Plan(brief=brief(pins=pins), dishes=()))])
    (left,) = ruled_for(kitchen, party, SLOTS[0])
    assert protein[left.allows(CATALOGUE)].max() == pytest.approx(12, abs=0.2)
    assert ruled_for(kitchen, party, SLOTS[1]) == []


def all_that_a_room_sees(party, seed, mealtimes):
    plan = plan_of(party, seed, mealtimes, days=3)
    targets = planner_of(party).aims(plan.brief).targets
    sheet = sheets.sheet_of(plan, CATALOGUE, targets, key="flat", made=NOW)
    return plan, targets, sheet.shopping, pages.page(sheet), calendars.calendar(sheet), tables.table(sheet)


LOOSE = DailyLimit(nutrient="energy_kcal", direction="more", value=3200)
ALIKE = {
    "bodies": (Profile(charts=[Chart(body=MAN)]), Profile(charts=[Chart(body=WOMAN)])),
    "appetites": (Profile(), Profile(charts=[Chart(body=MAN, limits=[LOOSE])])),
    "wishes of a guideline": (Profile(), Profile(charts=[Chart(body=WOMAN, conditions=["iron deficiency"])])),
    "allergy or diet": (Profile(requirements=[diet("vegan")]), Profile(requirements=[diet("vegan"), NEEDS[1]])),
}


@pytest.mark.parametrize("pair", ALIKE)
@settings(max_examples=3)
@given(profiles, st.integers(0, 99), st.sampled_from([DINNERS, DAYS]))
def test_private_profiles_that_allow_the_same_meals_give_the_same_plan_list_and_files(pair, other, seed, mealtimes):
    one, two = (party_of(each, other) for each in ALIKE[pair])
    allowed = [each.needs(each.room.seats)[-1].allows(CATALOGUE) for each in (one, two)]
    assert np.array_equal(*allowed)
    assert all_that_a_room_sees(one, seed, mealtimes) == all_that_a_room_sees(two, seed, mealtimes)


def liking(*topics):
    return party_of(*(Profile(requirements=[wish(having(each))]) for each in topics))


@pytest.mark.parametrize("seed", range(3))
def test_someone_outnumbered_gets_their_turn(seed):
    plan = plan_of(liking("chicken", "chicken", "chicken", "tofu"), seed)
    assert count(plan, "tofu") >= 1
    assert count(plan, "chicken") >= 2


def test_whoever_gave_way_is_served_first():
    for seat, topic in enumerate(("beef", "tofu"), 1):
        party = liking("beef", "tofu")
        settle(party, -1, a_dinner("egg"), gave_way=[seat])
        assert sum(count(plan_of(party, seed, days=1), topic) for seed in range(3)) == 3


def test_quotas_a_budget_and_leftovers_hold_for_the_head_count():
    party = liking("beef", "lamb", "cheese")
    away(party, 3, 1)
    batch = Batch(cooked=When(days=[day(0)]), again=[When(days=[day(1)])])
    plan = plan_of(party, budget=45, quotas=[Quota(ask=having("fish"), least=2, most=2)], batches=[batch])
    assert [each.cooked for each in plan.dishes] == [5, 0, 3, 3, 3, 3, 3]
    assert count(plan, "fish") == 2
    assert spent(plan) <= 45
    assert plan.brief.cook_at(day(1), "dinner") is None


@pytest.mark.parametrize(("on", "out", "kept_on"), [(3, [], 3), (None, [], 1), (None, [1], 2), (3, [3], 4)])
def test_a_promise_is_kept_on_its_day_or_as_soon_after_as_can_be(on, out, kept_on):
    party = party_of(Profile(), Profile())
    promise = Promise(to=2, subject=Subject(asks=[having("lamb")]), made=SLOTS[0], day=on and day(on))
    pin = settle(party, 0, a_dinner("pasta"), promises=[promise])
    if out:
        away(party, 2, *out)
    plan = plan_of(party, pins=[pin])
    assert plan.dishes[0].recipe == pin.recipe
    assert meets(row(plan.dishes[kept_on]), having("lamb"))


def test_a_promise_never_overrules_a_need():
    party = party_of(Profile(requirements=[diet("vegan")]), Profile())
    settle(
        party,
        -1,
        a_dinner("tofu"),
        promises=[Promise(to=2, subject=Subject(recipe=a_dinner("beef")), made=Sitting(day(-1), "dinner"))],
    )
    assert count(plan_of(party, days=2), "beef") == 0


def test_a_settled_meal_beyond_a_plan_joins_it_and_can_be_taken_out_again():
    party = party_of(Profile(), Profile())
    first, planner = plan_of(party, days=2), planner_of(party)

    def in_step(plan):
        return served(seated(plan.brief, party.room, MONDAY), plan.dishes, MONDAY)

    longer = in_step(with_meal(first, settle(party, 4, a_dinner("beef"))))
    assert (longer.dishes[:2], [each.day for each in longer.dishes[2:]]) == (first.dishes, [day(4)])
    shorter = in_step(without_meal(longer, longer.dishes[2].sitting))
    assert shorter.dishes == first.dishes
    assert all(planner.stands(each, MONDAY) for each in (longer, shorter))


@given(st.integers(1, 4), st.lists(st.tuples(st.integers(1, 4), st.integers(0, 6), st.booleans()), max_size=6))
def test_cooks_keep_to_what_they_said_and_a_rota_stays_as_it_is(size, said):
    room = party_of(*[Profile()] * size).room
    room.duties = [Duty(seat=seat, when=When(days=[day(n)]), cooks=cooks) for seat, n, cooks in said if seat <= size]
    cooks = rota(room, SLOTS, {})
    for number, slot in enumerate(SLOTS):
        last = {NAMES[seat - 1]: cooks for seat, n, cooks in said if n == number and seat <= size}
        offered, free = [name for name in last if last[name]], [each for each in NAMES[:size] if each not in last]
        assert cooks.get(slot) in (offered or free or [None])
    assert rota(room, SLOTS, cooks) == cooks
    turns = Counter(cooks.values())
    assert room.duties or max(turns.values()) - min(turns[each] for each in NAMES[:size]) <= 1


def test_a_newcomer_takes_their_share_and_the_odd_turn_goes_round():
    room = party_of(Profile(), Profile()).room
    assert [*rota(room, SLOTS[:4], dict.fromkeys(SLOTS[:4], "Ana")).values()] == ["Ana", "Bo", "Ana", "Bo"]
    assert rota(room, SLOTS[:1], {}, ["Ana", "Bo", "Ana"]) == {SLOTS[0]: "Bo"}


@pytest.mark.parametrize("chart", CHARTS)
def test_portions_keep_within_ones_own_limits(chart):
    party = party_of(Profile(), Profile(charts=[CHARTS[chart]]))
    plan, advised = plan_of(party, mealtimes=DAYS, days=1), regimen(CHARTS[chart], MONDAY)
    assert isinstance(plan, Plan)
    found = portions(plan, plan.dishes, advised, advised.requirements, CATALOGUE)
    theirs = [each.dish.model_copy(update={"portion": each.servings}) for each in found]
    assert all(each.servings >= 0.5 for each in found)
    for name, target in advised.targets.items():
        if target.ceiling and target.ceiling.rule:
            assert eaten(theirs, name) <= target.ceiling.daily
            assert all(eaten([each], name) <= target.ceiling.meal for each in theirs)
    if not any(each.held_by or each.servings == 2 for each in found):
        assert eaten(theirs, "energy_kcal") == pytest.approx(advised.energy.kcal, rel=0.1)
