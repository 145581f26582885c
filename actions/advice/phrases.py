"""Aims, amounts and times in words, and in the units that the person uses."""

import calendar
from datetime import date, datetime

from actions.health import phrases as health
from actions.wording import WORDING, listed, words
from engine.diary.days import WEEK
from engine.diary.goals import BODY_MEASURES, EXERCISE, WEIGHT, Aim, Goal
from engine.diary.retrospect.results import Setting
from engine.food.measures import MEASURES
from engine.health.chart import WeightUnit
from engine.health.targets import ENERGY

STRETCHES = {(5, 6): "weekend", (0, 1, 2, 3, 4): "weekday"}
# Times a week, below which each is said.
SELDOM = {0.15: "never", 0.35: "monthly", 0.75: "fortnightly"}


def name(measure: str) -> str:
    return WORDING.get(f"advice.measure_{measure}") or MEASURES[measure].name


def roughly(value: float) -> str:
    """To two figures, since a diary is no more exact."""
    return health.number(float(f"{abs(value):.2g}"))


def amount(measure: str, value: float) -> str:
    """As in "600 kcal", "40 g of fat" and "90 minutes"."""
    if measure in (ENERGY, EXERCISE):
        return words(f"advice.amount_{measure}", value=roughly(value))
    return words("advice.amount", value=roughly(value), unit=MEASURES[measure].unit, name=name(measure))


def level(measure: str, value: float, unit: WeightUnit | None) -> str:
    """A body's figure, or else so much a day, which for exercise is said by the week."""
    if measure in BODY_MEASURES:
        return health.weight(value, unit) if measure == WEIGHT else words("advice.cm", value=round(value, 1))
    days, per = (WEEK, "week") if measure == EXERCISE else (1, "day")
    figure = health.number(round(value * days, 1)) if value * days < 10 else health.number(round(value * days))
    return words("advice.per", amount=f"{figure} {'minutes' if days > 1 else MEASURES[measure].unit}", per=per)


def difference(measure: str, value: float, unit: WeightUnit | None) -> str:
    return level(measure, abs(value), "lb" if unit == "stone" else unit)


def aim(wanted: Aim, unit: WeightUnit | None) -> str:
    own, plain = f"advice.aim_{wanted.way}_{wanted.measure}", f"advice.aim_{wanted.way}"
    if wanted.to is not None and wanted.way != "keep":
        target = level(wanted.measure, wanted.to, unit)
        return words(f"{own}_to" if f"{own}_to" in WORDING else f"{plain}_to", name=name(wanted.measure), to=target)
    if wanted.by_share:
        return words(f"{plain}_by", name=name(wanted.measure), share=wanted.by_share)
    return words(own if own in WORDING else plain, name=name(wanted.measure))


def goal(wanted: Goal, unit: WeightUnit | None) -> str:
    return listed((aim(each, unit) for each in wanted.aims), "or" if wanted.either else "and")


def times(weekly: float, *, briefly: bool = False) -> str:
    """`briefly` leaves out "a week", where that was just said."""
    if seldom := next((word for most, word in SELDOM.items() if weekly < most), None):
        return words(f"advice.times_{seldom}")
    if (count := round(weekly)) == WEEK:
        return words("advice.times_daily")
    told = WORDING.get(f"advice.times_{count}") or words("advice.times", count=count)
    return told if briefly else a_week(told)


def a_week(told: str) -> str:
    return words("advice.per", amount=told, per="week")


def day(when: date, today: date) -> str:
    return f"{when.day} {when:%B}" if 0 <= (today - when).days < 300 else health.day(when)


def weekly_time(due: datetime) -> str:
    return words("advice.weekly_time", weekday=f"{due:%A}", time=f"{due:%H:%M}")


def weekdays(days: tuple[int, ...]) -> str:
    """As an adjective: "Friday", "weekend"."""
    return STRETCHES.get(days) or listed(calendar.day_name[each] for each in days)


def meals(setting: Setting, meal: str) -> str:
    """As in "Friday dinners", "lunches" and "weekends"."""
    if not meal:
        return f"{weekdays(setting.weekdays)}s" if setting.weekdays else words("advice.days")
    return f"{weekdays(setting.weekdays)} {WORDING.get(f'advice.meals_{meal}', meal)}".strip()


def where(setting: Setting) -> str:
    parts = [
        setting.meal and words("advice.as_a_snack" if setting.meal == "snack" else "advice.at", what=setting.meal),
        words("advice.on", what=weekdays(setting.weekdays)) if setting.weekdays else None,
        setting.place and words("advice.at", what=setting.place),
    ]
    return words("advice.mostly", where=" ".join(filter(None, parts))) if any(parts) else ""
