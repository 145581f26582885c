"""The colony beside the paper's algorithm, beside HiGHS and CP-SAT, and beside itself with a part taken out.

The exact solvers get the same objective, one thread, three seeds and 100 times the colony's time.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.colony import peers
from benchmarks.colony.paper import diet_right
from benchmarks.colony.runs import PLAIN_EFFORT, Problems, colony, error_of, run
from engine.colony import Effort

LONGER = 100  # times the colony's own time
PEER_SEEDS = 3  # ten would take a quarter of an hour
TIE = 1e-6

AFRESH = {"rebuilt": 1e6, "heat": 1e6, "alpha": 0, "crowding": 0}  # each ant starts from a tour of pure chance
VARIANTS = {
    "whole": ({}, {}),
    "no pheromone": ({}, {"alpha": 0}),
    "no pheromone, no crowding": ({}, {"alpha": 0, "crowding": 0}),
    "no prices": ({"scouts": 0}, {}),
    "restarts, with prices": ({}, AFRESH),
    "restarts of the local search": ({"scouts": 0}, AFRESH),
}


def against_the_paper(problems: Problems, seeds: Sequence[int]) -> None:
    print(f"\nThe plain problem: RMS relative error of {', '.join(problems)}")
    contenders = {
        "paper as printed": (diet_right, seeds),
        "paper, steered by the target": (partial(diet_right, by_target=True), seeds[:1]),
        "Ladle": (colony(PLAIN_EFFORT), seeds),
        f"Ladle, {LONGER} times as long": (colony(replace(PLAIN_EFFORT, colonies=10, rounds=640)), seeds[:1]),
    }
    results = {name: run(solver, problems, its_seeds) for name, (solver, its_seeds) in contenders.items()}
    paper = results["paper as printed"]
    for name, (errors, seconds) in results.items():
        closer, sooner = paper.errors.mean() / errors.mean(), paper.seconds.mean() / seconds.mean()
        each = " ".join(f"{error:.3f}" for error in errors.mean(axis=1))
        print(f"  {name:30}{each}  mean {errors.mean():.4f} (1/{closer:.1f})  {seconds.mean():.3f} s (1/{sooner:.1f})")


def against_the_solvers(problems: Problems, seeds: Sequence[int]) -> None:
    print(f"\nWith the edibility rules: HiGHS and CP-SAT have {LONGER} times Ladle's time")
    ours = run(colony(Effort()), problems, seeds)
    for (name, problem), errors, seconds in zip(problems.items(), *ours, strict=True):
        print(f"  {name}: {len(problem.amounts):,} options, {len(problem.slots)} slots, {len(problem.totals)} totals")
        print(f"    Ladle   mean {errors.mean():.4f}  best {errors.min():.4f}  {seconds.mean():6.3f} s")
        for label, peer in {"HiGHS": peers.highs, "CP-SAT": peers.cp_sat}.items():
            answers = [peers.ask(peer, problem, LONGER * seconds.mean(), seed) for seed in seeds[:PEER_SEEDS]]
            theirs = np.array([error_of(problem, answer.choices) for answer in answers])
            print(
                f"    {label:8}mean {theirs.mean():.4f}  best {theirs.min():.4f}"
                f"  {np.mean([answer.seconds for answer in answers]):6.3f} s"
                f"  proven {sum(answer.proven for answer in answers)}/{len(answers)}"
                f"  Ladle no worse than its best {(errors <= theirs.min() + TIE).sum()}/{len(errors)}",
                flush=True,
            )


def against_itself(title: str, problems: Problems, seeds: Sequence[int], effort: Effort) -> None:
    """Each variant has as many rounds as take the time of the whole."""
    print(f"\nParts taken out, {title}: mean error, and its rise over the whole with a standard error")
    whole = run(colony(effort), problems, seeds)
    for name, (less, habits) in VARIANTS.items():
        lesser = replace(effort, **less)
        if less or habits:
            pace = whole.seconds.mean() / run(colony(lesser, **habits), problems, seeds[:2]).seconds.mean()
            lesser = replace(lesser, rounds=round(lesser.rounds * pace))
        errors, seconds = run(colony(lesser, **habits), problems, seeds) if less or habits else whole
        rises = (errors - whole.errors).ravel()
        spread = rises.std(ddof=1) / np.sqrt(len(rises))
        print(f"  {name:30}{errors.mean():.4f}  {rises.mean():+.4f} ± {spread:.4f}  {seconds.mean():.3f} s", flush=True)
