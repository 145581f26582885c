"""Periods of success and failure: each aim is judged on its trend, day by day, and the verdicts are combined."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import get_args

import numpy as np

from engine.diary.goals import BODY_MEASURES, Aim, Goal
from engine.diary.retrospect.diary import Diary
from engine.diary.retrospect.log import WEIGHT, Flags, Floats, Ints
from engine.diary.retrospect.results import Period, Verdict
from engine.diary.retrospect.trend import WEEK, Stretch, levels, slopes

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
SUCCESS, FAILURE, TOO_FAST, UNKNOWN = range(len(VERDICTS))

MOVING = 0.001  # of the body's figure in a week
WATER, WATER_DAYS = 0.025, 21  # a move that is smaller and shorter than this may be glycogen and its water
FASTEST_KG, FASTEST_SHARE = 1, 0.01  # in a week, whichever is more
VERY_LITTLE = 0.8  # of the energy floor: diaries understate what is eaten
STILL_HOLDS_DAYS = 21  # after the last reading
USUAL_DAYS = 56
CLEARLY, ROUGHLY = 0.05, 0.1  # of the usual amount: to have moved it, and to have kept it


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
            met[aim] = _body_verdicts(aim, level, daily[aim.measure], _set_on(diary, goal))
        else:
            amounts, known = diary.totals(aim.measure)
            daily[aim.measure] = np.where(known, amounts, np.nan)
            usual[aim] = _usual(daily[aim.measure], _set_on(diary, goal))
            met[aim] = _daily_verdicts(aim, daily[aim.measure], usual[aim])
    verdicts = _combined(np.array(list(met.values())), either=goal.either)
    verdicts[_too_fast(diary, *bodies[WEIGHT], floor_kcal)] = TOO_FAST
    return Course(diary, _lasting(verdicts), {key: level for key, (level, _) in bodies.items()}, daily, met, usual)


def body_trend(diary: Diary, measure: str) -> tuple[Floats, Floats]:
    """Its smoothed level, and its rate a week without what may be water."""
    level, rate = np.full((2, len(diary.covered.full)), np.nan)
    for run in slopes(*diary.readings(measure)):
        for stretch, a_week in zip(run, _rates(run), strict=True):
            first, last = stretch.first, stretch.last
            level[first : last + STILL_HOLDS_DAYS], rate[first : last + STILL_HOLDS_DAYS] = stretch.end, a_week
            level[first : last + 1] = np.linspace(stretch.start, stretch.end, last - first + 1)
    return level, rate


def _rates(run: Sequence[Stretch]) -> Iterator[float]:
    """A stretch that may be water goes with the next one that is not, or else with the last."""
    solid = [
        each for each in run if each.last - each.first > WATER_DAYS or abs(each.end - each.start) > WATER * each.start
    ] or [run[0]._replace(last=run[-1].last, end=run[-1].end)]
    for stretch in run:
        yield next((each for each in solid if each.last >= stretch.last), solid[-1]).a_week


def _body_verdicts(aim: Aim, level: Floats, rate: Floats, set_on: int | None) -> Ints:
    if aim.way == "keep":
        return _verdicts(np.abs(rate) <= MOVING * level, level)
    sign, known = 1 if aim.way == "raise" else -1, np.flatnonzero(~np.isnan(level))
    target = aim.to or np.nan
    if aim.by_share and not aim.to and len(known):
        target = level[known[np.abs(known - (set_on or 0)).argmin()]] * (1 + sign * aim.by_share)
    has_arrived = (sign * (level - target) >= 0) & (sign * rate >= -MOVING * level)
    return _verdicts((sign * rate > MOVING * level) | has_arrived, level)


def _daily_verdicts(aim: Aim, amounts: Floats, usual: float) -> Ints:
    days, level = np.flatnonzero(~np.isnan(amounts)), np.full(len(amounts), np.nan)
    for stretch in levels(days, amounts[days]):
        level[stretch.first : stretch.last + STILL_HOLDS_DAYS] = stretch.end
    if aim.way == "keep":
        return _verdicts(np.abs(level - (aim.to or usual)) <= ROUGHLY * (aim.to or usual), level)
    sign = 1 if aim.way == "raise" else -1
    target = usual * (1 + sign * (aim.by_share or CLEARLY)) if aim.to is None else aim.to
    return _verdicts(sign * (level - target) >= 0, level)


def _verdicts(is_met: Flags, level: Floats) -> Ints:
    return np.where(np.isnan(level), UNKNOWN, np.where(is_met, SUCCESS, FAILURE))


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


def _too_fast(diary: Diary, kg: Floats, rate: Floats, floor_kcal: float) -> Flags:
    """A log of very little food, in someone whose weight is known not to fall, is taken to be incomplete."""
    days, starved = np.flatnonzero(diary.covered.full), np.zeros(len(kg), dtype=bool)
    for stretch in levels(days, diary.covered.kcal[days]):
        starved[stretch.first : stretch.last + 1] = stretch.end < VERY_LITTLE * floor_kcal
    too_fast: Flags = (-rate > np.maximum(FASTEST_KG, FASTEST_SHARE * kg)) | (starved & (rate < -MOVING * kg))
    return too_fast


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
