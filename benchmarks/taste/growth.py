"""Time and memory of the default method, as the recipes and the ratings multiply."""

import time
import tracemalloc
from dataclasses import replace
from itertools import cycle, islice

import numpy as np

from benchmarks.taste.methods import top
from benchmarks.taste.sets import RatingSet, catalogue_of
from benchmarks.taste.trials import histories
from engine.food.catalogue import Catalogue, shipped_catalogue
from engine.taste.hybrid import Hybrid
from engine.taste.ratings import History

ASKED = 200


def report(largest: RatingSet, with_recipes: RatingSet) -> None:
    """The largest set has no recipes, so it borrows some. Each copy of a person rates across all copies of those."""
    print(f"\n{'':20}{'recipes':>9}{'ratings':>11}  fit s  peak MB  kept MB  a new rating to ten recipes")
    people, shipped = [*histories(largest.ratings).values()], shipped_catalogue()
    _measure("a fresh installation", shipped, [], [replace(each, rows=each.rows % len(shipped)) for each in people])
    size, random = len(largest.cards), np.random.default_rng(0)
    for times in (1, 10):
        cards = enumerate(islice(cycle(with_recipes.cards.values()), size * times))
        catalogue = catalogue_of([(replace(card, id=str(row)), meaning) for row, (card, meaning) in cards])
        copies = [
            replace(each, rows=each.rows + size * random.integers(times, size=len(each))) for each in people * times
        ]
        if times > 1:
            _measure("with no community", catalogue, [], copies)
        _measure(f"largest set x {times}", catalogue, copies, copies)


def _measure(name: str, catalogue: Catalogue, community: list[History], askers: list[History]) -> None:
    start = time.process_time()
    Hybrid().fit(community, catalogue)
    fit_s = time.process_time() - start
    tracemalloc.start()
    model = Hybrid().fit(community, catalogue)
    kept_mb, peak_mb = np.array(tracemalloc.get_traced_memory()) / 1e6
    tracemalloc.stop()
    taken_ms = []
    for history in askers[:ASKED]:
        start = time.process_time()
        top(model.leanings(replace(history), catalogue), history.rows)
        taken_ms.append((time.process_time() - start) * 1000)
    print(
        f"{name:20}{len(catalogue):9,}{sum(map(len, community)):11,}{fit_s:7.2f}{peak_mb:9.0f}{kept_mb:9.0f}"
        f"  median {np.median(taken_ms):.1f} ms, p95 {np.percentile(taken_ms, 95):.1f} ms"
    )
