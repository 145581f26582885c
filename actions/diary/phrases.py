"""Entries and days in words."""

from collections.abc import Iterable
from datetime import date

from actions import phrases as people
from actions.plans.phrases import day as long_day
from actions.turn import Turn
from actions.wording import capitalised, counted, listed, some_of, words
from engine.diary.days import Counting, Total, counting
from engine.diary.entries import Entry
from engine.diary.exercise import activities
from engine.diary.foods.words import wording
from engine.diary.served import as_served
from engine.food.measures import MEASURES
from engine.people import CHILDREN
from engine.plans.brief import Mealtime

MOST_NAMED = 8

_YOUNG = (*CHILDREN, "grandchild", None)
_DAYS = {0: "diary.today", 1: "diary.yesterday"}


def counting_for(turn: Turn, owner: int | None) -> Counting:
    is_hidden = may_be_a_child(turn, owner) or turn.profile.chart().hides_energy
    return "uncounted" if is_hidden else counting(turn.profile.chart(owner), turn.calendar_day)


def may_be_a_child(turn: Turn, owner: int | None) -> bool:
    """Until their age is known, a son, or a diner with only a name, may be one."""
    return (
        owner is not None and not turn.profile.chart(owner).body.born and turn.profile.diner(owner).relation in _YOUNG
    )


def whose(turn: Turn, owner: int | None) -> str:
    return capitalised(people.possessive(owner, turn.profile))


def when(turn: Turn, day: date | None, meal: Mealtime | None = None, place: str | None = None) -> str:
    """As in " for lunch at work yesterday"."""
    days = _DAYS if turn.today == turn.calendar_day else {}  # after midnight, "today" would mislead
    parts = [
        meal and words("diary.as_a_snack" if meal == "snack" else "diary.for_meal", meal=meal),
        place and words("diary.at_place", place=place),
        words(days.get((turn.today - day).days, "diary.on_day"), day=long_day(day)) if day else "",
    ]
    return "".join(filter(None, parts))


def name(entry: Entry) -> str:
    return entry.name if entry.recipe else entry.said or entry.item or words("diary.a_total")


def every_name(entry: Entry) -> str:
    sport = activities().get(entry.item) if entry.kind == "exercise" else None
    return " ".join([entry.said, entry.item or words("diary.total"), *((*sport.also, *sport.races) if sport else ())])


def names(entries: Iterable[Entry], conjunction: str = "and") -> str:
    return listed(some_of([*dict.fromkeys(map(name, entries))], MOST_NAMED), conjunction)


def portion(entry: Entry) -> str:
    """As in "2 slices of toast" and "running, 5 km, 28 minutes"."""
    if entry.kind == "exercise":
        minutes = counted(round(entry.minutes), "minute") if entry.minutes else ""
        return ", ".join(filter(None, [entry.item or words("diary.exercise"), entry.amount, minutes]))
    food, (count, _, unit) = name(entry), entry.amount.partition(" ")
    if entry.amount in ("", "1 serving") or not entry.item:
        return food
    amount = f"{words('diary.half')} {unit}".strip() if count == "0.5" else entry.amount
    if unit and unit not in wording().sizes:
        return words("diary.of_amount", amount=amount, food=food)
    food = entry.item if count == "1" and food == f"{entry.item}s" else food  # half of "two sugars"
    agrees = (count in ("1", "0.5")) != food.endswith("s")
    return words("diary.by_count" if agrees or unit else "diary.times", amount=amount, food=food)


def of_served(entry: Entry) -> str:
    """As in "5 of 10 left, from 2 slices"."""
    amount = as_served(entry).amount
    is_plain = amount in ("", "1", "1 serving")
    return left(entry.left) if is_plain else words("diary.of_served", left=left(entry.left), amount=amount)


def left(points: float | None) -> str:
    return words("leftovers.not_known") if points is None else words("leftovers.of_ten", left=round(points, 1))


def energy(entry: Entry) -> str:
    if entry.energy_kcal is None:
        return words("diary.uncounted")
    return words("diary.spent" if entry.kind == "exercise" else "diary.kcal", kcal=entry.energy_kcal)


def amount(nutrient: str, value: float) -> str:
    measure = MEASURES[nutrient]
    return f"{round(value, 0 if value >= 10 else measure.digits):,g} {measure.unit}"


def total(nutrient: str, found: Total) -> str:
    if found.unknown and not found.value:
        return words("diary.uncounted")
    figure = amount(nutrient, found.value)
    return words("diary.least", figure=figure) if found.unknown else figure


def entries(count: int) -> str:
    return words("diary.one_entry" if count == 1 else "diary.entries", count=count)
