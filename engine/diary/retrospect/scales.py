"""What the scales say of a change in the log: one that is real bends the weight's trend by about its own energy."""

from typing import NamedTuple

import numpy as np

from engine.diary.days import WEEK
from engine.diary.goals import WEIGHT
from engine.diary.retrospect.diary import Diary
from engine.diary.retrospect.log import Flags, Floats, Ints
from engine.diary.retrospect.trend import plausible, weekly

KCAL_PER_KG = 7700  # Wishnofsky 1958, which holds well enough over a few weeks
OTHER_CAUSES_KG = 0.07  # a week: how far a trend bends for reasons that no log shows
LINGERING = 2  # by which water that stays for weeks widens the variance
FEWEST_WEEKS = 8
DEGREES = 4  # of Student's t, whose tails keep a great bend from vouching for every small change


class Bends(NamedTuple):
    """For each day on which the present may have begun, in kilograms a week."""

    size: Floats
    error: Floats

    def support(self, net_kcal: Floats) -> Floats:
        """The log of the likelihood ratio, for effects in a week by day and series."""
        size, error = self.size[:, None], self.error[:, None]
        without, given = (np.log1p((each / error) ** 2 / DEGREES) for each in (size, size - net_kcal / KCAL_PER_KG))
        ratio: Floats = (DEGREES + 1) / 2 * (without - given)
        return ratio


def bends(diary: Diary, within: Flags, splits: Ints) -> Bends:
    """By least squares on the weeks' means, with a hinge at each split. With too few weights, they say nothing."""
    days, kg = diary.readings(WEIGHT)
    days, kg = days[within[days]], kg[within[days]]
    if len(np.unique(days // WEEK)) < FEWEST_WEEKS or not (kept := plausible(days, kg)).any():
        return Bends(np.zeros(len(splits)), np.full(len(splits), np.inf))
    _, middles, means, _ = weekly(days[kept], kg[kept])
    runs = np.cumsum(np.diff(within, prepend=False) & within)[middles.astype(int)]  # each has a level of its own
    line = np.column_stack([middles - middles.mean(), runs[:, None] == np.unique(runs)])
    both = np.column_stack([means, np.maximum(middles[:, None] - splits, 0) / WEEK])
    both -= line @ np.linalg.lstsq(line, both)[0]
    left, hinges = both[:, 0], both[:, 1:]
    squares = np.maximum((hinges**2).sum(axis=0), 1e-9)
    size = left @ hinges / squares
    noise = np.maximum(left @ left - size**2 * squares, 1e-3) / max(len(means) - line.shape[1] - 1, 1)
    return Bends(size, np.sqrt(LINGERING * noise / squares + OTHER_CAUSES_KG**2))
