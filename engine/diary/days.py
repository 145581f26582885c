"""A day's totals, how much of them may be shown, and what they leave for the next meal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Literal, NamedTuple

from engine.asks import Leans, Limit
from engine.diary.entries import Entry
from engine.diary.restraints import against_dieting, is_a_child, struggles_with_eating
from engine.food.measures import MEASURES
from engine.health.chart import Chart
from engine.health.claims import OWN
from engine.health.regimen import Regimen
from engine.health.targets import ENERGY
from engine.plans.brief import Mealtime
from engine.plans.customs import customs
from engine.requirements import Requirement, Strength

MAIN_MEALS: tuple[Mealtime, ...] = ("breakfast", "lunch", "dinner")
MEALS_IN_ORDER: tuple[Mealtime, ...] = (*MAIN_MEALS, "snack")
ENDS_AT_HOUR: dict[Mealtime, int] = {"breakfast": 11, "lunch": 16, "dinner": 22}
LEAST_MEAL_SHARE = 0.25  # of the day's energy: no meal is asked to be smaller, whatever has been eaten
LEAST_LIMIT_SHARE = 0.15  # of a daily limit, which is allowed a meal even when the limit is spent
WHOLE_SHARE = 0.5  # of the day's energy, under which a day was likely not all logged
WEEK, USUAL_DAYS = 7, 28

# "counted": against a target, with what is left. "needs": beside what the body needs, and never as a budget.
# "uncounted": foods without energy figures.
Counting = Literal["counted", "needs", "uncounted"]


class Total(NamedTuple):
    value: float
    unknown: int  # foods without this figure, so that the value is only a least


def total(entries: Iterable[Entry], nutrient: str) -> Total:
    foods = (each for each in entries if each.kind == "food")
    figures = [each.energy_kcal if nutrient == ENERGY else each.nutrients.get(nutrient) for each in foods]
    return Total(sum(filter(None, figures)), figures.count(None))


def is_whole(entries: Iterable[Entry], daily_kcal: float) -> bool:
    eaten = total(entries, ENERGY)
    return eaten.value >= WHOLE_SHARE * daily_kcal and not eaten.unknown


def usual(entries: Iterable[Entry], meal: Mealtime) -> list[Entry]:
    """The latest of the foods that were most often had together at that meal, if any were twice."""
    by_day: dict[date, list[Entry]] = {}
    for entry in (each for each in entries if each.kind == "food" and each.meal == meal):
        by_day.setdefault(entry.day, []).append(entry)
    meals = [(frozenset(each.item for each in foods), foods) for foods in reversed(by_day.values())]
    times = Counter(items for items, _ in meals)
    return next((foods for items, foods in meals if times[items] == max(2, *times.values())), [])


def counting(chart: Chart, today: date) -> Counting:
    if struggles_with_eating(chart, today) or is_a_child(chart, today):
        return "uncounted"
    return "needs" if against_dieting(chart, today) else "counted"


def mealtime_at(hour: int) -> Mealtime | None:
    """None in the small hours, and late at night."""
    return next((meal for meal, end in ENDS_AT_HOUR.items() if 4 <= hour < end), None)


def next_meal_kcal(entries: Sequence[Entry], daily_kcal: float, meal: Mealtime) -> float:
    """Its part of what is left, which later meals share."""
    shares = {name: each.share for name, each in customs().mealtimes.items()}
    later = MAIN_MEALS[MAIN_MEALS.index(meal) + 1 :] if meal in MAIN_MEALS else ()
    to_come = sum(shares[each] for each in later if all(entry.meal != each for entry in entries))
    kcal = (daily_kcal - total(entries, ENERGY).value) * shares[meal] / (shares[meal] + to_come)
    least = daily_kcal * min(LEAST_MEAL_SHARE, shares[meal])
    return round(max(kcal, least), -1)


class Remainder(NamedTuple):
    """What a partly used daily limit leaves."""

    nutrient: str
    left: float
    most: float  # for the next meal
    rule: str

    @property
    def is_spent(self) -> bool:
        return self.most > self.left + MEASURES[self.nutrient].step

    def requirements(self, owner: int | None) -> Iterator[Requirement]:
        """A limit that is the person's own idea binds nothing."""
        cap = Limit(measure=self.nutrient, direction="less", value=self.most)
        lean = Leans(measure=self.nutrient, direction="less")
        for ask in (cap, lean) if self.is_spent else (cap,):
            strength = Strength.SAFETY if ask is cap and self.rule != OWN else Strength.WISH
            yield Requirement(ask=ask, strength=strength, owner=owner, source="guideline", rule=self.rule)


def limits_left(entries: Sequence[Entry], regimen: Regimen) -> Iterator[Remainder]:
    for nutrient, target in regimen.targets.items():
        if nutrient != ENERGY and (ceiling := target.ceiling) and ceiling.rule:
            left = ceiling.daily - total(entries, nutrient).value
            most = round(max(left, LEAST_LIMIT_SHARE * ceiling.daily), MEASURES[nutrient].digits)
            if left < ceiling.daily:
                yield Remainder(nutrient, left, most, ceiling.rule)


def remainders(entries: Sequence[Entry], regimen: Regimen) -> Iterator[Remainder]:
    """Those that are tighter than the limit on any one meal."""
    for each in limits_left(entries, regimen):
        if (ceiling := regimen.targets[each.nutrient].ceiling) and each.most < (ceiling.meal or ceiling.daily):
            yield each
