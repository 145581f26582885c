"""Which days make the earlier self and the present one. The day that parts them is left for the log to show."""

from typing import NamedTuple

import numpy as np

from engine.diary.retrospect.diary import Diary
from engine.diary.retrospect.log import Flags, Floats, Ints
from engine.diary.retrospect.scales import Bends, bends

PRESENT_DAYS, EARLIER_DAYS = 16 * 7, 26 * 7  # at most
FEWEST_EARLIER, FEWEST_PRESENT = 14, 10  # logged days
SETTLED_DAYS = 28  # a present that is shorter is less likely to be a new self
LAG_DAYS = 14  # between a change of habit and the turn that is found in the trend


class Selves(NamedTuple):
    days: Flags  # of both
    earlier: Flags  # those that may stand for the earlier self
    splits: Ints  # the days on which the present may have begun
    prior: Floats
    bends: Bends

    def split(self, first: int) -> tuple[Flags, Flags]:
        is_present = np.arange(len(self.days)) >= first
        return self.earlier & ~is_present, self.days & is_present

    def since(self, first: int) -> "Selves":
        """With a present that began no earlier, if there is room for that."""
        kept = self.splits >= min(first, self.splits[-1])
        turns = Bends(self.bends.size[kept], self.bends.error[kept])
        return self._replace(splits=self.splits[kept], prior=self.prior[kept] / self.prior[kept].sum(), bends=turns)


def selves(diary: Diary, logged: Flags, like: Flags, turn: int | None = None) -> Selves | None:
    """The earlier self is drawn from the latest days of `like`. `turn` is the day on which the trend changed."""
    days = np.arange(len(logged))
    if (logged & like).sum() < FEWEST_EARLIER:
        return None
    last = days[logged][-1]
    present = (days > last - PRESENT_DAYS) & (days <= last)
    known = days[logged & like]
    older = known[known <= last - SETTLED_DAYS][-EARLIER_DAYS:]
    older = older[older >= min(older[-1] - EARLIER_DAYS, older[-FEWEST_EARLIER:][0])] if len(older) else known
    earlier = like & (days >= older[0]) & (days <= known[-1])
    before, after = np.cumsum(logged & earlier) - (logged & earlier), np.cumsum((logged & present)[::-1])[::-1]
    splits = days[logged & present & (before >= FEWEST_EARLIER) & (after >= FEWEST_PRESENT)]
    if not len(splits):
        return None
    prior = np.minimum(1, (last + 1 - splits) / SETTLED_DAYS) ** 2
    prior /= prior.sum()
    found = Selves(earlier | present, earlier, splits, prior, bends(diary, earlier | present, splits))
    if turn is None:
        return found._replace(prior=prior * _leaning(splits, last - SETTLED_DAYS))
    near = np.exp(-(((splits - np.clip(turn, splits[0], splits[-1])) / LAG_DAYS) ** 2) / 2)
    return found._replace(prior=(prior + near / near.sum()) / 2)


def _leaning(splits: Ints, day: int) -> Floats:
    """Ever so slightly, so that a present in which nothing changed is the last few weeks."""
    return 1 - 1e-6 * np.abs(splits - day)
