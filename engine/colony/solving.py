"""Several colonies on one problem, each on a thread."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.metadata import version

import numpy as np

from engine import folders
from engine.colony.graph import graph_of
from engine.colony.problem import Problem, Slot, Solution
from engine.colony.settings import Effort, Habits

USUAL_EFFORT = Effort()
USUAL_HABITS = Habits()


def solve(
    problem: Problem,
    *,
    seed: int = 0,
    effort: Effort = USUAL_EFFORT,
    habits: Habits = USUAL_HABITS,
    threads: int | None = None,
) -> Solution | None:
    """The best solution found, or None, which is no proof that there is none.

    Colonies share nothing, so the answer for a seed is the same on any number of threads.
    """
    from engine.colony.ants import forage

    if not problem.slots or not all(len(slot.options) or slot.optional for slot in problem.slots):
        return problem.judge([None] * len(problem.slots))
    seeds = np.random.SeedSequence(seed).spawn(effort.colonies)
    with ThreadPoolExecutor(threads) as pool:
        found = pool.map(partial(forage, graph_of(problem), effort, habits), seeds)
    solutions = [problem.judge(choices) for choices in found if choices]
    return min(filter(None, solutions), key=lambda solution: solution.error, default=None)


def warm_up() -> None:
    """Loads the search, and compiles it if this machine has not yet."""
    solve(Problem(np.zeros((1, 1)), [Slot([0])], []), effort=Effort(colonies=1))


def compile_once() -> None:
    """Without loading the search once that is done, which takes 0.2 s and 100 MB.

    Numba keeps machine code by the source's folder, so each installation compiles for itself.
    """
    digest = folders.digest(["engine/colony/*.py"], salt=f"{version('numba')} {sys.hexversion} {folders.PROJECT}")
    folders.kept(f"colony-compiled-{digest}", warm_up)
