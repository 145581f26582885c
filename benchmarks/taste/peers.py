"""The recommenders to beat. Each takes every rating as "cooked", and ranks only the recipes that have one."""

import json
import os
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from subprocess import PIPE, Popen

import numpy as np
from implicit.cpu.als import AlternatingLeastSquares
from numpy.typing import NDArray
from scipy import linalg, sparse

from benchmarks.taste.trials import TOP, Outcome, Trial, ones

Scorer = Callable[[sparse.csr_matrix], NDArray[np.float32]]


def popularity(trial: Trial) -> Outcome:
    def fit(cooked: sparse.csr_matrix) -> Scorer:
        counts = np.asarray(cooked.sum(axis=0))
        return lambda askers: counts.repeat(askers.shape[0], axis=0)

    return _run(trial, fit)


def ease(trial: Trial, *, penalty: float) -> Outcome:
    """Steck, "Embarrassingly shallow autoencoders for sparse data" (2019), algorithm 1. Its library is NumPy."""

    def fit(cooked: sparse.csr_matrix) -> Scorer:
        gram = (cooked.T @ cooked).toarray()
        gram[np.diag_indices_from(gram)] += penalty
        weights = linalg.inv(gram, overwrite_a=True, assume_a="pos")
        weights = np.ascontiguousarray(weights / -weights.diagonal())
        np.fill_diagonal(weights, 0)
        return lambda askers: askers @ weights

    return _run(trial, fit)


def als(trial: Trial, **settings: float) -> Outcome:
    def fit(cooked: sparse.csr_matrix) -> Scorer:
        model = AlternatingLeastSquares(random_state=0, num_threads=1, **settings)
        model.fit(cooked, show_progress=False)
        return lambda askers: model.recalculate_user(np.arange(askers.shape[0]), askers) @ model.item_factors.T

    return _run(trial, fit)


def item_knn(trial: Trial, **settings: float) -> Outcome:
    community, askers = trial.community[["user", "row"]].to_numpy(), [each.rows.tolist() for each in trial.askers]
    job = {"community": community.tolist(), "askers": askers, "settings": settings, "top": TOP}
    print(json.dumps(job), file=_lenskit().stdin, flush=True)
    return Outcome(*json.loads(_lenskit().stdout.readline()))


@cache
def _lenskit() -> Popen[str]:
    command = [os.environ.get("UV", "uv"), "run", "--quiet", "--script", Path(__file__).with_name("lenskit_knn.py")]
    return Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=os.environ | {"LK_NUM_THREADS": "1"})


def _run(trial: Trial, fit: Callable[[sparse.csr_matrix], Scorer]) -> Outcome:
    rated = np.unique(trial.community.row)
    cooked, askers = (ones(people, len(trial.catalogue))[:, rated] for people in (trial.members, trial.askers))
    start = time.process_time()
    scorer = fit(cooked)
    fitted = time.process_time()
    scores = scorer(askers)
    scores[askers.nonzero()] = -np.inf
    best = np.argpartition(-scores, TOP)[:, :TOP]
    best = np.take_along_axis(best, np.argsort(-np.take_along_axis(scores, best, axis=1)), axis=1)
    return Outcome(rated[best].tolist(), fitted - start, time.process_time() - fitted)
