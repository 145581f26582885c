from dataclasses import replace
from datetime import date
from typing import get_args

import numpy as np
import pytest

from engine.advice.ranking import rank, suitability
from engine.advice.search import Search
from engine.asks import Term, With, Without
from engine.groups.decisions import Candidate, Outcome
from engine.groups.fairness import fair_sequence, owed
from engine.groups.method import Method, Predictor, Strategy
from engine.groups.palate import TablePalate
from engine.groups.tasters import Taster
from engine.requirements import wish
from engine.taste.evidence import Evidence, evidence
from engine.taste.learnt import Learnt
from engine.taste.opinions import Opinion

TODAY = date(2027, 3, 1)
DAL, LASAGNE, SHORTBREAD = "tarka-dal-with-sizzled-garlic", "lasagne-al-forno", "scottish-shortbread-fingers"
CURRY, PASTA, SOUP = (With(any_of=(Term.of(each),)) for each in ("curry", "pasta", "soup"))
ANA, BEN = Taster(1, wishes=[CURRY]), Taster(2, wishes=[PASTA])

every_strategy = pytest.mark.parametrize("strategy", get_args(Strategy))


@pytest.fixture(scope="module")
def table(catalogue):
    fresh = Learnt.of((), catalogue)
    return lambda *tasters, learnt=fresh, **method: TablePalate.of(catalogue, learnt, tasters, Method(**method), TODAY)


def top(palate):
    return rank(Search(palate.catalogue, [], palate=palate), 3)


def outcome(**fields):
    return Outcome(candidate=Candidate(recipe=DAL), **fields)


@every_strategy
@pytest.mark.parametrize("others", [0, 19])
def test_a_like_counts_about_as_much_as_in_private(table, catalogue, strategy, others):
    palate = table(ANA, *map(Taster, range(2, 2 + others)), strategy=strategy)
    plain = suitability(Search(catalogue, []))
    private, shared = (
        np.ptp((suitability(search) - plain)[catalogue.tagged("dinner")])
        for search in (Search(catalogue, [wish(CURRY)]), Search(catalogue, [], palate=palate))
    )
    assert shared == pytest.approx(private, rel=0.1)
    assert CURRY.allows(catalogue)[top(palate)].all()


@every_strategy
@pytest.mark.parametrize("predictor", get_args(Predictor))
def test_whoever_gave_way_has_the_next_meal(table, catalogue, strategy, predictor):
    for loser, winner in ((ANA, BEN), (BEN, ANA)):
        debts = owed([outcome(gave_way=(loser.seat,), had_their_way=(winner.seat,))])
        tasters = (replace(each, owed=debts[each.seat]) for each in (ANA, BEN))
        assert loser.wishes[0].allows(catalogue)[top(table(*tasters, strategy=strategy, predictor=predictor))[0]]


@every_strategy
def test_someone_who_does_not_mind_leaves_it_to_the_rest(table, strategy):
    assert table(ANA, replace(BEN, say=0), strategy=strategy).taste() == pytest.approx(
        table(ANA, strategy=strategy).taste()
    )


@every_strategy
def test_a_table_that_has_told_nothing_has_no_taste(table, strategy):
    for tasters in ([], [Taster(1), Taster(2)], [Taster(1, say=0)]):
        assert not table(*tasters, strategy=strategy).taste().any()


@pytest.mark.parametrize(("strategy", "served"), [("average", True), ("least_misery", False)])
def test_least_misery_spares_the_one_whom_the_average_overrules(table, catalogue, strategy, served):
    fans = [replace(BEN, seat=seat) for seat in range(2, 6)]
    palate = table(Taster(1, wishes=[Without(term=Term.of("pasta"))]), *fans, strategy=strategy)
    assert PASTA.allows(catalogue)[top(palate)[0]] == served


@pytest.mark.parametrize("strategy", ["average", "merged"])
def test_the_surveys_equations_go_by_those_who_rate_alike(table, catalogue, strategy):
    ratings = [Opinion(DAL, stars=5), Opinion(SHORTBREAD, stars=1)]
    apart = Learnt.of({7: [*ratings, Opinion(LASAGNE, owner=1, stars=5)]}.items(), catalogue)
    palate = table(Taster(1, ratings), learnt=apart, strategy=strategy, predictor="pearson")
    # Only as one household do the lasagne's fan and the dal's rate alike.
    assert (palate.taste()[catalogue.rows[LASAGNE]] > 0.1) == (strategy == "merged")


