import subprocess
import sys
from collections import Counter
from itertools import pairwise, product
from math import inf

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.colony import Effort, Habits, Problem, Repeats, Slot, Total, solve, warm_up
from engine.folders import PROJECT

BRIEF = Effort(colonies=1, ants=2, rounds=2, scouts=3)


def error_of(problem, choices):
    """The rules once more, in plain Python. Infinite if one is broken."""

    def chosen(period):
        return [choices[s] for s in (range(len(choices)) if period is None else period) if choices[s] is not None]

    for slot, choice in zip(problem.slots, choices, strict=True):
        if choice not in [*slot.options, *[None] * slot.optional]:
            return inf
    for rule in problem.repeats:
        for period in rule.periods:
            times = Counter(rule.families[option] for option in chosen(period))
            if any(count > rule.most for family, count in times.items() if family >= 0):
                return inf
    error = 0 if problem.costs is None else sum(problem.costs[option] for option in chosen(None))
    for total in problem.totals:
        value = sum(problem.amounts[option, total.measure] for option in chosen(total.period))
        if not total.floor - 1e-9 <= value <= total.ceiling + 1e-9:
            return inf
        miss = max(total.aim - value, 0) * total.under + max(value - total.ease, 0) * total.over
        error += miss**2 if problem.squared else miss
    return error


@st.composite
def problems(draw):
    """Small ones of every shape: with ties, pinned and empty slots, no totals, and bounds that nothing meets."""
    options, slots = draw(st.integers(1, 7)), draw(st.integers(0, 4))
    random = np.random.default_rng(draw(st.integers(0, 10**6)))

    def some(count):
        return np.flatnonzero(random.random(count) < 0.75).tolist()

    def period():
        return some(slots) if draw(st.booleans()) else None

    def ends(chance):
        low, high = sorted(random.integers(0, 7 * slots + 1, 2) / 2)
        return low if random.random() < chance else -inf, high if random.random() < chance else inf

    pools = [some(options), some(options), [0]]
    return Problem(
        amounts=random.integers(-1, 9, (options, 3)) / 2,
        slots=[Slot(draw(st.sampled_from(pools)), optional=draw(st.booleans())) for _ in range(slots)],
        totals=[
            Total(random.integers(3), *ends(0.7), *random.integers(0, 4, 2), *ends(0.25), period())
            for _ in range(draw(st.integers(0, 5)))
        ],
        repeats=[
            Repeats(random.integers(-1, 5, options), draw(st.integers(1, 2)), [period(), period()])
            for _ in range(draw(st.integers(0, 2)))
        ],
        costs=random.normal(size=options) if draw(st.booleans()) else None,
        squared=draw(st.booleans()),
    )


