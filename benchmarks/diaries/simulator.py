"""Diaries of people who were losing weight, with one planted change or none. It was written apart from the method.

People have their own habits, eat more at weekends, have feasts and holidays, and try dishes once. They leave out items,
meals, days and whole weeks. Their weight follows what they really ate, under water swings, scale error and slips.
"""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path
from typing import Literal, get_args

import numpy as np

from engine.datafiles import Record, read
from engine.diary.entries import Entry
from engine.plans.brief import Mealtime

Planted = Literal["formed", "frequency", "portion", "substituted", "exercise dropped", "exercise shortened"]

KINDS: tuple[Planted, ...] = get_args(Planted)
TUNING_SEEDS, REPORTING_SEEDS = range(600), range(100_000, 100_600)
TODAY = date(2027, 3, 1)
KCAL_PER_KG = 7700
KCAL_PER_KG_A_DAY = 22  # that a lighter body no longer spends; Hall et al., Lancet 2011
WEEKLY_EFFECT_KCAL = (600, 2400)  # from the issue's own example upwards
MEALS: tuple[Mealtime, ...] = ("breakfast", "lunch", "dinner", "snack")

Figures = dict[str, tuple[float, ...]]


class Menu(Record):
    breakfast: Figures
    lunch: Figures
    dinner: Figures
    snack: Figures
    exercise: Figures
    treats: tuple[str, ...]
    produce: tuple[str, ...]


MENU = read(Path(__file__).with_name("menu.yml"), Menu)


@dataclass(frozen=True)
class Habit:
    item: str
    meal: Mealtime | None  # None for exercise
    a_week: float
    size: float  # of the usual portion or session
    weekends: float  # how much likelier it is on those

    @property
    def figures(self) -> tuple[float, ...]:
        figures: tuple[float, ...] = getattr(MENU, self.meal or "exercise")[self.item]
        return figures

    @property
    def kcal(self) -> float:
        return self.size * self.figures[1]

    def chance(self, day: date) -> float:
        return self.a_week * (self.weekends if day.weekday() > 4 else 1) / (5 + 2 * self.weekends)


@dataclass(frozen=True)
class Simulated:
    entries: list[Entry]
    weights: list[tuple[date, float]]
    today: date
    planted: Planted | None
    items: tuple[str, ...]  # that a right piece of advice names: the one that changed, or either of a substitution
    weekly_kcal: float
    changed_on: date | None


def simulate(seed: int, planted: Planted | None, days: int | None = None) -> Simulated:
    """Without a change, a third of the people are keeping their weight, and have never lost any."""
    random = np.random.default_rng([seed, KINDS.index(planted) + 1 if planted else 0])
    before, after, items = _lives(random, planted)
    days, since = days or int(random.integers(100, 250)), int(random.integers(28, 71))
    calendar = [TODAY - timedelta(days=ago) for ago in range(days, 0, -1)]
    holidays = _stretches(random, days, a_year=2, longest=10)
    lived = [
        _day(random, day, after if day >= calendar[-since] else before, is_holiday=bool(holidays[place]))
        for place, day in enumerate(calendar)
    ]
    effect = _net(after) - _net(before)
    deficit = (
        effect / 7 * random.uniform(1, 1.6) + 100 if planted else random.choice([0, 1, 1]) * random.uniform(200, 500)
    )
    weights = _weights(random, calendar, lived, len(calendar) - since * bool(planted), deficit)
    changed_on = calendar[-since] if planted else None
    return Simulated(_logged(random, lived, holidays), weights, TODAY, planted, items, effect, changed_on)


def _net(habits: list[Habit]) -> float:
    return sum(each.a_week * each.kcal * (1 if each.meal else -1) for each in habits)


def _habits(random: np.random.Generator) -> list[Habit]:
    habits = []
    for meal, a_day in zip((*MEALS, None), (2.4, 1.9, 2.1, 1.3, random.uniform(0.2, 0.9)), strict=True):
        items = list(getattr(MENU, meal or "exercise"))
        kept = random.choice(items, size=max(2, int(len(items) * random.uniform(0.4, 0.75))), replace=False)
        likings = random.gamma(0.8 if meal == "breakfast" else 1.6, size=len(kept))
        likings *= [0.5 if each in MENU.treats else 1 for each in kept]
        for item, share in zip(kept, likings / likings.sum(), strict=True):
            weekends = random.choice([1, 2, 4]) if item in MENU.treats else 1
            habits.append(Habit(str(item), meal, min(6.5, 7 * a_day * share), random.lognormal(0, 0.15), weekends))
    return habits


def _lives(random: np.random.Generator, planted: Planted | None) -> tuple[list[Habit], list[Habit], tuple[str, ...]]:
    """People are drawn until one is found in whom such a change has an effect of the size wanted."""
    while True:
        before = _habits(random)
        old, new = _change(random, before, planted) if planted else ([], [])
        after = [*(each for each in before if each not in old), *new]
        if not planted or WEEKLY_EFFECT_KCAL[0] <= _net(after) - _net(before) <= WEEKLY_EFFECT_KCAL[1]:
            return before, after, tuple(dict.fromkeys(each.item for each in (*new, *old)))


