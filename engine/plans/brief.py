"""All that is asked of a plan, beyond the standing requirements of those who eat it."""

from datetime import date, timedelta
from typing import Literal

from pydantic import Field

from engine.asks import Ask
from engine.datafiles import Record
from engine.requirements import Requirement

MOST_DAYS = 28

Mealtime = Literal["breakfast", "lunch", "dinner", "snack"]
Weather = Literal["hot", "cold"]


class When(Record):
    """Some of a plan's meals. What is left empty holds for all."""

    days: tuple[date, ...] = ()
    weekdays: tuple[int, ...] = ()  # Monday is 0
    mealtimes: tuple[Mealtime, ...] = ()

    def holds(self, day: date, mealtime: Mealtime) -> bool:
        told = ((day, self.days), (day.weekday(), self.weekdays), (mealtime, self.mealtimes))
        return all(value in among for value, among in told if among)


class Rule(Record):
    """As in "quick on weekdays", "soup on Mondays" and "no meat at lunch"."""

    when: When = When()
    requirement: Requirement
    once: bool = False  # one meal of each such day meets it, and not every meal


class Quota(Record):
    """As in "fish twice": so many main meals of each week, or of a shorter plan."""

    ask: Ask
    least: int = 0
    most: int | None = None


class Pin(Record):
    day: date
    mealtime: Mealtime
    recipe: str


class Batch(Record):
    """One dish, cooked on one day and eaten again later."""

    cooked: When
    again: tuple[When, ...]
    portions: int | None = None  # in all, if that was said


class HeadCount(Record):
    """As in "six of us on Saturday"."""

    when: When
    people: int


class Seating(Record):
    """One meal of a group, as its room has it."""

    day: date
    mealtime: Mealtime
    people: int  # with none, there is no meal
    cook: str | None = None


class Eaten(Record):
    """What the diary had for a day of the plan, when the plan was made."""

    day: date
    mealtimes: tuple[Mealtime, ...]  # that are over
    scale: float = 1  # of the usual size of the day's other meals
    room: tuple[tuple[str, float], ...] = ()  # what they may hold of each nutrient that has a medical limit


class Brief(Record):
    start: date
    days: int = Field(7, ge=1, le=MOST_DAYS)
    mealtimes: tuple[Mealtime, ...] = ("breakfast", "lunch", "dinner", "snack")
    skips_breakfast: bool = False  # so lunch, dinner and any snack are the whole day between them
    people: int = Field(1, ge=1)  # who are cooked for
    head_counts: tuple[HeadCount, ...] = ()  # where they are more or fewer; of two for one meal, the later holds
    seatings: tuple[Seating, ...] = ()  # a head count overrules one
    unplanned: tuple[When, ...] = ()  # meals that a group has yet to settle
    eaten: Eaten | None = None
    kcal: float | None = None  # for a day, in place of the person's own figure
    floors: tuple[tuple[str, float], ...] = ()  # likewise, for nutrients of which they set themselves a daily least
    budget: float | None = None  # for the whole plan and all its people
    rules: tuple[Rule, ...] = ()
    quotas: tuple[Quota, ...] = ()
    pins: tuple[Pin, ...] = ()
    batches: tuple[Batch, ...] = ()
    eating_out: tuple[When, ...] = ()
    may_repeat: tuple[Mealtime, ...] = ()
    weather: Weather | None = None
    southern: bool = False  # the hemisphere

    @property
    def dates(self) -> list[date]:
        return [self.start + timedelta(days=count) for count in range(self.days)]

    def people_at(self, day: date, mealtime: Mealtime) -> int:
        usual = (self.seating(day, mealtime) or self).people
        return next((each.people for each in reversed(self.head_counts) if each.when.holds(day, mealtime)), usual)

    def is_out(self, day: date, mealtime: Mealtime) -> bool:
        return any(each.holds(day, mealtime) for each in self.eating_out)

    def eaten_on(self, day: date) -> Eaten:
        return self.eaten if self.eaten and self.eaten.day == day else Eaten(day=day, mealtimes=())

    def seating(self, day: date, mealtime: Mealtime) -> Seating | None:
        return next((each for each in self.seatings if each.day == day and each.mealtime == mealtime), None)

    def cook_at(self, day: date, mealtime: Mealtime) -> str | None:
        return seating.cook if (seating := self.seating(day, mealtime)) else None
