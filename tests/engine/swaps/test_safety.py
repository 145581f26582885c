"""Whatever the recipe and the table, a version is safe by a plain reading that shares no code with the swaps."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.asks import Follows, Term, Without
from engine.food.diets import DIETS
from engine.food.measures import MEASURES, NUTRIENTS
from engine.food.nutrition import nutrients
from engine.requirements import allergy, diet, firm
from engine.swaps import Version, adapt, stand_ins
from tests.oracle import CATALOGUE, allergens, reach

VOCABULARY = CATALOGUE.vocabulary


def held_by(recipe):
    return set().union(*(reach(food, "kinds", "contains") for food in recipe.foods))


def foods_named_in(texts):
    phrases = [phrase for text in texts for phrase in re.split(r"[,.;:()]", text)]
    return {food for phrase in phrases for _, food in VOCABULARY.foods_named_in(phrase)}


@st.composite
def tables(draw):
    """A recipe, and requirements of which most bear on it."""
    recipe = CATALOGUE.recipes[draw(st.integers(0, len(CATALOGUE) - 1))]
    own = st.sampled_from(sorted(line.food for line in recipe.ingredients)).map(Term.of)
    requirement = st.one_of(
        (allergens | own).map(allergy),
        st.sampled_from(sorted(DIETS)).map(diet),
        own.map(lambda term: firm(Without(term=term))),
    )
    return recipe, draw(st.lists(requirement, min_size=1, max_size=3))


@given(tables())
@settings(max_examples=600)
def test_every_version_is_safe_and_names_nothing_that_went(table):
    recipe, requirements = table
    version = adapt(recipe, requirements, VOCABULARY)
    if not isinstance(version, Version):
        assert version.obstacles
        return
    adapted = version.applied(recipe, VOCABULARY)
    held = held_by(adapted)
    figures = dict(zip(NUTRIENTS, nutrients(adapted, VOCABULARY), strict=True))
    for requirement in requirements:
        assert held.isdisjoint(requirement.ask.ruled_out(VOCABULARY))
        if isinstance(requirement.ask, Follows):
            rules = DIETS[requirement.ask.diet]
            assert not any(held.issuperset(pair) for pair in rules.apart)
            assert all(round(figures[name], MEASURES[name].digits) <= most for name, most in rules.at_most.items())

    texts = [adapted.title, adapted.about, *adapted.steps, *(line.text for line in adapted.ingredients)]
    assert foods_named_in(texts).isdisjoint({swap.was for swap in version.swaps} - held)
    assert not re.search("[\ue000-\uf8ff]", " ".join(texts))
    assert all(line.grams for line in adapted.ingredients)


def test_a_new_line_names_no_food_that_it_lacks():
    """Chance alone seldom finds the one unit or note that does, as "rashers" does of turkey bacon."""
    uses = {(line.food, line.unit, line.note): recipe for recipe in CATALOGUE.recipes for line in recipe.ingredients}
    faults = {
        each.new.text
        for (food, _, _), recipe in uses.items()
        for each in stand_ins(food, [], VOCABULARY, recipe=recipe)
        if each.new and food in foods_named_in([each.new.text]) - reach(each.food, "kinds", "contains")
    }
    assert not faults
