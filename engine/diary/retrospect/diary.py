"""A log read day by day: how often, and how much, of each food, exercise or meal."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.diary.days import MAIN_MEALS, WEEK
from engine.diary.goals import EXERCISE
from engine.diary.retrospect.coverage import MOSTLY, Coverage, coverage, without_echoes
from engine.diary.retrospect.log import GRAMS, MEALS, Flags, Floats, Ints, Log
from engine.diary.retrospect.results import Habit, Pattern, Subject, Week
from engine.health.targets import ENERGY

TOP = 20  # the paper's N
FEWEST_DAYS_IN_A_WEEK = 3


class Topic(NamedTuple):
    subject: Subject
    item: str


@dataclass(frozen=True)
class Diary:
    log: Log
    covered: Coverage

    @classmethod
    def on(cls, today: date, log: Log) -> "Diary":
        log = without_echoes(log.until(today))
        return cls(log, coverage(log, today))

    @cached_property
    def day(self) -> Ints:
        """Of each entry, as a place in the coverage."""
        return self.log.day - self.covered.first

    def during(self, days: Flags) -> "Diary":
        return replace(self, log=self.log.where(days[self.day]))

    def readings(self, measure: str) -> tuple[Ints, Floats]:
        series = self.log.body[measure]
        days = np.array([day.toordinal() - self.covered.first for day, _ in series], dtype=int)
        return days, np.array([value for _, value in series], dtype=float)

    def rows(self, topic: Topic) -> Flags:
        log = self.log
        rows = ~log.is_food if topic.subject == "exercise" else log.is_food.copy()
        if topic.subject != "meal":
            rows &= log.item == (log.items.index(topic.item) if topic.item in log.items else -1)
        elif topic.item:
            rows &= log.meal == MEALS.index(topic.item)
        return rows

    def seen(self, topic: Topic, measure: str) -> Flags:
        """The days on which it would be in the log if it had happened. A main meal that is missing went unlogged."""
        if topic.subject != "meal":
            return self.covered.named if topic.subject == "food" else self.covered.exercise
        rows = self.rows(topic)
        kcal = self.covered.summed(self.log, rows, self.log.figures[ENERGY])
        known = self.covered.summed(self.log, rows & ~np.isnan(self.log.figure(measure)), self.log.figures[ENERGY])
        is_logged = kcal > 0 if topic.item in MAIN_MEALS else self._has_meals(topic)
        return self.covered.full & is_logged & (known >= MOSTLY * kcal)

    def amounts(self, topic: Topic, measure: str) -> Floats:
        """Where an entry of an item lacks the figure, the item's mean stands in."""
        rows, figures = self.rows(topic), self.log.figure(measure)
        is_unknown = np.isnan(figures)
        if topic.subject != "meal" and (rows & is_unknown).any() and (rows & ~is_unknown).any():
            figures = np.where(is_unknown, figures[rows & ~is_unknown].mean(), figures)
        return self.covered.summed(self.log, rows, figures)

    def totals(self, measure: str) -> tuple[Floats, Flags]:
        """So much each day, and the days for which that is known."""
        if measure == EXERCISE:
            return self.covered.summed(self.log, ~self.log.is_food, self.log.figures[EXERCISE]), self.covered.exercise
        return self.amounts(Topic("meal", ""), measure), self.seen(Topic("meal", ""), measure)

    def times(self, topic: Topic) -> Floats:
        """Two helpings at one meal are one time, however they were written down."""
        rows = self.rows(topic)
        meal = self.log.meal[rows] if topic.subject == "food" else 0
        sittings = np.unique(self.day[rows] * (len(MEALS) + 1) + meal)
        return np.bincount(sittings // (len(MEALS) + 1), minlength=len(self.covered.full)).astype(float)

    def habit(self, topic: Topic, measure: str, days: Flags) -> Habit:
        days = days & self.seen(topic, measure)
        rows, times = self.rows(topic) & days[self.day], self.times(topic)[days].sum()
        weeks = max(days.sum(), 1) / WEEK
        sizes = (_each_time(self.log.figures[key][rows], times) for key in (ENERGY, GRAMS, EXERCISE))
        return Habit(float(times / weeks), float(self.amounts(topic, measure)[days].sum() / weeks), *sizes)

    def weeks(self, topic: Topic, measure: str, days: Flags) -> tuple[Week, ...]:
        """The weeks that hold any of these days, counted back from the last of them."""
        seen, times, amounts = days & self.seen(topic, measure), self.times(topic), self.amounts(topic, measure)
        last = np.flatnonzero(days)[-1]
        weeks = []
        for first in np.unique(last - WEEK + 1 - (last - np.flatnonzero(days)) // WEEK * WEEK):
            known = max(first, 0) + np.flatnonzero(seen[max(first, 0) : first + WEEK])
            is_known = len(known) >= FEWEST_DAYS_IN_A_WEEK
            figures = (WEEK * float(each[known].mean()) if is_known else None for each in (times, amounts))
            weeks.append(Week(self.covered.date(first), *figures))
        return tuple(weeks)

    def repeated(self, measure: str) -> list[Topic]:
        """The items had on more than one day, those that bring the most of the measure first."""
        log, length = self.log, len(self.covered.full)
        rows = np.where(log.is_food, self.covered.named[self.day], self.covered.exercise[self.day])
        rows &= (log.figure(measure) > 0) & (measure == ENERGY or log.is_food != (measure == EXERCISE))
        codes = 2 * log.item[rows] + log.is_food[rows]
        days = np.bincount(np.unique(codes * length + self.day[rows]) // length)
        totals = np.bincount(codes, log.figure(measure)[rows]).round(6)
        ranked = [code for code in np.argsort(-totals, kind="stable") if days[code] > 1 and log.items[code // 2]]
        return [Topic("food" if code % 2 else "exercise", log.items[code // 2]) for code in ranked]

    def patterns(self, measure: str, days: Flags) -> tuple[Pattern, ...]:
        part = self.during(days)
        return tuple(Pattern(*topic, part.habit(topic, measure, days)) for topic in part.repeated(measure)[:TOP])

    def _has_meals(self, topic: Topic) -> Flags:
        """A day that is not divided into meals says nothing of snacks."""
        return self.covered.summed(self.log, self.log.is_food & (not topic.item or self.log.meal < len(MEALS))) > 0


def _each_time(values: Floats, times: float) -> float | None:
    known = values[~np.isnan(values)]
    return float(known.mean() * len(values) / times) if len(known) else None
