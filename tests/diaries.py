"""Model-written diaries, whose habits are regular and whose weights are noisy."""

from datetime import date, timedelta

import numpy as np

from engine.diary.entries import Entry
from engine.diary.goals import Aim, Goal
from engine.diary.retrospect.log import Log
from engine.diary.retrospect.review import review
from engine.health.chart import Chart

START = date(2026, 6, 1)  # a Monday
DAILY = range(7)
LOSE = Goal(aims=(Aim(measure="weight_kg", way="lower"),))
KEEP = Goal(aims=(Aim(measure="weight_kg", way="keep"),))


def day(number):
    return START + timedelta(int(number))


def eats(item, kcal, days, on=DAILY, meal="snack", **more):
    return [Entry(day(each), "food", item, item, kcal, meal, **more) for each in days if each % 7 in on]


def does(item, kcal, minutes, days, on=DAILY):
    return [Entry(day(each), "exercise", item, item, kcal, minutes=minutes) for each in days if each % 7 in on]


def staples(days, scale=1.0):
    """2,000 kcal and 60 g of fat a day, give or take."""
    random = np.random.default_rng(1)
    meals = [("toast", 400, "breakfast"), ("sandwich", 700, "lunch"), ("stew", 900, "dinner")]
    sized = ((each, item, kcal * scale * random.normal(1, 0.08), meal) for each in days for item, kcal, meal in meals)
    return [Entry(day(n), "food", item, item, k, meal, nutrients={"fat_g": 0.03 * k}) for n, item, k, meal in sized]


def weighs(*stretches, start=90.0, water=0.25, seed=0):
    """Each stretch is a number of days and a change a week."""
    random, held = np.random.default_rng(seed), 0.0
    trend = start + np.cumsum([rate / 7 for days, rate in stretches for _ in range(days)])
    return [(day(n), float(kg + (held := 0.7 * held + random.normal(0, 0.7 * water)))) for n, kg in enumerate(trend)]


THEN, NOW, ALL = range(84), range(84, 126), range(126)
PLATEAU = weighs((84, -0.5), (42, 0))


def reviewed(entries, weights=PLATEAU, goal=LOSE, chart=None, waists=(), **more):
    today = max((each.day for each in entries), default=START)
    return review(Log.of(entries, weights, waists), goal, chart or Chart(), today, **more)


def told(changes):
    return [(each.action, each.kind, each.item) for each in changes]
