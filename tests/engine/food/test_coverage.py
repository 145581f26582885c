"""A household can eat from the shipped recipes for months, on any common diet."""

import pytest

from engine.advice.search import Search
from engine.asks import Leans, Limit, Term, With
from engine.requirements import allergy, diet, firm

COURSES = ["breakfast", "dinner", "soup", "salad", "side", "snack", "dessert"]


def having(topic):
    return firm(With(any_of=(Term.of(topic),)))


def low_in(measure):
    return firm(Leans(measure=measure, direction="less").as_limit())


def allergies(*foods):
    return [allergy(Term.of(food)) for food in foods]


NEEDS = {
    "vegan": [diet("vegan")],
    "gluten-free": [diet("gluten-free")],
    "free of milk and egg": allergies("dairy", "egg"),
    "halal": [diet("halal")],
    "kosher": [diet("kosher")],
    "vegan without soy and nuts": [diet("vegan"), *allergies("soy", "peanut", "tree nut")],
    "low-carb": [diet("low-carb")],
    "low-sodium": [diet("low-sodium")],
    "low in potassium and phosphorus": [low_in("potassium_mg"), low_in("phosphorus_mg")],
    "under 20 minutes": [firm(Limit(measure="minutes", direction="less", value=19))],
    "cheap": [low_in("cost")],
}


def test_there_are_600_recipes_of_25_cuisines(catalogue):
    cuisines = {
        tag for recipe in catalogue.recipes for tag in recipe.tags if catalogue.vocabulary.facet(tag) == "cuisine"
    }
    assert len(catalogue) >= 600
    assert len(cuisines) >= 25


@pytest.mark.parametrize("course", COURSES)
def test_every_course_has_a_choice(catalogue, course):
    assert Search(catalogue, [having(course)]).count >= 10


@pytest.mark.parametrize("texture", ["soft texture", "liquid texture"])
@pytest.mark.parametrize("meal", ["breakfast", "lunch", "dinner"])
def test_someone_who_cannot_chew_has_a_choice_at_every_meal(catalogue, texture, meal):
    assert Search(catalogue, [having(texture), having(meal)]).count >= 5


@pytest.mark.parametrize("need", NEEDS)
@pytest.mark.parametrize(("meal", "fewest"), [("breakfast", 10), ("dinner", 30)])
def test_a_common_need_leaves_enough_meals(catalogue, need, meal, fewest):
    assert Search(catalogue, [*NEEDS[need], having(meal)]).count >= fewest


def test_someone_who_cannot_chew_and_must_spare_their_kidneys_has_a_choice_of_mains(catalogue):
    limits = [low_in(measure) for measure in ("potassium_mg", "phosphorus_mg", "sodium_mg")]
    protein = firm(Limit(measure="protein_g", direction="more", value=18))
    assert Search(catalogue, [having("soft texture"), having("dinner"), *limits, protein]).count >= 6
