from dataclasses import replace

import pytest
from numpy.random import default_rng
from pytest import approx

from engine.importers.weighings.files import Weighing
from engine.leftovers.estimates import Dish, Estimate, Unclear
from engine.leftovers.sighting import Sighting
from engine.leftovers.site.refining import estimate_of, recognised
from engine.leftovers.site.trials import site_trials
from tests.engine.leftovers.site.kitchen import place, tray


def test_a_dish_that_is_covered_or_unfamiliar_gets_no_number(site):
    soup, gruel, cake = tray({"miso soup": 4, "rice gruel": 9, "gateau": 9})
    estimate = site.read([soup, gruel._replace(is_covered=True), cake])
    assert [(each.left, each.hindrance) for each in estimate.dishes[1:]] == [(None, "covered"), (None, "unfamiliar")]
    assert estimate.left == approx(4, abs=0.6)


@pytest.mark.parametrize(
    ("places", "doubt"),
    [
        ([], "no_food"),
        (tray({"gateau": 5}), "unfamiliar"),
        ([place("gateau", 5, default_rng(0), bowl="miso soup")], "unfamiliar"),
        ([place("miso soup", 5, default_rng(0), bowl="gateau")], "unfamiliar"),
        ([each._replace(is_covered=True) for each in tray({"miso soup": 5})], "covered"),
    ],
)
def test_a_tray_with_no_number_is_a_question(site, places, doubt):
    with pytest.raises(Unclear, match=doubt):
        site.read(places)


def test_each_weighed_dish_is_a_trial_with_an_estimate_or_a_cause(site):
    rows = [Weighing("Miso Soup", 3), Weighing("peach juice", 5), Weighing("gateau", 5)]
    trials = site_trials(site, "a.jpg", tray({"miso soup": 3, "gateau": 5}), rows)
    assert [each.cause for each in trials] == ["", "not_found", "not_trained"]
    assert (trials[0].estimated, trials[0].is_named) == (approx(3, abs=0.6), True)


@pytest.fixture
def pair(monkeypatch):
    """The shipped model says that half of everything is left."""

    def seen(site, places):
        dishes = [
            Dish(name="food", kinds=p.kinds, is_liquid=True, share=1 / len(places), left=5, box=p.box) for p in places
        ]
        return recognised(Sighting(model="", vessels=(), morsels=(), dishes=dishes), site, places)

    monkeypatch.setattr("engine.leftovers.comparing.compare", lambda before, _: Estimate(left=5, dishes=before.dishes))
    return lambda site, served, left: estimate_of(seen(site, tray(served)), seen(site, tray(left)))


def test_a_pair_takes_the_sites_names_and_the_mean_of_both_amounts_where_it_knows_the_dish(site, pair):
    found = pair(site, {"miso soup": 10, "gateau": 10}, {"gateau": 1, "miso soup": 1})
    assert {each.name: each.left for each in found.dishes} == approx({"miso soup": 3, "food": 5}, abs=0.6)
    assert found.left == approx(4, abs=0.3)


def test_a_small_serving_or_a_poorly_learnt_dish_keeps_the_shipped_amount(site, pair):
    poor = replace(site, dishes=tuple(each.model_copy(update={"error": 2}) for each in site.dishes))
    for model, served in ((site, 4), (poor, 10)):
        [soup] = pair(model, {"miso soup": served}, {"miso soup": 2}).dishes
        assert (soup.name, soup.left) == ("miso soup", 5)
