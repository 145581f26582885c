"""Which days of a log can be believed. What was not written down is unknown, and never a fast or a rest."""

from dataclasses import dataclass
from datetime import date

import numpy as np

from engine.diary.goals import EXERCISE
from engine.diary.retrospect.log import MEALS, Flags, Floats, Ints, Log
from engine.health.targets import ENERGY

USUAL_QUANTILE = 0.6  # above the median, since partial days pull that down
LIGHT_DAY, TOKEN_DAY = 0.7, 0.25  # of the usual energy
FEW_ENTRIES = 0.7  # of the usual number
MOSTLY = 0.8
SILENT_DAYS, SILENT_GAPS = 21, 5  # logged days without exercise, and how many of the usual gaps that must be
NEARBY_DAYS = 14


@dataclass(frozen=True)
class Coverage:
    """Each array has one value for every day from `first` to the day of the review."""

    first: int
    kcal: Floats
    full: Flags
    named: Flags  # in full, and by foods rather than by totals
    exercise: Flags  # exercise was being logged, in the way that it last was
    silent: Flags  # the last days, if food is still logged and exercise is not

    @property
    def days(self) -> Ints:
        return np.arange(len(self.full))

    def date(self, day: int) -> date:
        return date.fromordinal(self.first + int(day))

    def between(self, first: int, last: int) -> Flags:
        return (self.days >= first) & (self.days <= last)

    def summed(self, log: Log, rows: Flags, values: Floats | None = None) -> Floats:
        weights = None if values is None else np.nan_to_num(values[rows])
        return np.bincount(log.day[rows] - self.first, weights, len(self.full)).astype(float)


def without_echoes(log: Log) -> Log:
    """A tracker may send one session again each time that it syncs. Two of one length in a day may both be real."""
    rows = np.flatnonzero(~log.is_food & (log.figures[EXERCISE] > 0))
    rows = rows[np.argsort(log.figures[ENERGY][rows])]
    sessions = np.column_stack([log.day[rows], log.item[rows], log.figures[EXERCISE][rows]])
    _, firsts, which, counts = np.unique(sessions, axis=0, return_index=True, return_inverse=True, return_counts=True)
    kept = np.ones(len(log.day), dtype=bool)
    kept[rows], kept[rows[firsts]] = counts[which] <= 2, True
    return log.where(kept)


def coverage(log: Log, today: date) -> Coverage:
    measured = [series[0][0].toordinal() for series in log.body.values() if series]
    first = min([int(log.day.min(initial=today.toordinal())), *measured])
    day, length = log.day - first, today.toordinal() - first + 1
    has_name = np.array([bool(each) for each in log.items], dtype=bool)[log.item]

    def summed(rows: Flags) -> Floats:
        return np.bincount(day[rows], np.nan_to_num(log.figures[ENERGY][rows]), length).astype(float)

    def count(rows: Flags) -> Ints:
        return np.bincount(day[rows], minlength=length)

    kcal, entries = summed(log.is_food), count(log.is_food)
    meals = np.sum([count(log.is_food & (log.meal == meal)) > 0 for meal in range(len(MEALS))], axis=0)
    full = _full(kcal, meals, entries)
    named = full & (summed(log.is_food & has_name) >= MOSTLY * kcal)
    exercise, silent = _exercise(entries > 0, count(~log.is_food & has_name) > 0, count(~log.is_food & ~has_name) > 0)
    return Coverage(first, kcal, full, named, exercise, silent)


def _full(kcal: Floats, meals: Ints, entries: Ints) -> Flags:
    """A light day with all its usual meals is a light day. With some of them missing, it is a part of one."""
    logged = kcal > 0
    if not logged.any():
        return logged
    usual = np.quantile(kcal[logged], USUAL_QUANTILE)
    thin = entries < FEW_ENTRIES * np.quantile(entries[logged], USUAL_QUANTILE)
    if meals.any():
        thin = np.where(meals > 0, meals < np.quantile(meals[meals > 0], USUAL_QUANTILE, method="lower"), thin)
    full: Flags = (kcal >= TOKEN_DAY * usual) & ~(thin & (kcal < LIGHT_DAY * usual))
    return full


def _exercise(ate: Flags, trained: Flags, adjusted: Flags) -> tuple[Flags, Flags]:
    """A tracker's daily adjustments take the place of some entries, so days with and without them are not compared."""
    if not trained.any():
        return trained, trained
    watched = ate | (~_near(ate) & _near(trained))
    tracked = np.convolve(adjusted, np.ones(NEARBY_DAYS))[: len(adjusted)] > 0
    watched &= tracked == tracked[np.flatnonzero(watched | trained)[-1]]
    gap = np.cumsum(trained)
    lengths = np.bincount(gap, watched & ~trained)
    lapsed = ~trained & (lengths[gap] >= max(SILENT_DAYS, SILENT_GAPS * float(np.median(lengths) + 1)))
    return watched & ~lapsed, watched & lapsed & (gap == gap[-1])


def _near(days: Flags) -> Flags:
    return np.convolve(days, np.ones(2 * NEARBY_DAYS + 1))[NEARBY_DAYS:-NEARBY_DAYS] > 0
