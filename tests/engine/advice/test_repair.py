from itertools import combinations

from hypothesis import assume, given

from engine.advice.repair import MAIN_MEAL, minimal_conflict, repairs
from engine.advice.search import Search
from engine.asks import Limit, Term, With
from engine.food.measures import MEASURES
from engine.requirements import allergy, firm
from tests.oracle import CATALOGUE, fitting, requirements

impossible = requirements(2, 6).filter(lambda each: not Search(CATALOGUE, each).count)


def without(requirements, dropped):
    return [each for each in requirements if each not in dropped]


def given_up(requirements, dropped):
    """A main dish gives way only to another, unless the meal is named."""
    facets = {each: each.ask.facet(CATALOGUE.vocabulary) for each in requirements if isinstance(each.ask, With)}
    main = firm(MAIN_MEAL)
    is_named = any(facet == "meal" and each.strength != "wish" for each, facet in facets.items())
    dishes = [each for each in dropped if facets.get(each) == "dish" and not is_named]
    was_a_main = any(2 * len(fitting([each, main])) > len(fitting([each])) for each in dishes)
    return without(requirements, dropped) + [main] * was_a_main


@given(impossible)
def test_the_conflict_is_minimal(requirements):
    conflict = minimal_conflict(Search(CATALOGUE, requirements))
    assert set(conflict) <= set(requirements)
    assert not fitting(conflict)
    assert all(fitting(without(conflict, [each])) for each in conflict)


@given(impossible)
def test_counts_are_true_and_nothing_binding_is_touched(requirements):
    for repair in repairs(Search(CATALOGUE, requirements)):
        assert repair.count == len(fitting(repair.apply(requirements))) > 0
        assert all(change.requirement.strength == "firm" for change in repair.changes)


@given(impossible)
def test_repairs_are_the_minimal_sets_that_brute_force_finds(requirements):
    assume(not any(getattr(each.ask, "measure", "") == "vitamin_d_ug" for each in requirements))  # often unknown
    negotiable, minimal = [each for each in requirements if each.strength == "firm"], []
    for size in range(1, len(negotiable) + 1):
        for dropped in map(set, combinations(negotiable, size)):
            if not any(smaller < dropped for smaller in minimal) and fitting(given_up(requirements, dropped)):
                minimal.append(dropped)
    offered = [{change.requirement for change in repair.changes} for repair in repairs(Search(CATALOGUE, requirements))]
    assert all(each in minimal for each in offered)
    assert len(set(map(frozenset, offered))) == len(offered) == min(3, len(minimal))


@given(impossible)
def test_a_limit_moves_no_further_than_it_must(requirements):
    for repair in repairs(Search(CATALOGUE, requirements)):
        for change in (change for change in repair.changes if isinstance(change.to, Limit)):
            step = MEASURES[change.to.measure].step * (-1 if change.to.direction == "less" else 1)
            tighter = firm(change.to.model_copy(update={"value": change.to.value + step / 2}))
            assert not fitting([*repair.apply(requirements), tighter])


def test_the_least_painful_repair_comes_first():
    beef = firm(With(any_of=(Term.of("beef"),)))
    quickest = min(CATALOGUE.recipes[row].minutes for row in fitting([beef]))
    hurry = firm(Limit(measure="minutes", direction="less", value=quickest - 1))
    first, second = repairs(Search(CATALOGUE, [beef, hurry]))
    assert [change.to.value for change in first.changes] == [quickest]
    assert [change.requirement for change in second.changes] == [beef]


def test_a_dish_widens_to_its_kind_and_the_allergy_stays():
    satay, peanut = firm(With(any_of=(Term.of("satay"),))), allergy(Term.of("peanut"))
    (repair,) = repairs(Search(CATALOGUE, [satay, peanut]))
    assert [change.to for change in repair.changes] == [With(any_of=(Term.of("skewer"),))]
    assert peanut in repair.apply([satay, peanut])
