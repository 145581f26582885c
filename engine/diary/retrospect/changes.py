"""What differs between the present self and an earlier one, beyond ordinary variation."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.diary.days import WEEK
from engine.diary.goals import EXERCISE
from engine.diary.retrospect.diary import Diary, Topic
from engine.diary.retrospect.keys import Key
from engine.diary.retrospect.log import MEALS, Flags, Floats
from engine.diary.retrospect.results import Action, Change, Habit, Kind, Subject
from engine.diary.retrospect.selves import Selves
from engine.diary.retrospect.settings import WEEKEND, WORKDAYS, setting, weekdays
from engine.diary.retrospect.shifts import FEWEST_DAYS, shifts
from engine.health.targets import ENERGY

# The prior odds of a change in each family, which its members share. They and ENOUGH were set on simulated diaries.
ODDS: dict[Subject, float] = {"food": 0.3, "exercise": 0.09, "meal": 0.01}
FEWEST: dict[Subject, int] = {"food": 15, "exercise": 3, "meal": 15}  # members
ENOUGH = 0.05
LARGE, LEAST = 0.05, 0.015  # of the week's total
MOST_TESTED = 150
RARELY = 0.15  # of how often it is had in the other period


class Lever(NamedTuple):
    """A measure that advice can move, and the way in which it harms the goal."""

    measure: str
    harm: int  # 1 if more of it does, and -1 if less


class Comparison(NamedTuple):
    then: Flags
    now: Flags
    changes: list[Change]


def weekly_total(diary: Diary, measure: str, days: Flags) -> float:
    amounts, known = diary.totals(measure)
    return WEEK * float(amounts[known & days].mean()) if (known & days).any() else 0


def compare(diary: Diary, selves: Selves, levers: Sequence[Lever], *, by_meal: bool) -> Comparison:
    diary = diary.during(selves.days)
    found = [_shifted(diary, selves, lever.measure, by_meal=by_meal) for lever in levers]
    support = sum((when for _, when in found), start=1e-9 * selves.prior)
    then, now = selves.split(selves.splits[support.argmax()])
    changes = [
        _change(diary, topic, lever.measure, then, now)
        for lever, (topics, _) in zip(levers, found, strict=True)
        for topic, sign in topics.items()
        if _holds(diary, topic, lever.measure, sign, then, now)
    ]
    return Comparison(then, now, changes)


def _series(diary: Diary, measure: str, *, by_meal: bool) -> Iterator[tuple[Topic, Flags]]:
    items = diary.repeated(measure)[:MOST_TESTED]
    yield from ((each, diary.seen(each, measure)) for each in items if each.subject == "exercise" or not by_meal)
    for meal in (Topic("meal", each) for each in (*MEALS, "") if by_meal and measure != EXERCISE):
        seen = diary.seen(meal, measure)
        yield from ((meal, days) for days in (seen, *(seen & weekdays(diary, part) for part in (WORKDAYS, WEEKEND))))


def _shifted(diary: Diary, selves: Selves, measure: str, *, by_meal: bool) -> tuple[dict[Topic, float], Floats]:
    """The topics that surely shifted, each with its sign, and how much they speak for each split."""
    series, total = list(_series(diary, measure, by_meal=by_meal)), weekly_total(diary, measure, selves.days)
    if not series or not total:
        return {}, np.zeros(len(selves.splits))
    amounts = np.column_stack([diary.amounts(topic, measure)[selves.days] for topic, _ in series])
    seen = np.column_stack([days[selves.days] for _, days in series])
    rows = np.searchsorted(np.flatnonzero(selves.days), selves.splits)
    subjects = [topic.subject for topic, _ in series]
    net = np.array([-1 if each == "exercise" else 1 for each in subjects]) * (measure == ENERGY)
    odds = np.log([ODDS[each] / max(subjects.count(each), FEWEST[each]) for each in subjects])

    def support(effects: Floats) -> Floats:
        return odds + selves.bends.support(net * effects)

    chances, effects = shifts(amounts, seen, rows, selves.prior, support, large=LARGE * total)
    sure = np.flatnonzero(chances.sum(axis=0) >= ENOUGH)
    signs = np.sign((chances * effects).sum(axis=0))
    return {series[each][0]: signs[each] for each in sure}, (chances * np.abs(effects) / total)[:, sure].sum(axis=1)


def _holds(diary: Diary, topic: Topic, measure: str, sign: float, then: Flags, now: Flags) -> bool:
    """It shows between the very periods that are reported, and is enough to matter."""
    amounts, seen = diary.amounts(topic, measure), diary.seen(topic, measure)
    if min((seen & then).sum(), (seen & now).sum()) < FEWEST_DAYS:
        return False
    effect = WEEK * (amounts[seen & now].mean() - amounts[seen & then].mean())
    return bool(sign * effect >= LEAST * weekly_total(diary, measure, then | now))


def _change(diary: Diary, topic: Topic, measure: str, then: Flags, now: Flags) -> Change:
    """Its action is the one that would undo it."""
    before, after = diary.habit(topic, measure, then), diary.habit(topic, measure, now)
    kind, rise = _kind(topic, before, after), after.weekly - before.weekly
    action = "less" if rise > 0 else more_of(kind)
    return Change(
        str(Key(action, topic.subject, measure, topic.item)),
        action,
        kind,
        *topic,
        measure,
        -rise if topic.subject == "exercise" and measure == ENERGY else rise,
        before,
        after,
        setting(diary, topic, measure, then, now),
        diary.weeks(topic, measure, then | now),
        maybe_unlogged=topic.subject == "exercise" and bool(diary.covered.silent[now & diary.covered.exercise].any()),
    )


def more_of(kind: Kind) -> Action:
    return "longer" if kind == "length" else "harder" if kind == "intensity" else "more"


def _kind(topic: Topic, then: Habit, now: Habit) -> Kind:
    """The amount a week is times by size, and an exercise's size is length by intensity. The greatest names it."""
    if then.times_a_week <= RARELY * now.times_a_week or not then.weekly:
        return "formed"
    if now.times_a_week <= RARELY * then.times_a_week or not now.weekly:
        return "dropped"
    whole, often = np.log(now.weekly / then.weekly), np.log(now.times_a_week / then.times_a_week)
    factors: dict[Kind, float] = {"frequency": often}
    if topic.subject != "exercise":
        factors["portion"] = whole - often
    elif then.minutes and now.minutes:
        factors["length"] = np.log(now.minutes / then.minutes)
        factors["intensity"] = whole - often - factors["length"]
    else:
        factors["length"] = whole - often
    return max(factors, key=lambda kind: factors[kind] / whole)
