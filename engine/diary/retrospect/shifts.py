"""How sure it is that each of many daily series has shifted, and on which day.

A series is whether something was had each day, and how much when it was. Either may shift. Each has an approximate
Bayes factor (Wakefield, American Journal of Human Genetics 2007) at every day on which the present may have begun.
The prior odds are shared out among the series, which allows for their number (Scott and Berger, Annals of Statistics
2010), and are averaged over the days, which allows for the search.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.diary.days import WEEK
from engine.diary.retrospect.log import Flags, Floats, Ints

OFTEN_SD, SIZE_SD = 1.0, 0.5  # of a real shift: in twice the arcsine of the root of a share, and in the log of a size
LEAST_SIZE_SD = 0.1
BOTH = 0.1  # the share of shifts that are in both
HABITUAL = 1.5  # times a week: a smaller shift in how often is less likely to be a habit
BORROWED_WEEKS, BORROWED_DAYS = 30, 6  # how much of the person's usual variation is mixed into a series' own
MOST_EXCESS = 8  # for one pair of weeks, so that the shift itself is not taken for ordinary variation
FEWEST_DAYS = 7  # on each side


class Shifts(NamedTuple):
    chances: Floats  # by day of the split, and series: that the present began then, and that this shifted
    effects: Floats  # likewise, in a week


def shifts(
    amounts: Floats, seen: Flags, splits: Ints, prior: Floats, support: Callable[[Floats], Floats], *, large: float
) -> Shifts:
    """The rows are days, and a split is the first row of the present.

    `support` gives the log odds of such effects on other grounds, and one under `large` a week counts for less.
    """
    had = seen & (amounts > 0)
    days, total = _sides(seen, splits), _sides(amounts * seen, splits)
    effects = WEEK * np.diff(total / np.maximum(days, 1), axis=0)[0]
    often, size = _often(had, seen, splits), _size(amounts, had, splits)
    either = np.logaddexp(often, size) + np.log((1 - BOTH) / 2)
    weight = np.minimum(1, (effects / large) ** 2) * (days.min(axis=0) >= FEWEST_DAYS)
    odds = np.logaddexp(either, often + size + np.log(BOTH)) + np.log(np.maximum(weight, 1e-300))
    odds += support(effects)
    marginal = np.logaddexp(0, odds)
    when = marginal.sum(axis=1) + np.log(prior)
    when -= np.logaddexp.reduce(when)
    return Shifts(np.exp(when[:, None] + odds - marginal), effects)


def _sides(values: Floats | Flags, splits: Ints) -> Floats:
    """Sums before each split, and from it on."""
    running = np.cumsum(values, axis=0, dtype=float)
    return np.stack([running[splits - 1], running[-1] - running[splits - 1]])


def _factor(gain: Floats, variance: Floats, prior_sd: float) -> Floats:
    """The log of a Bayes factor, from the gain in log likelihood and the variance of the estimate."""
    share = prior_sd**2 / (prior_sd**2 + variance)
    factor: Floats = share * gain + np.log1p(-share) / 2
    return factor


def _often(had: Flags, seen: Flags, splits: Ints) -> Floats:
    times, days, clumping = _sides(had, splits), _sides(seen, splits), _clumping(had, seen)
    gain = _likelihood(times, days).sum(axis=0) - _likelihood(times.sum(axis=0), days.sum(axis=0))
    moved = WEEK * np.abs(np.diff(times / np.maximum(days, 1), axis=0)[0])
    variance = clumping * (1 / np.maximum(days, 0.1)).sum(axis=0)
    factor: Floats = _factor(gain / clumping, variance, OFTEN_SD) + 2 * np.log(np.clip(moved / HABITUAL, 1e-9, 1))
    return factor


def _likelihood(times: Floats, days: Floats) -> Floats:
    both = np.stack([times, days - times])
    likelihood: Floats = (both * np.log(np.maximum(both, 1) / np.maximum(days, 1))).sum(axis=0)
    return likelihood


def _clumping(had: Flags, seen: Flags) -> Floats:
    """How much more one week differs from the next than chance would have it: a cake is eaten for days on end."""
    starts = np.arange(0, len(had), WEEK)
    times, days = (np.add.reduceat(each.astype(float), starts) for each in (had, seen))
    pair = days[1:] + days[:-1]
    share = (times[1:] + times[:-1]) / np.maximum(pair, 1)
    expected = share * (1 - share) * days[1:] * days[:-1] / np.maximum(pair - 1, 1)
    tells = expected > 0
    excess = np.minimum((times[1:] - share * days[1:]) ** 2 / np.where(tells, expected, np.inf), MOST_EXCESS)
    usual = (excess.sum() + BORROWED_WEEKS) / (tells.sum() + BORROWED_WEEKS)
    clumping: Floats = (excess.sum(axis=0) + BORROWED_WEEKS * usual) / (tells.sum(axis=0) + BORROWED_WEEKS)
    return np.maximum(clumping, 1)


def _size(amounts: Floats, had: Flags, splits: Ints) -> Floats:
    logs = np.log(np.where(had, amounts, 1))
    logs = had * (logs - logs.sum(axis=0) / np.maximum(had.sum(axis=0), 1))
    times, sums = _sides(had, splits), _sides(logs, splits)
    between, squares = (sums**2 / np.maximum(times, 1)).sum(axis=0), (logs**2).sum(axis=0)
    free = np.maximum(had.sum(axis=0) - 1, 0)
    usual = max(squares.sum() / max(free.sum(), 1), LEAST_SIZE_SD**2)
    within = np.maximum(squares - between + BORROWED_DAYS * usual, (free + BORROWED_DAYS) * LEAST_SIZE_SD**2)
    gain = (free + BORROWED_DAYS) / 2 * np.log1p(between / within)
    variance = within / (free + BORROWED_DAYS) * (1 / np.maximum(times, 1e-3)).sum(axis=0)
    lasting = _lasting(logs, had)
    return _factor(gain / lasting, variance * lasting, SIZE_SD)


def _lasting(logs: Floats, had: Flags) -> float:
    """The same as `_clumping`, for sizes: a hungry week makes all its portions larger."""
    starts = np.arange(0, len(had), WEEK)
    sums, squares, times = (np.add.reduceat(each.astype(float), starts) for each in (logs, logs**2, had))
    means = sums / np.maximum(times, 1)
    within = (squares - sums * means).sum(axis=0) / np.maximum(np.maximum(times - 1, 0).sum(axis=0), 1)
    tells = (times[1:] > 0) & (times[:-1] > 0)
    expected = np.maximum(within, LEAST_SIZE_SD**2) * (1 / np.maximum(times[1:], 1) + 1 / np.maximum(times[:-1], 1))
    excess = np.minimum(np.diff(means, axis=0) ** 2 / expected, MOST_EXCESS)[tells]
    return max(float(excess.sum() + BORROWED_WEEKS) / (len(excess) + BORROWED_WEEKS), 1)
