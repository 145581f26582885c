"""A week, by the colony and by HiGHS and CP-SAT. Each gets `Planner.problem`, and is scored by `Problem.judge`.

Times are CPU time, without building the model. HiGHS has its defaults, and CP-SAT the best of several short trials.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import inf
from time import process_time
from typing import NamedTuple

import numpy as np

from benchmarks.colony import peers
from benchmarks.colony.runs import error_of
from benchmarks.plans.cases import Case, warm_up
from engine.food.catalogue import Catalogue
from engine.plans.outcomes import NoPlan
from engine.plans.searching import LADDER, Searcher

PEERS = {"highs": peers.highs, "cp-sat": partial(peers.cp_sat, large=True)}
PEER_SEED = 1  # which gives CP-SAT its LP search
TIE = 1e-6
NEAR, SOONER = 0.01, 20


class Race(NamedTuple):
    """One problem. A time is CPU time, and an error is infinite where nothing was found."""

    adult: int
    ours: float
    theirs: float
    our_seconds: float
    their_seconds: float  # to reach our error; all that they had, if they never did

    @property
    def gap(self) -> float:
        return self.ours / self.theirs - 1


def beside_the_solvers(catalogue: Catalogue, cases: Iterable[Case], names: Sequence[str], seconds: float) -> None:
    warm_up(catalogue)
    print(f"\nA week beside {' and '.join(names)}, with {seconds:g} s each on one thread. A lower error is better.")
    print("  They get the same shortlist of recipes and portions as Ladle. Nobody's time includes building the model.")
    print(f"  {'adult':>5} brief  latitude options  Ladle     ms  {'peer':7}  error  first s  ours at s  proven")
    races = [race for case in cases for race in _races(case, catalogue, names, seconds)]
    solved = [each for each in races if each.theirs < inf]
    solvable, ours = {each.adult for each in solved}, {each.adult for each in races if each.ours < inf}
    print(f"  Ladle has a week for {len(ours)}, and for {len(ours & solvable)} of the {len(solvable)} that they solve")
    if gaps := [each.gap for each in solved]:
        near = f"within {NEAR:.0%} in {sum(gap <= NEAR for gap in gaps)} of {len(gaps)}"
        print(f"  Ladle's error over their best: median {np.median(gaps):+.1%}, worst {max(gaps):+.1%}, {near}")
    if leads := [each.their_seconds / each.our_seconds for each in races if each.ours < inf]:
        sooner = f"{SOONER} times in {sum(lead >= SOONER for lead in leads)} of {len(leads)}"
        print(f"  Sooner than they reach it, at least: median {np.median(leads):.0f}, worst {min(leads):.0f}, {sooner}")


def _races(case: Case, catalogue: Catalogue, names: Sequence[str], seconds: float) -> Iterator[Race]:
    """As the planner does, it goes on to a problem with more latitude until the colony finds a week."""
    planner, seed = case.planner(catalogue), case.adult.number
    if isinstance(answer := planner.plan(case.brief, seed=seed), NoPlan) and answer.proven:
        print(f"  {seed:5} {case.kind}  proven by Ladle to have no week, and not put to the others")
        return
    for latitude in range(len(LADDER)):
        problem = planner.problem(case.brief, seed, latitude=latitude)
        start = process_time()
        solution = Searcher(seed).solve(problem)
        our_seconds = process_time() - start
        ours = error_of(problem, solution and solution.choices)
        theirs, their_seconds = inf, seconds
        for name in names:
            reply = peers.ask(PEERS[name], problem, seconds, PEER_SEED)
            steps = [(when, error_of(problem, choices)) for when, choices in reply.incumbents]
            best = min([error_of(problem, reply.choices), *(error for _, error in steps)])
            first = min((when for when, error in steps if error < inf), default=inf)
            level = min((when for when, error in steps if error < ours + TIE), default=inf)
            theirs, their_seconds = min(theirs, best), min(their_seconds, level)
            print(
                f"  {seed:5} {case.kind}{latitude:10}{len(problem.amounts):8}{ours:7.2f}{1000 * our_seconds:7.0f}"
                f"  {name:7}{best:7.2f}{first:9.1f}{level:11.1f}  {'yes' if reply.proven else 'no'}",
                flush=True,
            )
        yield Race(seed, ours, theirs, our_seconds, their_seconds)
        if solution:
            return
