"""The meal, days of the week or place in which a change is concentrated, if there is one."""

from collections.abc import Iterable
from typing import TypeVar

import numpy as np

from engine.diary.days import WEEK
from engine.diary.retrospect.diary import Diary, Topic
from engine.diary.retrospect.log import MEALS, Flags, Floats
from engine.diary.retrospect.results import Setting

T = TypeVar("T")

MOST, FEWEST_TIMES = 0.75, 3
SURE_Z = 2.7  # one-sided, 3% over the nine sets of days
WORKDAYS, WEEKEND = (0, 1, 2, 3, 4), (5, 6)
DAY_SETS = (*((day,) for day in range(WEEK)), WEEKEND, WORKDAYS)


def weekdays(diary: Diary, days: tuple[int, ...]) -> Flags:
    return np.isin((diary.covered.first + diary.covered.days - 1) % WEEK, days)


def setting(diary: Diary, topic: Topic, measure: str, then: Flags, now: Flags) -> Setting:
    seen, log, rows = diary.seen(topic, measure), diary.log, diary.rows(topic)
    then, now, amounts = then & seen, now & seen, diary.amounts(topic, measure)
    whole = amounts[now].mean() - amounts[then].mean()

    def holding(names: Iterable[tuple[T, Flags]]) -> T | None:
        for name, kept in names:
            part = diary.covered.summed(log, rows & kept, log.figure(measure))
            is_repeated = np.count_nonzero(part[now | then]) >= FEWEST_TIMES
            if is_repeated and (part[now].mean() - part[then].mean()) / whole >= MOST:
                return name
        return None

    on = (days for days in DAY_SETS if _stands_out(amounts * np.sign(whole), weekdays(diary, days), then, now))
    return Setting(
        meal=holding((meal, log.meal == code) for code, meal in enumerate(MEALS) if topic.subject == "food"),
        weekdays=next(on, ()),
        place=holding((log.places[code], log.place == code) for code in np.unique(log.place[rows]) if code),
    )


def _stands_out(amounts: Floats, chosen: Flags, then: Flags, now: Flags) -> bool:
    """Most of the rise is on those days, and it is surely steeper there than on the others."""
    cells = [amounts[period & days] for days in (chosen, ~chosen) for period in (now, then)]
    if min(map(len, cells)) < FEWEST_TIMES:
        return False
    inside, outside = cells[0].mean() - cells[1].mean(), cells[2].mean() - cells[3].mean()
    share = chosen.mean()
    error = np.sqrt(sum(amounts[p].var() * (1 / (p & chosen).sum() + 1 / (p & ~chosen).sum()) for p in (then, now)))
    is_most = share * inside >= max(MOST, (1 + share) / 2) * (share * inside + (1 - share) * outside)
    return bool(is_most and inside - outside > SURE_Z * error)
