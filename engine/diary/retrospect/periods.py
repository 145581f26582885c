"""Periods of success and failure: each aim is judged on its trend, day by day, and the verdicts are combined."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from engine.diary.days import WEEK
from engine.diary.goals import BODY_MEASURES, EXERCISE, WEIGHT, Aim, Goal
from engine.diary.retrospect.diary import Diary
from engine.diary.retrospect.log import Flags, Floats, Ints
from engine.diary.retrospect.results import Period
from engine.diary.retrospect.verdicts import (
    FAILURE,
    MOVING,
    SUCCESS,
    TOO_FAST,
    UNKNOWN,
    VERDICTS,
    body_trend,
    body_verdicts,
    daily_verdicts,
    too_fast,
)
from engine.food.measures import MEASURES

USUAL_DAYS = 56


@dataclass(frozen=True)
class Course:
    """How a goal went. Each array has a value for every day, which is NaN where a trend is not known."""

    diary: Diary
    verdicts: Ints
    smoothed: Mapping[str, Floats]  # of the body's measures
    daily: Mapping[str, Floats]  # by the goal's measures: a body's rate a week, or the day's own amount
    met: Mapping[Aim, Ints]
    usual: Mapping[Aim, float]  # of the aims that are not the body's

    def spans(self) -> list[tuple[int, int]]:
        return [(first, after - 1) for first, after in _runs(self.verdicts)]

    def better_than(self, day: int) -> Flags:
        """Days of success whose trend is not just the other side of the line from this day's."""
        better = self.verdicts == SUCCESS
        for aim in (each for each in self.met if each.measure in BODY_MEASURES and self.met[each][day] == FAILURE):
            rate = self.daily[aim.measure]
            better &= ~(np.abs(rate - rate[day]) < MOVING / 2 * self.smoothed[aim.measure][day])
        return np.asarray(better)

    def harm(self, aim: Aim, day: int) -> int:
        """1 if more of its measure harms the aim, and -1 if less. What is to be kept is harmed as it has strayed."""
        if aim.way != "keep":
            return 1 if aim.way == "lower" else -1
        if self.met[aim][day] != FAILURE:
            is_wanted = aim.measure == EXERCISE or (aim.measure in MEASURES and MEASURES[aim.measure].better == "more")
            return -1 if is_wanted else 1
        daily = self.daily[aim.measure][: day + 1]
        lately = daily[~np.isnan(daily)][-WEEK:].mean()
        return 1 if lately > ((aim.to or self.usual[aim]) if aim in self.usual else 0) else -1

    def period(self, days: Flags) -> Period:
        covered, places = self.diary.covered, np.flatnonzero(days)
        trends = {key: mean for key, values in self.daily.items() if (mean := _mean(values[days])) is not None}
        kcal = covered.kcal[days & covered.full]
        verdict = VERDICTS[np.bincount(self.verdicts[days]).argmax()]
        return Period(covered.date(places[0]), covered.date(places[-1]), verdict, trends, len(kcal), _mean(kcal))


def course(diary: Diary, goal: Goal, floor_kcal: float) -> Course:
    bodies = {measure: body_trend(diary, measure) for measure in BODY_MEASURES}
    daily, met, usual = {}, {}, {}
    for aim in goal.aims:
        if aim.measure in bodies:
            level, daily[aim.measure] = bodies[aim.measure]
            met[aim] = body_verdicts(aim, level, daily[aim.measure], _set_on(diary, goal))
        else:
            amounts, known = diary.totals(aim.measure)
            daily[aim.measure] = np.where(known, amounts, np.nan)
            usual[aim] = _usual(daily[aim.measure], _set_on(diary, goal))
            met[aim] = daily_verdicts(aim, daily[aim.measure], usual[aim])
    verdicts = _combined(np.array(list(met.values())), either=goal.either)
    verdicts[too_fast(diary, *bodies[WEIGHT], floor_kcal)] = TOO_FAST
    return Course(diary, _lasting(verdicts), {key: level for key, (level, _) in bodies.items()}, daily, met, usual)


def _set_on(diary: Diary, goal: Goal) -> int | None:
    return goal.since.toordinal() - diary.covered.first if goal.since else None


def _usual(amounts: Floats, set_on: int | None) -> float:
    """In the logged weeks before the goal was set; failing those, in the first ones."""
    days = np.flatnonzero(~np.isnan(amounts))
    if set_on is not None:
        days = days[: max(int(np.searchsorted(days, set_on)), WEEK)][-USUAL_DAYS:]
    return _mean(amounts[days]) or 0


def _combined(verdicts: Ints, *, either: bool) -> Ints:
    deciding, other = (SUCCESS, FAILURE) if either else (FAILURE, SUCCESS)
    return np.select([(verdicts == deciding).any(axis=0), (verdicts == other).all(axis=0)], [deciding, other], UNKNOWN)


def _lasting(verdicts: Ints) -> Ints:
    """Less than a week goes with the period before it, or at the start with the one after."""
    for first, after in _runs(verdicts):
        if after - first < WEEK and first:
            verdicts[first:after] = verdicts[first - 1]
    if len(runs := _runs(verdicts)) > 1 and runs[0][1] < WEEK:
        verdicts[: runs[0][1]] = verdicts[runs[0][1]]
    return verdicts


def _runs(values: Ints) -> list[tuple[int, int]]:
    return list(pairwise([0, *(np.flatnonzero(np.diff(values)) + 1).tolist(), len(values)]))


def _mean(values: Floats) -> float | None:
    known = values[~np.isnan(values)]
    return float(known.mean()) if len(known) else None
