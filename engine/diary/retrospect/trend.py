"""The trend under a noisy series: straight stretches that meet at change points.

Readings are averaged by the week, which takes out the weekend's swing and most of the water's. Change points are then
chosen by an L0 penalty, by the adaptive ridge of Frommlet and Nuel, PLoS ONE 2016, against a noise that is measured
over fortnights, so that it holds the slower swings too.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.diary.days import WEEK
from engine.diary.retrospect.log import Flags, Floats, Ints

LONGEST_GAP_DAYS, FEWEST_READINGS, FEWEST_DAYS = 60, 3, 14
SLIP, SLIP_A_DAY = 0.025, 0.001  # of the body's figure: further than this from its neighbours is a slip of the finger
LEAST_BODY_NOISE, LEAST_DAILY_NOISE = 0.002, 0.03  # of the figure, in a week's mean
PENALTY, ROUNDS, FLAT = 2.5, 40, 1e-3
SD_PER_MAD = 1.4826


class Stretch(NamedTuple):
    first: int
    last: int
    start: float
    end: float
    noise: float  # of one week's mean

    @property
    def a_week(self) -> float:
        return WEEK * (self.end - self.start) / max(self.last - self.first, 1)


def slopes(days: Ints, values: Floats) -> Iterator[list[Stretch]]:
    """For each run of readings of a body. Nothing is said of a long gap between them."""
    for run in _runs(days):
        kept = run[plausible(days[run], values[run])]
        if len(kept) >= FEWEST_READINGS and np.ptp(days[kept]) >= FEWEST_DAYS:
            yield _lines(days[kept], values[kept])


def levels(days: Ints, values: Floats) -> Iterator[Stretch]:
    """For so much a day, which moves in steps."""
    for run in (each for each in _runs(days) if len(each) >= WEEK):
        week, _, means, counts = weekly(days[run], values[run])
        noise = max(_spread(np.diff(means)) / np.sqrt(2), LEAST_DAILY_NOISE * means.mean()) or 1
        steps = _breaks(means / noise, counts / counts.mean(), np.ones((max(len(means) - 1, 0), 1)) * [-1, 1])
        parts = np.split(run, np.searchsorted(week, steps + 1))
        lasts = [*(days[part[0]] - 1 for part in parts[1:]), days[run[-1]]]
        for part, last in zip(parts, lasts, strict=True):
            yield Stretch(int(days[part[0]]), int(last), values[part].mean(), values[part].mean(), noise)


def _runs(days: Ints) -> list[Ints]:
    runs = np.split(np.arange(len(days)), np.flatnonzero(np.diff(days) > LONGEST_GAP_DAYS) + 1)
    return [run for run in runs if len(run) >= FEWEST_READINGS]


def plausible(days: Ints, values: Floats) -> Flags:
    """Hampel's filter, with more room where readings are far apart."""
    around = np.median(sliding_window_view(np.pad(values, 3, "reflect"), 7), axis=1)
    apart = np.gradient(days.astype(float))
    is_near: Flags = np.abs(values - around) <= around * (SLIP + SLIP_A_DAY * apart)
    return is_near


def weekly(days: Ints, values: Floats) -> tuple[Ints, Floats, Floats, Ints]:
    """Each reading's week, and each week's middle, mean and count. They are counted back, so the last is whole."""
    _, week, counts = np.unique((days - days[-1] - 1) // WEEK, return_inverse=True, return_counts=True)
    return week, np.bincount(week, days) / counts, np.bincount(week, values) / counts, counts


def _lines(days: Ints, values: Floats) -> list[Stretch]:
    _, middles, means, counts = weekly(days, values)
    noise = max(_swing(middles, means, 1), _swing(middles, means, 2), LEAST_BODY_NOISE * means.mean())
    trust = counts / (counts + 1)  # readings within a week share much of their water
    trust /= trust.mean()
    per_week = WEEK / np.diff(middles)
    bends = np.column_stack([per_week[:-1], -per_week[:-1] - per_week[1:], per_week[1:]])
    knots = np.array([days[0], *np.round(middles[_breaks(means / noise, trust, bends) + 1]), days[-1]])
    basis = np.column_stack([np.interp(middles, knots, row) for row in np.eye(len(knots))])
    fitted = np.linalg.lstsq(basis * np.sqrt(trust)[:, None], means * np.sqrt(trust))[0]
    ends = zip(pairwise(knots), pairwise(fitted), strict=True)
    return [Stretch(int(first), int(last), float(start), float(end), noise) for (first, last), (start, end) in ends]


def _swing(middles: Floats, means: Floats, lag: int) -> float:
    """How far weeks lie from the line between those on either side, as the noise of one week."""
    before, here, after = slice(None, -2 * lag), slice(lag, -lag), slice(2 * lag, None)
    share = (middles[here] - middles[before]) / (middles[after] - middles[before])
    off = means[here] - (1 - share) * means[before] - share * means[after]
    return _spread(off / np.sqrt(1 + share**2 + (1 - share) ** 2))


def _spread(deviations: Floats) -> float:
    return SD_PER_MAD * float(np.median(np.abs(deviations))) if len(deviations) else 0


def _breaks(values: Floats, trust: Floats, contrasts: Floats) -> Ints:
    """The contrasts that are not zero in the best sparse fit. Each is a row of factors for neighbouring values."""
    from scipy.linalg import solveh_banded

    count, width = contrasts.shape
    if not count:
        return np.zeros(0, dtype=int)
    values, sizes = values - values.mean(), np.ones(count)
    for _ in range(ROUNDS):
        cost = PENALTY / (sizes**2 + FLAT**2)
        bands = np.zeros((width, len(values)))
        bands[0] = trust
        for left in range(width):
            for right in range(left, width):
                bands[right - left, left : left + count] += cost * contrasts[:, left] * contrasts[:, right]
        fitted = solveh_banded(bands, trust * values, lower=True, check_finite=False)
        sizes = (sliding_window_view(fitted, width) * contrasts).sum(axis=1)
    return np.flatnonzero(np.abs(sizes) > 10 * FLAT)
