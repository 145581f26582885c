"""One search for everyone's settings, with the same number of trials, on each set's validation split."""

import json
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.taste import peers
from benchmarks.taste.measures import ndcg
from benchmarks.taste.methods import lists
from benchmarks.taste.trials import Trial
from engine.taste.factors import Factorization
from engine.taste.hybrid import Hybrid

SETTINGS = Path(__file__).with_name("settings.json")
TRIALS = 24

# The least and the greatest of each setting. Where they are whole numbers, so is the setting.
TUNED = {
    "EASE": (peers.ease, {"penalty": (30.0, 1e5)}),
    "implicit ALS": (peers.als, {"factors": (4, 64), "regularization": (7.0, 150.0), "alpha": (1.0, 10.0)}),
    "LensKit item-kNN": (peers.item_knn, {"max_nbrs": (3, 500), "save_nbrs": (30, 8000), "min_sim": (1e-3, 0.2)}),
    "factorization": (partial(lists, Factorization), {"factors": (2, 64), "content_weight": (0.1, 10.0)}),
    "hybrid, tuned to the set": (partial(lists, Hybrid), {"company_weight": (0.3, 5.0), "content_weight": (4.0, 64.0)}),
}


def search(name: str, trial: Trial) -> dict[str, float]:
    """Half of the trials are anywhere in the ranges, on a logarithmic scale, and the rest are near the best so far."""
    run, ranges = TUNED[name]
    random, best, best_ndcg = np.random.default_rng(0), np.zeros(len(ranges)), -1.0
    for number in range(TRIALS):
        point = random.random(len(ranges)) if number < TRIALS / 2 else random.normal(best, 0.12).clip(0, 1)
        if (found := ndcg(run(trial, **_at(point, ranges)).tops, trial).mean()) > best_ndcg:
            best, best_ndcg = point, found
    return _at(best, ranges)


def chosen() -> dict[str, dict[str, dict[str, float]]]:
    """By set and name."""
    return json.loads(SETTINGS.read_text())


def tune(set_name: str, trial: Trial) -> None:
    found = {name: search(name, trial) for name in TUNED}
    SETTINGS.write_text(json.dumps(chosen() | {set_name: found}, indent=2) + "\n")


def _at(point: np.ndarray, ranges: dict[str, tuple[float, float]]) -> dict[str, float]:
    return {
        name: type(low)(f"{low * (high / low) ** share:.{0 if isinstance(low, int) else 3}f}")
        for share, (name, (low, high)) in zip(point, ranges.items(), strict=True)
    }
