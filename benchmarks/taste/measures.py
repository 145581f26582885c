"""How good lists are, and how sure that is."""

from collections.abc import Sequence

import numpy as np

from benchmarks.taste.trials import TOP, Trial
from engine.food.catalogue import Column

DISCOUNTS = 1 / np.log2(np.arange(TOP) + 2)
RESAMPLES = 2000


def ndcg(tops: Sequence[Sequence[int]], trial: Trial) -> Column:
    """For each asker (Järvelin and Kekäläinen 2002)."""
    return np.array(
        [
            DISCOUNTS[: len(top)] @ [row in wanted for row in top] / DISCOUNTS[: len(wanted)].sum()
            for top, wanted in zip(tops, trial.wanted, strict=True)
        ]
    )


def coverage(tops: Sequence[Sequence[int]], trial: Trial) -> float:
    """The share of the set's recipes that are in someone's list. Ladle gets nothing for showing its shipped ones."""
    recipes = {*trial.community.row, *trial.held.row}
    return len(recipes.intersection(row for top in tops for row in top)) / len(recipes)


def ratio(above: Column, below: Column, digits: int = 3) -> str:
    """Of two sums over the same people, with a 95% interval from resampling the people."""
    picks = np.random.default_rng(0).integers(len(above), size=(RESAMPLES, len(above)))
    low, high = np.percentile(above[picks].sum(axis=1) / below[picks].sum(axis=1), [2.5, 97.5])
    return f"{above.sum() / below.sum():.{digits}f} ({low:.{digits}f}-{high:.{digits}f})"


def mean(values: Column) -> str:
    return ratio(values, np.ones(len(values)), 4)
