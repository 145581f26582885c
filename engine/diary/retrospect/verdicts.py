"""Whether one aim was being met on each day, by its trend."""

from collections.abc import Iterator, Sequence
from typing import get_args

import numpy as np

from engine.diary.goals import Aim
from engine.diary.retrospect.diary import Diary
from engine.diary.retrospect.log import Flags, Floats, Ints
from engine.diary.retrospect.results import Verdict
from engine.diary.retrospect.trend import Stretch, levels, slopes

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
SUCCESS, FAILURE, TOO_FAST, UNKNOWN = range(len(VERDICTS))

MOVING = 0.001  # of the body's figure in a week
WATER, WATER_DAYS = 0.025, 21  # a move that is smaller and shorter than this may be glycogen and its water
FASTEST_KG, FASTEST_SHARE = 1, 0.01  # in a week, whichever is more
VERY_LITTLE = 0.8  # of the energy floor: diaries understate what is eaten
STILL_HOLDS_DAYS = 21  # after the last reading
CLEARLY, ROUGHLY = 0.05, 0.1  # of the usual amount: to have moved it, and to have kept it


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
    whole = run[0]._replace(last=run[-1].last, end=run[-1].end)
    solid = [*filter(_is_solid, run)] or [*filter(_is_solid, [whole])]
    for stretch in run:
        yield next((each for each in solid if each.last >= stretch.last), solid[-1]).a_week if solid else np.nan


def _is_solid(stretch: Stretch) -> bool:
    return stretch.last - stretch.first > WATER_DAYS or abs(stretch.end - stretch.start) > WATER * stretch.start


def body_verdicts(aim: Aim, level: Floats, rate: Floats, set_on: int | None) -> Ints:
    if aim.way == "keep":
        return _verdicts(np.abs(rate) <= MOVING * level, rate)
    sign, known = 1 if aim.way == "raise" else -1, np.flatnonzero(~np.isnan(level))
    target = aim.to or np.nan
    if aim.by_share and not aim.to and len(known):
        target = level[known[np.abs(known - (set_on or 0)).argmin()]] * (1 + sign * aim.by_share)
    has_arrived = (sign * (level - target) >= 0) & (sign * rate >= -MOVING * level)
    return _verdicts((sign * rate > MOVING * level) | has_arrived, rate)


def daily_verdicts(aim: Aim, amounts: Floats, usual: float) -> Ints:
    days, level = np.flatnonzero(~np.isnan(amounts)), np.full(len(amounts), np.nan)
    for stretch in levels(days, amounts[days]):
        level[stretch.first : stretch.last + STILL_HOLDS_DAYS] = stretch.end
    if aim.way == "keep":
        return _verdicts(np.abs(level - (aim.to or usual)) <= ROUGHLY * (aim.to or usual), level)
    sign = 1 if aim.way == "raise" else -1
    target = usual * (1 + sign * (aim.by_share or CLEARLY)) if aim.to is None else aim.to
    return _verdicts(sign * (level - target) >= 0, level)


def _verdicts(is_met: Flags, trend: Floats) -> Ints:
    return np.where(np.isnan(trend), UNKNOWN, np.where(is_met, SUCCESS, FAILURE))


def too_fast(diary: Diary, kg: Floats, rate: Floats, floor_kcal: float) -> Flags:
    """A log of very little food, in someone whose weight is known not to fall, is taken to be incomplete."""
    days, starved = np.flatnonzero(diary.covered.full), np.zeros(len(kg), dtype=bool)
    for stretch in levels(days, diary.covered.kcal[days]):
        starved[stretch.first : stretch.last + 1] = stretch.end < VERY_LITTLE * floor_kcal
    is_so: Flags = (-rate > np.maximum(FASTEST_KG, FASTEST_SHARE * kg)) | (starved & (rate < -MOVING * kg))
    return is_so
