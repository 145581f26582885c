"""The meals that a brief calls for, and each one's share of its day."""

from collections.abc import Collection, Iterator
from datetime import date
from typing import NamedTuple

from engine.plans.brief import Batch, Brief, Mealtime, When
from engine.plans.customs import Course, customs

WEEK = 7
SATURDAY = 5
FULL_DAY = frozenset({"breakfast", "lunch", "dinner"})


class Sitting(NamedTuple):
    day: date
    mealtime: Mealtime

    @property
    def weekend(self) -> bool:
        return self.day.weekday() >= SATURDAY

    @property
    def course(self) -> Course:
        """Of its first dish."""
        return "snack" if self.mealtime == "snack" else "main"

    @property
    def when(self) -> When:
        return When(days=(self.day,), mealtimes=(self.mealtime,))


class Cooking(NamedTuple):
    """One pot of a batch."""

    batch: Batch
    sittings: tuple[Sitting, ...]  # it is cooked for the first

    @property
    def stale(self) -> list[Sitting]:
        return [each for each in self.sittings if (each.day - self.sittings[0].day).days > customs().keeps_days]


class Timetable:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        habits = customs().mealtimes
        named = {(pin.day, pin.mealtime) for pin in brief.pins}
        off, eaten = [*brief.eating_out, *brief.unplanned], brief.eaten
        off += [When(days=(eaten.day,), mealtimes=eaten.mealtimes)] if eaten and eaten.mealtimes else []
        self.sittings = [
            Sitting(day, mealtime)
            for day in brief.dates
            for mealtime in habits
            if (day, mealtime) in named
            or (
                mealtime in brief.mealtimes
                and brief.people_at(day, mealtime)
                and not any(e.holds(day, mealtime) for e in off)
            )
        ]
        self.days = {day: [each for each in self.sittings if each.day == day] for day in brief.dates}
        self.weeks = [brief.dates[first : first + WEEK] for first in range(0, brief.days, WEEK)]
        self.mains = [each for each in self.sittings if each.mealtime in ("lunch", "dinner")] or self.sittings
        scales = {day: brief.eaten_on(day).scale / self._whole(day) for day in self.days}
        self.shares = {each: habits[each.mealtime].share * scales[each.day] for each in self.sittings}
        self.cookings = list(self._cookings())
        self.pots = {sitting: each for each in self.cookings for sitting in each.sittings}

    def share(self, days: Collection[date]) -> float:
        """How many whole days' food these days' meals are."""
        return round(sum(self.shares[each] for each in self.during(days)), 9)

    def during(self, days: Collection[date]) -> list[Sitting]:
        return [each for day in days for each in self.days[day]]

    def fed_with(self, sitting: Sitting) -> tuple[Sitting, ...]:
        """The meals that share its main dish, with itself, in the order of eating."""
        return self.pots[sitting].sittings if sitting in self.pots else (sitting,)

    def without_leftovers(self, cut: Collection[Sitting]) -> Brief:
        """The brief, with these meals cooked afresh."""
        touched = {each.batch for each in self.cookings if any(later in cut for later in each.sittings[1:])}
        batches = [batch for batch in self.brief.batches if batch not in touched]
        for batch, (first, *later) in self.cookings:
            if batch in touched and (again := tuple(each.when for each in later if each not in cut)):
                batches.append(Batch(cooked=first.when, again=again, portions=batch.portions))
        return self.brief.model_copy(update={"batches": tuple(batches)})

    def _whole(self, day: date) -> float:
        planned = {*self.brief.mealtimes, *(each.mealtime for each in self.days[day])}
        needed = FULL_DAY - {"breakfast"} if self.brief.skips_breakfast else FULL_DAY
        return sum(customs().mealtimes[each].share for each in planned) if planned >= needed else 1

    def _cookings(self) -> Iterator[Cooking]:
        """Where no mealtime is said, it is cooked for the day's last main meal and eaten again at that time."""
        taken: set[Sitting] = set()
        for batch in self.brief.batches:
            among = self.sittings if batch.cooked.mealtimes else self.mains
            firsts = list({each.day: each for each in among if batch.cooked.holds(*each)}.values())
            places = [*map(self.sittings.index, firsts), len(self.sittings)]
            for first, start, stop in zip(firsts, places, places[1:], strict=False):
                later = [
                    each
                    for each in self.sittings[start + 1 : stop]
                    if each not in taken
                    and any(when.holds(*each) and (when.mealtimes or each[1] == first[1]) for when in batch.again)
                ]
                if first not in taken:
                    taken.update([first, *later])
                    yield Cooking(batch, (first, *later))
