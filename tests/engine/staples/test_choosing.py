"""Sets of foods, held against the USDA table and a plain reading of each requirement."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from math import isnan

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.advice.meals import ForbiddenMeal
from engine.asks import Limit, Term, With, Without
from engine.food import usda
from engine.food.diets import DIETS
from engine.food.vocabulary import vocabulary
from engine.health.chart import Body, Chart
from engine.health.regimen import regimen
from engine.health.targets import Bound, Target
from engine.labs.results import Result
from engine.requirements import Requirement, Strength, allergy, diet, firm, wish
from engine.staples.choosing import choose_foods, problem_for
from engine.staples.offers import Offers
from engine.staples.pantry import Staples, usda_staples
from engine.staples.ranking import rank_foods, worst_foods
from engine.staples.table import day, listed
from tests.oracle import reach

TODAY = date(2027, 3, 1)
LISTED = {each.name: each for each in listed()}
HIGH_POTASSIUM = Result(test="potassium", value=5.7, unit="mmol/L", day=TODAY)
CONDITIONS = ["kidney disease", "dialysis", "type 2 diabetes", "hypertension", "gout", "coeliac disease"]


def needs(*conditions, age=40, sex="female", results=(), **body):
    born = TODAY - timedelta(days=round(age * 365.25) + 9)
    found = regimen(Chart(body=Body(born=born, sex=sex, **body), conditions=conditions, results=results), TODAY)
    return found.targets, list(found.requirements)


def chosen(targets, requirements=(), **more):
    return choose_foods(usda_staples(), targets, requirements, **more)


def amount(helping, nutrient):
    return usda.foods()[LISTED[helping.name].entry.usda][nutrient] * helping.grams / 100


def held(helpings):
    return frozenset().union(*(reach(LISTED[each.name].entry.food, "kinds", "contains") for each in helpings))


def names(helpings):
    return [each.name for each in helpings]


people = st.builds(
    lambda conditions, age, sex, high: needs(*conditions, age=age, sex=sex, results=(HIGH_POTASSIUM,) * high),
    st.lists(st.sampled_from(CONDITIONS), max_size=2, unique=True),
    st.integers(2, 90),
    st.sampled_from(["female", "male"]),
    st.booleans(),
)
exclusions = st.lists(
    st.one_of(
        st.sampled_from(sorted(vocabulary().allergens)).map(Term.of).map(allergy),
        st.sampled_from(sorted(DIETS)).map(diet),
        st.sampled_from(sorted({each.entry.food for each in listed()})).map(
            lambda food: firm(Without(term=Term.of(food)))
        ),
    ),
    max_size=3,
)


def assert_allowed(helpings, requirements):
    for each in requirements:
        if each.strength is not Strength.WISH:
            assert held(helpings).isdisjoint(each.ask.ruled_out(vocabulary()))
        if isinstance(each.ask, Limit) and each.ask.direction == "less" and each.ask.measure != "purines_mg":
            assert all(amount(helping, each.ask.measure) <= each.ask.value + 1e-6 for helping in helpings)


@settings(max_examples=60)
@given(people, exclusions, st.integers(0, 99))
def test_a_set_adds_up_and_keeps_every_bound_and_exclusion(person, excluded, seed):
    targets, requirements = person[0], person[1] + excluded
    if not (found := chosen(targets, requirements, seed=seed)):
        assert excluded, "no day's food for someone who may eat anything"
        return
    assert_allowed(found.helpings, requirements)
    for name in targets.keys() - {"purines_mg"}:
        amounts, target = [amount(each, name) for each in found.helpings], targets[name]
        total = sum(each for each in amounts if not isnan(each))
        assert found.totals[name] == pytest.approx(total)
        assert (name in found.unknown) == any(map(isnan, amounts))
        assert not target.floor or total >= target.floor.daily - 1e-6
        assert not target.ceiling or total <= target.ceiling.daily + 1e-6
        assert not (target.ceiling and target.ceiling.rule and name in found.unknown)
    assert 0.89 * targets["energy_kcal"].aim < found.totals["energy_kcal"] < 1.11 * targets["energy_kcal"].ease
    assert max(Counter(LISTED[name].family for name in names(found.helpings)).values()) == 1
    assert {"vegetables", "proteins"} <= {each.group for each in found.helpings} <= day().groups.keys() - {"extras"}


@settings(max_examples=60)
@given(people, exclusions)
def test_ranked_foods_keep_every_exclusion_and_are_never_warned_of(person, excluded):
    targets, requirements = person[0], person[1] + excluded
    best = rank_foods(usda_staples(), targets, requirements, 8)
    assert_allowed(best, requirements)
    assert len(best) == 8 or excluded
    assert len({LISTED[name].entry.food for name in names(best)}) == len(best)
    assert set(names(best)).isdisjoint(names(worst_foods(usda_staples(), targets, requirements, 5)))


@pytest.mark.parametrize(
    "person",
    [{"age": 2}, {"age": 9}, {}, {"sex": "male", "height_cm": 192, "weight_kg": 92, "activity": "very active"}],
)
def test_a_healthy_day_meets_nearly_every_aim_at_any_size(person):
    found = chosen(*needs(**person), age_years=person.get("age"))
    assert set(found.short) <= {"vitamin_d_ug", "choline_mg", "vitamin_e_mg"}
    assert not found.over
    assert {"vegetables", "fruit", "starches", "proteins", "dairy", "fats"} <= {each.group for each in found.helpings}


def test_a_seed_gives_the_same_foods_again_and_another_gives_others():
    targets, _ = needs()
    first, again, other = (set(names(chosen(targets, seed=seed).helpings)) for seed in (1, 1, 2))
    assert first == again
    assert len(other - first) >= len(other) / 3


def test_nothing_that_can_choke_is_offered_to_a_toddler_and_nothing_at_all_to_a_baby():
    targets, _ = needs(age=2)
    likes = [wish(With(any_of=(Term.of(food),))) for food in ("almond", "grape", "popcorn")]
    offered = [
        *chosen(targets, likes, age_years=2).helpings,
        *rank_foods(usda_staples(), targets, likes, 200, age_years=2),
    ]
    assert {"almonds", "grapes", "plain popcorn", "skimmed milk"}.isdisjoint(names(offered))
    assert chosen(targets, age_years=0.6) is None


def test_what_only_a_whole_meal_can_meet_is_not_asked_of_one_food():
    targets, _ = needs()
    asks = [
        Limit(measure="minutes", direction="less", value=10),
        Limit(measure="protein_g", direction="more", value=30),
    ]
    assert chosen(targets, [*map(firm, asks), firm(With(any_of=(Term.of("dinner"),)))]) == chosen(targets)
    assert chosen(targets, [diet("high-protein")]).totals["protein_g"] >= 75


def test_a_cap_on_a_meal_caps_each_helping():
    cap = Requirement(ask=Limit(measure="carbohydrate_g", direction="less", value=30), strength=Strength.SAFETY)
    assert max(amount(each, "carbohydrate_g") for each in chosen(needs()[0], [cap]).helpings) <= 30


def test_a_low_carbohydrate_diet_holds_for_the_day():
    assert chosen(needs()[0], [diet("keto")]).totals["carbohydrate_g"] < 55


def test_soft_food_is_all_soft_and_liquids_make_no_day():
    targets, _ = needs(age=85)
    assert all(LISTED[name].entry.texture for name in names(chosen(targets, [diet("soft-food")]).helpings))
    assert problem_for(usda_staples(), targets, [diet("liquids-only")]) is None


def test_likes_and_dislikes_move_the_set():
    targets, _ = needs()
    fruit = next(each for each in chosen(targets).helpings if each.group == "fruit")
    tastes = [
        wish(Without(term=Term.of(LISTED[fruit.name].entry.food))),
        wish(With(any_of=(Term.of("pepper"), Term.of("bell pepper")))),
    ]
    helpings = chosen(targets, tastes).helpings
    assert fruit.name not in names(helpings)
    assert "bell pepper" in held(helpings)


def test_bounds_that_no_day_can_meet_give_no_set():
    assert chosen(needs()[0] | {"potassium_mg": Target(ceiling=Bound(daily=300, rule="clinician"))}) is None


def test_a_food_without_a_figure_is_not_offered_under_a_medical_ceiling():
    targets = needs()[0]
    capped = targets | {"vitamin_k_ug": Target(ceiling=Bound(daily=5000, rule="clinician"))}
    offered = [names(rank_foods(usda_staples(), each, [], 99, weights={"iron_mg": 1})) for each in (targets, capped)]
    assert ["cooked mussels" in each for each in offered] == [True, False]


def test_cooking_concentrates_purines_and_plants_have_none_that_count():
    figures = {
        each.name: each.nutrients["purines_mg"] / each.grams * 100
        for each in rank_foods(usda_staples(), needs()[0], [], 200)
    }
    assert figures["tinned sardines"] > figures["baked salmon"] > 100
    assert figures["cooked lentils"] == 0


def test_the_door_refuses_a_forbidden_food():
    staples = usda_staples()
    row = next(row for row in range(len(staples.catalogue)) if staples.staple(row).name == "tahini")
    with pytest.raises(ForbiddenMeal):
        Offers(staples, {}, [allergy(Term.of("sesame"))], None).helping(row, {})


def test_one_weight_ranks_by_that_nutrient_across_groups():
    best = rank_foods(usda_staples(), needs()[0], [], 8, weights={"iron_mg": 1})
    irons = [amount(each, "iron_mg") for each in best]
    assert irons[0] > 0.9 * max(irons)
    assert min(irons) >= 1.8
    assert all(each.gives[0] == "iron_mg" for each in best)
    assert len({each.group for each in best}) >= 3


def test_iron_is_not_sought_in_what_is_high_in_potassium_when_that_is_limited():
    kidneys = needs("kidney disease", results=(HIGH_POTASSIUM,))
    best = rank_foods(usda_staples(), *kidneys, 8, weights={"iron_mg": 1})
    assert best
    assert {"cooked spinach", "cooked white beans", "baked potato with its skin"}.isdisjoint(names(best))
    assert rank_foods(usda_staples(), *kidneys, 8, weights={"potassium_mg": 1}) == []
    assert "baked potato with its skin" in names(worst_foods(usda_staples(), *kidneys, 5, weights={"potassium_mg": -1}))


def test_warnings_are_of_what_is_limited_and_of_what_they_might_eat():
    targets, requirements = needs("hypertension")
    worst = worst_foods(usda_staples(), targets, [*requirements, diet("vegetarian")], 5)
    assert "soy sauce" in names(worst)
    assert "meat" not in held(worst)
    assert all(each.gives == ("sodium_mg",) for each in worst)


def test_nobody_is_warned_off_fruit_or_milk_for_their_sugar():
    worst = worst_foods(usda_staples(), *needs("type 2 diabetes"), 8)
    assert worst[0].name == "cola"
    assert {each.group for each in worst if "sugars_g" in each.gives} == {"extras"}


def test_potassium_and_iron_do_not_lift_a_food_unless_they_are_needed():
    def ranked(**differs):
        foods = [replace(each, nutrients={**each.nutrients, **differs}) for each in usda_staples().foods]
        return names(rank_foods(Staples("USDA", foods), *needs("kidney disease"), 20))

    assert ranked() == ranked(potassium_mg=0, iron_mg=0)


@pytest.mark.parametrize(("cm", "kg"), [(155, 48), (170, 70), (195, 105), (180, 140)])
def test_a_vegan_on_dialysis_with_high_phosphate_has_a_day_s_food_at_any_size(cm, kg):
    phosphate = Result(test="phosphate", value=6.2, unit="mg/dL", day=TODAY)
    targets, requirements = needs("dialysis", results=(phosphate,), height_cm=cm, weight_kg=kg)
    assert chosen(targets, [*requirements, diet("vegan")]).totals["potassium_mg"] < 3300


@pytest.mark.parametrize("diets", [[], [diet("vegan")]])
def test_nothing_light_is_offered_to_someone_frail(diets):
    targets, requirements = needs("frailty", age=84)
    offered = names(rank_foods(usda_staples(), targets, requirements + diets, 200))
    offered += [name for seed in range(4) for name in names(chosen(targets, requirements + diets, seed=seed).helpings)]
    assert not [name for name in offered if any(word in name for word in ("low-fat", "skimmed", "almond milk"))]


def test_protein_is_found_for_dialysis_under_three_limits():
    phosphate = Result(test="phosphate", value=6.2, unit="mg/dL", day=TODAY)
    best = rank_foods(usda_staples(), *needs("dialysis", results=(HIGH_POTASSIUM, phosphate)), 8)
    assert len(best) == 8
    assert best[0].group == "proteins"