def _change(random: np.random.Generator, habits: list[Habit], planted: Planted) -> tuple[list[Habit], list[Habit]]:
    def one(of: list[Habit]) -> list[Habit]:
        return [of[random.integers(len(of))]] if of else []

    had = {each.item for each in habits}
    untried = [
        Habit(item, meal, 0, 1, 1) for meal in MEALS for item in getattr(MENU, meal) if item in {*MENU.treats} - had
    ]
    foods, sports = [each for each in habits if each.meal], [each for each in habits if not each.meal]
    match planted:
        case "formed":
            return [], [replace(each, a_week=random.uniform(2, 6.5)) for each in one(untried)]
        case "frequency":
            old = one([each for each in foods if each.item in MENU.treats and each.a_week < 3])
            return old, [replace(each, a_week=min(6.5, each.a_week + random.uniform(2, 5))) for each in old]
        case "portion":
            old = one([each for each in foods if each.a_week > 2 and each.item not in MENU.produce])
            return old, [replace(each, size=each.size * random.uniform(1.4, 2.2)) for each in old]
        case "substituted":
            old = one([each for each in foods if each.a_week > 2.5])
            rivals = [replace(e, a_week=gone.a_week) for gone in old for e in untried if e.meal == gone.meal]
            return (old, one(rivals)) if rivals else ([], [])
        case "exercise dropped":
            old = one(sports)
            return old, [replace(each, a_week=each.a_week * random.choice([0, 0.25])) for each in old]
        case "exercise shortened":
            old = one(sports)
            return old, [replace(each, size=each.size * random.uniform(0.35, 0.6)) for each in old]


def _day(random: np.random.Generator, day: date, habits: list[Habit], *, is_holiday: bool) -> list[Entry]:
    appetite = random.lognormal(0, 0.1) * (1.25 if is_holiday else 1)
    entries = []
    for habit in habits:
        chance = habit.chance(day) * (0.3 if is_holiday and not habit.meal else 1)
        for _ in range(int(chance) + (random.random() < chance % 1)):
            entries.append(_entry(day, habit, habit.size * random.lognormal(0, 0.22) * (appetite if habit.meal else 1)))
    for _ in range(random.poisson(2.5 if is_holiday or random.random() < 0.03 else 0.35)):
        item, kcal = f"dish {random.zipf(1.3) % 400}", random.uniform(120, 750)
        meal = MEALS[random.integers(1, 4)]
        entries.append(Entry(day, "food", item, item, kcal, meal, grams=kcal / 1.8, nutrients={"fat_g": kcal / 24}))
    return entries


def _entry(day: date, habit: Habit, size: float) -> Entry:
    amount, kcal, *fat = (size * each for each in habit.figures)
    if not habit.meal:
        return Entry(day, "exercise", habit.item, habit.item, kcal, minutes=amount)
    return Entry(day, "food", habit.item, habit.item, kcal, habit.meal, grams=amount, nutrients={"fat_g": fat[0]})


def _stretches(random: np.random.Generator, days: int, a_year: float, longest: int) -> np.ndarray:
    within = np.zeros(days, dtype=bool)
    for first in random.integers(0, days, random.poisson(a_year * days / 365)):
        within[first : first + random.integers(3, longest + 1)] = True
    return within


def _logged(random: np.random.Generator, lived: list[list[Entry]], holidays: np.ndarray) -> list[Entry]:
    skipping, stopping, forgetting = random.uniform(0.03, 0.25), random.uniform(0.03, 0.15), random.uniform(0.02, 0.1)
    lapses, kept = _stretches(random, len(lived), a_year=3, longest=14), []
    for place, entries in enumerate(lived):
        is_weekend = bool(entries) and entries[0].day.weekday() > 4
        if lapses[place] or random.random() < (0.6 if holidays[place] else skipping * (1.5 if is_weekend else 0.8)):
            continue
        meals = (*MEALS[: random.integers(1, 3)], None) if random.random() < stopping else (*MEALS, None)
        kept += [each for each in entries if each.meal in meals and random.random() > forgetting]
    return kept


def _weights(
    random: np.random.Generator, calendar: list[date], lived: list[list[Entry]], usual_days: int, deficit_kcal: float
) -> list[tuple[date, float]]:
    net = np.array([sum((e.energy_kcal or 0) * (1 if e.kind == "food" else -1) for e in day) for day in lived])
    start, spent = random.uniform(70, 115), net[:usual_days].mean() + deficit_kcal
    swing, cycle, weighing = random.uniform(0.25, 0.55), random.choice([0, 0.4]), random.choice([0.15, 0.45, 0.85])
    lost, water, weights = 0.0, 0.0, []
    for place, day in enumerate(calendar):
        lost -= (net[place] - spent + KCAL_PER_KG_A_DAY * lost) / KCAL_PER_KG
        water = 0.7 * water + random.normal(0, swing * 0.7) + (net[place] - net.mean()) / 6000
        early = 1.2 * np.exp(-place / 4) * (deficit_kcal > 0)  # glycogen and its water go first
        kg = start - lost + water + early + cycle * np.sin(2 * np.pi * place / 28) + random.normal(0, 0.1)
        if random.random() < weighing:
            weights.append((day, round(float(kg + (random.random() < 0.01) * random.choice([-10, -3, 3, 10])), 1)))
    return weights
