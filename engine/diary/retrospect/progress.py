"""How a piece of advice has gone since it was taken up."""

from dataclasses import replace
from datetime import date
from typing import cast

import numpy as np

from engine.diary.days import WEEK
from engine.diary.goals import WEIGHT
from engine.diary.retrospect.diary import Diary, Topic
from engine.diary.retrospect.guidelines import daily
from engine.diary.retrospect.keys import GUIDELINE, read_key
from engine.diary.retrospect.log import Flags, Floats, Log
from engine.diary.retrospect.results import Habit, Progress, Subject
from engine.diary.retrospect.trend import FEWEST_DAYS
from engine.diary.retrospect.verdicts import body_trend

BEFORE_DAYS = 28  # that were logged
FEWEST_BEFORE, FEWEST_SINCE = 3, 5
SURE_Z, LEAST = 1.645, 0.1  # one thing is tested, which was named beforehand


def progress(log: Log, key: str, since: date, today: date) -> Progress:
    advice = read_key(key)
    diary, measure = Diary.on(today, log), advice.measure
    topic = Topic(cast(Subject, advice.subject), advice.item)
    if advice.subject == GUIDELINE:
        amounts, seen, _ = daily(diary, advice.item)
    else:
        amounts, seen = diary.amounts(topic, measure), diary.seen(topic, measure)
    begun = diary.covered.days >= since.toordinal() - diary.covered.first
    before, after = seen & ~begun, seen & begun
    before &= np.cumsum(before[::-1])[::-1] <= BEFORE_DAYS
    found = Progress("too soon", measure=measure, logged_days=int(after.sum()))
    if before.sum() < FEWEST_BEFORE or after.sum() < FEWEST_SINCE:
        return found
    if advice.subject == GUIDELINE:
        found = found._replace(before=_habit(amounts[before]), since=_habit(amounts[after]))
    else:
        weeks = diary.weeks(topic, measure, before | after)
        found = found._replace(
            before=diary.habit(topic, measure, before), since=diary.habit(topic, measure, after), weeks=weeks
        )
    moved = _moved(amounts[before], amounts[after]) * (-1 if advice.action in ("less", "swap") else 1)
    return found._replace(
        verdict="better" if moved > 0 else "worse" if moved else "same", kg_a_week=_kg_a_week(diary, begun)
    )


def _habit(amounts: Floats) -> Habit:
    return Habit(WEEK * float((amounts > 0).mean()), WEEK * float(amounts.mean()))


def _moved(before: Floats, after: Floats) -> int:
    rise = after.mean() - before.mean()
    error = np.concatenate([before, after]).std() * np.sqrt(1 / len(before) + 1 / len(after))
    return int(np.sign(rise)) if abs(rise) > max(SURE_Z * error, LEAST * before.mean()) else 0


def _kg_a_week(diary: Diary, begun: Flags) -> float | None:
    """From the weights since then alone, so that the trend before does not speak for them."""
    first = diary.covered.date(int(begun.argmax()))
    log = replace(diary.log, body={WEIGHT: [each for each in diary.log.body[WEIGHT] if each[0] >= first]})
    _, rate = body_trend(Diary(log, diary.covered), WEIGHT)
    return float(np.nanmean(rate)) if (~np.isnan(rate)).sum() >= FEWEST_DAYS else None
