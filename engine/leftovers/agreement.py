"""How estimates agree with weighing, by the statistics of Tagi et al. 2022, "Accuracy Evaluation"."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from engine.datafiles import Record
from engine.leftovers.estimates import UNTOUCHED

POINTS = int(UNTOUCHED) + 1
LIMIT_SDS = 1.96

Pair = tuple[float, float]  # weighed, and estimated


@dataclass(frozen=True)
class Trial:
    """One dish in one photo."""

    photo: str
    dish: str
    weighed: float
    estimated: float | None
    cause: str = ""  # why it got no estimate
    visuals: Sequence[float] = ()
    is_named: bool | None = None  # by a site's model that was told no menu


class Agreement(Record):
    """A figure is None where it is not defined: for one pair, or for values that do not vary."""

    n: int
    mean_weighed: float
    mean_estimated: float
    mae: float
    rmse: float
    r2: float | None  # against always giving the mean weight, and so below 0 for what does worse
    mean_difference: float  # estimated less weighed
    paired_t: float | None
    paired_p: float | None
    limits: tuple[float, float] | None  # Bland and Altman's
    confusion: list[list[int]]  # a row for each weighed point, and a column for each estimated one


class Welch(Record):
    """Below 0, `t` says that the model's absolute errors are the smaller."""

    mae: float
    visual_mae: float
    t: float
    df: float
    p: float


class Verdict(Record):
    model: Agreement | None
    unestimated: int
    named: int | None
    visual: Agreement | None  # over the dishes that the model estimated, so that like is set against like
    welch: Welch | None


def by_dish(trials: Sequence[Trial]) -> dict[str, list[Trial]]:
    dishes: dict[str, list[Trial]] = {}
    for each in trials:
        dishes.setdefault(each.dish, []).append(each)
    return dishes


def verdict(trials: Sequence[Trial]) -> Verdict:
    model, visual = pairs_of(trials)
    rivalled, _ = pairs_of([each for each in trials if each.visuals])
    return Verdict(
        model=agreement(model) if model else None,
        unestimated=len(trials) - len(model),
        named=sum(naming) if (naming := [each.is_named for each in trials if each.is_named is not None]) else None,
        visual=agreement(visual) if visual else None,
        welch=welch(*([abs(estimated - weighed) for weighed, estimated in each] for each in (rivalled, visual))),
    )


def pairs_of(trials: Sequence[Trial]) -> tuple[list[Pair], list[Pair]]:
    """The model's, and people's."""
    model = [(each.weighed, each.estimated) for each in trials if each.estimated is not None]
    return model, [(each.weighed, seen) for each in trials if each.estimated is not None for seen in each.visuals]


def agreement(pairs: Sequence[Pair]) -> Agreement:
    weighed, estimated = np.array(pairs, float).T
    errors = estimated - weighed
    paired = stats.ttest_rel(estimated, weighed) if _varies(errors) else None
    reach = LIMIT_SDS * errors.std(ddof=1) if len(errors) > 1 else None
    edges = np.arange(POINTS + 1) - 0.5  # 45% to 55% is 5, as in the paper's Table 2
    return Agreement(
        n=len(errors),
        mean_weighed=weighed.mean(),
        mean_estimated=estimated.mean(),
        mae=np.abs(errors).mean(),
        rmse=np.sqrt(np.mean(errors**2)),
        r2=1 - np.mean(errors**2) / weighed.var() if _varies(weighed) else None,
        mean_difference=errors.mean(),
        paired_t=paired.statistic if paired else None,
        paired_p=paired.pvalue if paired else None,
        limits=None if reach is None else (errors.mean() - reach, errors.mean() + reach),
        confusion=np.histogram2d(weighed.round(6), estimated.round(6), (edges, edges))[0].astype(int).tolist(),
    )


def welch(ours: Sequence[float], theirs: Sequence[float]) -> Welch | None:
    if min(len(ours), len(theirs)) < 2 or not (_varies(ours) or _varies(theirs)):
        return None
    with warnings.catch_warnings(action="ignore"):  # of lost precision, where one side does not vary
        test = stats.ttest_ind(ours, theirs, equal_var=False)
    return Welch(mae=np.mean(ours), visual_mae=np.mean(theirs), t=test.statistic, df=test.df, p=test.pvalue)


def _varies(values: ArrayLike) -> bool:
    return bool(np.ptp(values) > 1e-9)
