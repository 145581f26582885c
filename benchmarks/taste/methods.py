"""Ladle's methods, asked one person at a time as the product asks them."""

import time
from collections.abc import Callable

import numpy as np

from benchmarks.taste.trials import TOP, Outcome, Trial
from engine.food.catalogue import Column
from engine.taste.method import Method


def lists(method: Callable[..., Method], trial: Trial, by: str = "scores", **settings: float) -> Outcome:
    members, askers = trial.members, trial.askers
    start = time.process_time()
    score = getattr(method(**settings).fit(members, trial.catalogue), by)
    fitted = time.process_time()
    tops = [top(np.where(trial.among, score(each, trial.catalogue), -np.inf), each.rows) for each in askers]
    return Outcome(tops, fitted - start, time.process_time() - fitted)


def chance(trial: Trial) -> Outcome:
    """All that popularity and the peers can do for recipes that nobody has rated."""
    random = np.random.default_rng(0)
    return Outcome([top(trial.among + random.random(len(trial.among)), each.rows) for each in trial.askers], 0, 0)


def top(scores: Column, rated: np.ndarray) -> list[int]:
    scores[rated] = -np.inf
    best = np.argpartition(-scores, TOP)[:TOP]
    return best[np.argsort(-scores[best])].tolist()
