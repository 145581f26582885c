"""What a look back over a diary finds. An amount is in the unit that ends its measure's key."""

from collections.abc import Mapping
from datetime import date
from typing import Literal, NamedTuple

from engine.plans.brief import Mealtime

Verdict = Literal["success", "failure", "too fast", "unknown"]
Subject = Literal["food", "exercise", "meal"]
Kind = Literal["formed", "dropped", "substituted", "frequency", "portion", "length", "intensity"]
Action = Literal["less", "more", "swap", "longer", "harder"]
Outcome = Literal[
    "slipped",  # the goal was met and now is not; there is advice, unless it is ignored or `at_floor`
    "unexplained",  # likewise, but the log shows no change that can be advised on
    "on track",  # any advice is of a habit that has not yet shown in the trend
    "no earlier success",
    "no weights",  # or waists, if those are the aim: too few to judge the present by
    "too little history",  # so only the guidelines are left to go by
    "too fast",  # losing faster than is healthy, or on very little food; there is no advice
    "barred",  # the goal is to eat or weigh less, which the chart rules out; there is nothing else
]


class Habit(NamedTuple):
    """One item in one period. The sizes are of one time, and None where they were not logged."""

    times_a_week: float
    weekly: float  # of the measure; for exercise, the energy is what was spent
    kcal: float | None = None
    grams: float | None = None
    minutes: float | None = None


class Pattern(NamedTuple):
    subject: Subject
    item: str
    habit: Habit


class Period(NamedTuple):
    first: date
    last: date
    verdict: Verdict
    trends: Mapping[str, float]  # by the goal's measures that are known: a body's change a week, or else so much a day
    logged_days: int  # in full
    daily_kcal: float | None  # eaten on those days
    patterns: tuple[Pattern, ...] = ()  # the repeated items that bring the most of the first aim's measure


class Setting(NamedTuple):
    """Each is given only where the change is concentrated there."""

    meal: Mealtime | None = None
    weekdays: tuple[int, ...] = ()  # Monday is 0; one day, the weekend, or Monday to Friday
    place: str | None = None


class Week(NamedTuple):
    first: date
    times: float | None  # scaled to seven days; None if too little of the week was logged
    amount: float | None  # of the measure, likewise


class Change(NamedTuple):
    key: str  # the same whenever this advice is given again
    action: Action  # that would undo it; for one that helped, what the person did
    kind: Kind
    subject: Subject
    item: str  # a meal's name if the subject is a meal, and empty for whole days
    measure: str  # energy_kcal for a goal on the body
    effect: float  # on the measure in a week, now against then; energy is net, so less exercise is positive
    then: Habit
    now: Habit
    setting: Setting = Setting()
    weeks: tuple[Week, ...] = ()
    replaced: Pattern | None = None  # in a substitution, what `item` took the place of, as it was then
    replaced_now: Habit | None = None
    maybe_unlogged: bool = False  # no exercise of any kind is in the log now, so it may only have gone unrecorded


class Gap(NamedTuple):
    """Where the last weeks fall short of a guideline."""

    key: str
    action: Literal["less", "more"]
    topic: str  # a nutrient's key, or "alcohol", "sugary drinks", "fruit and vegetables" or "activity"
    amount: float
    target: float
    unit: str
    per: Literal["day", "week"]
    source: str  # empty for the person's own targets
    items: tuple[str, ...] = ()  # that bring the most of it, if there is too much


class Review(NamedTuple):
    outcome: Outcome
    periods: tuple[Period, ...] = ()  # of the whole diary, the oldest first; only the latest eight have patterns
    then: Period | None = None  # the earlier self, and the present one, that the changes are between
    now: Period | None = None  # it ends with the diary, which may be long before today
    advice: tuple[Change, ...] = ()  # the greatest effect first
    helped: tuple[Change, ...] = ()
    totals_only: bool = False  # the foods have no names, which is why the advice is by meal and weekday
    at_floor: bool = False  # advice to eat less was held back, as it would take the day's energy under the floor
    trend: tuple[tuple[date, float], ...] = ()  # the smoothed weight, or waist, on the days it was measured

    @property
    def patterns(self) -> tuple[Pattern, ...]:
        return self.now.patterns if self.now else ()


class Progress(NamedTuple):
    """How a piece of advice has gone since it was taken up."""

    verdict: Literal["too soon", "better", "same", "worse"]
    before: Habit | None = None
    since: Habit | None = None
    measure: str = ""
    logged_days: int = 0  # since
    kg_a_week: float | None = None  # since
    weeks: tuple[Week, ...] = ()