@pytest.mark.parametrize("opinion", [{"stars": 1}, {"cooked": 1, "eaten_on": TODAY}])
def test_one_members_dislike_or_recent_meal_keeps_a_recipe_off(table, catalogue, opinion):
    best = top(table(ANA, Taster(2)))[0]
    assert best not in top(table(ANA, Taster(2, [Opinion(catalogue.id_of(best), **opinion)])))


def test_ratings_order_the_meals_but_are_never_evidence(table):
    palate = table(Taster(1, [Opinion(DAL, stars=5)]), Taster(2))
    assert top(palate) != top(table(Taster(1), Taster(2)))
    assert {evidence(palate, row) for row in [*top(palate), palate.catalogue.rows[DAL]]} == {Evidence()}


def test_a_vote_tells_on_the_like_of_its_recipe(table, catalogue):
    for vote, sign in (("backed", 1), ("refused", -1)):
        taste = sign * table(Taster(1, **{vote: [LASAGNE, "a-recipe-since-deleted"]}), Taster(2)).taste()
        assert taste.argmax() == catalogue.rows[LASAGNE]
        assert taste[PASTA.allows(catalogue)].mean() > taste[CURRY.allows(catalogue)].mean() + 0.01


def test_shortfalls_are_between_those_who_mind(table, catalogue):
    palate = table(ANA, BEN, Taster(3), Taster(4, wishes=[SOUP], say=0))
    short = palate.shortfalls(catalogue.rows[LASAGNE], catalogue.tagged("dinner"))
    assert short[1] > 0.5
    assert short == pytest.approx({1: short[1], 2: -short[1], 3: 0, 4: 0})


def test_a_debt_grows_fades_and_is_settled():
    lost = outcome(gave_way=(1,))
    assert owed([lost, lost])[1] > owed([lost])[1] > owed([lost, outcome()])[1] > 0
    assert owed([lost, *[outcome()] * 30])[1] < 0.01
    assert owed([lost, lost, outcome(had_their_way=(1,))])[1] == 0
    assert owed([outcome(shortfalls={1: -2}), lost])[1] == owed([lost])[1]
    assert owed([outcome(shortfalls={1: 0.5, 2: -0.5})]) == {1: 0.5, 2: -0.5}


@every_strategy
def test_a_week_has_something_for_each_minority(table, catalogue, strategy):
    palate = table(ANA, *(replace(BEN, seat=seat) for seat in (2, 3, 4)), Taster(5, wishes=[SOUP]), strategy=strategy)
    rows = fair_sequence(palate, [catalogue.tagged("dinner")] * 7, [range(1, 6)] * 7)
    assert len(set(rows)) == 7
    assert min(each.allows(catalogue)[rows].sum() for each in (CURRY, PASTA, SOUP)) >= 2


def test_a_week_pays_a_debt_and_serves_those_who_are_there(table, catalogue):
    dinners, curry = [catalogue.tagged("dinner")] * 5, CURRY.allows(catalogue)
    assert curry[fair_sequence(table(replace(ANA, owed=1), BEN), dinners, [{1, 2}] * 5)].sum() == 3
    assert curry[fair_sequence(table(ANA, replace(BEN, owed=1)), dinners, [{1, 2}] * 5)].sum() == 2
    assert curry[fair_sequence(table(ANA, BEN), dinners[:2], [{2}, {1}])].tolist() == [False, True]


def test_a_week_keeps_to_what_is_eligible_and_heeds_appeal(table, catalogue):
    row, palate = catalogue.rows[SHORTBREAD], table(ANA, BEN)
    only = catalogue.mask([row])
    assert fair_sequence(palate, [only] * 2, [{1, 2}, ()]) == [row, row]
    assert fair_sequence(palate, [np.ones_like(only)], [{1, 2}], [10.0 * only]) == [row]
    assert fair_sequence(palate, [], []) == []