def week(days=7):
    """Three meals a day from dishes in two portions. The measures are energy, salt, iron and being fish."""
    random = np.random.default_rng(0)
    dishes = 20 * max(days, 7)
    dish, portion = np.repeat(np.arange(dishes), 2), np.tile([1, 1.5], dishes)
    family = random.integers(8, size=dishes)[dish]
    figures = random.uniform([300, 0.5, 1], [750, 3, 6], (dishes, 3))[dish] * portion[:, None]
    daily = [range(3 * day, 3 * day + 3) for day in range(days)]
    return Problem(
        amounts=np.column_stack([figures, family == 0]),
        slots=[Slot([2 * int(figures[::2, 1].argmin())]), *[Slot(range(2 * dishes))] * (3 * days - 1)],
        totals=[
            *[Total(0, aim=1980, ease=2020, under=0.01, over=0.01, floor=1900, ceiling=2100, period=d) for d in daily],
            *[Total(1, ceiling=4.5, period=day) for day in daily],
            Total(2, aim=16 * days, under=0.1),
            Total(3, floor=2 * days // 7, ceiling=2 * days // 7),
        ],
        repeats=[Repeats(dish), Repeats(family, periods=list(pairwise(range(3 * days))))],
        costs=random.random(dishes)[dish],
    )


@settings(max_examples=400)
@given(problems())
def test_it_finds_what_trying_everything_finds(problem):
    everything = product(*[[*slot.options, None] for slot in problem.slots])
    least = min(error_of(problem, choices) for choices in everything)
    solution = solve(problem)
    assert (solution.error if solution else inf) == pytest.approx(least)


@given(problems(), st.integers(0, 99))
def test_even_a_hasty_answer_keeps_every_rule_and_tells_its_true_error(problem, seed):
    if solution := solve(problem, seed=seed, effort=BRIEF):
        assert solution.error == pytest.approx(error_of(problem, solution.choices))


@given(problems(), st.data())
def test_any_choices_are_judged_by_the_same_rules(problem, data):
    choices = [data.draw(st.sampled_from([*slot.options, None, 0])) for slot in problem.slots]
    judged = problem.judge(choices)
    assert (judged.error if judged else inf) == pytest.approx(error_of(problem, choices))


@pytest.mark.parametrize("days", [1, 7, 28])
def test_a_plan_keeps_each_day_its_quota_its_pinned_meal_and_its_variety(days):
    problem = week(days)
    solution = solve(problem)
    assert solution.error == pytest.approx(error_of(problem, solution.choices))
    energy = problem.amounts[list(solution.choices), 0].reshape(days, 3).sum(axis=1)
    assert solution.totals[:days] == pytest.approx(energy)


def test_no_error_is_worth_a_hard_bound():
    amounts = np.array([[1000.0, 1.000001], [0, 1]])
    totals = [Total(0, aim=1000, under=1e9), Total(1, ceiling=1)]
    solution = solve(Problem(amounts, [Slot([0, 1])], totals))
    assert solution is None or solution.choices == (1,)
    assert solve(Problem(amounts, [Slot([0])], totals)) is None


def test_it_finds_a_hidden_set_among_many():
    amounts = np.random.default_rng(0).gamma(0.5, size=(300, 26))
    hidden = [3, 50, 120, 200, 299]
    totals = [Total(k, aim=value, ease=value) for k, value in enumerate(amounts[hidden].sum(axis=0))]
    assert sorted(solve(Problem(amounts, [Slot(range(300))] * 5, totals, squared=True)).choices) == hidden


def test_a_seed_gives_one_answer_on_any_number_of_threads():
    effort = Effort(colonies=4, rounds=5)
    answers = {solve(week(), seed=1, effort=effort, threads=threads) for threads in (1, 2, 4)}
    assert len(answers) == 1
    assert solve(week(), seed=2, effort=effort) not in answers


def test_the_unit_of_error_makes_no_difference():
    problem = week()
    totals = [Total(**vars(t) | {"under": t.under * 1024, "over": t.over * 1024}) for t in problem.totals]
    scaled = Problem(problem.amounts, problem.slots, totals, problem.repeats, problem.costs * 1024)
    assert solve(scaled).choices == solve(problem).choices


def test_the_search_is_compiled_for_one_signature_whatever_the_types_given():
    from engine.colony.ants import _forage

    warm_up()
    amounts = np.asfortranarray(np.ones((3, 2), dtype=np.float32))
    rule = Repeats(np.arange(3, dtype=np.int8))
    problem = Problem(amounts, [Slot(np.arange(3, dtype=np.uint16))] * 2, [Total(1, aim=1)], [rule], np.ones(3, int))
    assert solve(problem, habits=Habits(alpha=0)).error == 2
    assert len(_forage.signatures) == 1


def test_numba_is_not_loaded_until_it_is_needed():
    subprocess.run([sys.executable, "-c", "import sys, engine.colony; assert 'numba' not in sys.modules"], check=True)


def test_the_kept_search_runs_without_numbas_compiler():
    warm_up()
    program = """
import sys
from engine.colony import solve
from tests.engine.colony.test_solving import week
print(solve(week()).choices, "numba.np.linalg" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=PROJECT, text=True)
    assert printed == f"{solve(week()).choices} False\n"


@pytest.mark.parametrize(
    "make",
    [
        lambda: Problem(np.array([[np.nan]]), [], []),
        lambda: Problem(np.ones((1, 1)), [Slot([1])], []),
        lambda: Problem(np.ones((1, 1)), [Slot([-1])], []),
        lambda: Problem(np.ones((1, 1)), [Slot([0])], [Total(1)]),
        lambda: Problem(np.ones((1, 1)), [Slot([0])], [Total(0, period=[1])]),
        lambda: Problem(np.ones((1, 1)), [Slot([0])], [], [Repeats([0, 0])]),
        lambda: Problem(np.ones((1, 1)), [Slot([0])], [], costs=np.array([inf])),
        lambda: Total(0, aim=2, ease=1),
        lambda: Total(0, under=-1),
        lambda: Total(0, ceiling=np.nan),
        lambda: Repeats([0], most=0),
        lambda: Effort(ants=0),
    ],
)
def test_nonsense_is_refused(make):
    with pytest.raises(ValueError):
        make()
