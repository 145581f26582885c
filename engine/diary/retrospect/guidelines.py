"""The paper's answer to a short history: the last weeks against an ideal profile."""

from collections.abc import Iterator
from datetime import date
from typing import Literal, NamedTuple

import numpy as np

from engine.diary.days import WEEK
from engine.diary.goals import EXERCISE
from engine.diary.retrospect.coverage import MOSTLY
from engine.diary.retrospect.diary import Diary
from engine.diary.retrospect.food_groups import ALCOHOL, PRODUCE, SUGARY, belongs, groups
from engine.diary.retrospect.keys import GUIDELINE, Key
from engine.diary.retrospect.log import Flags, Floats, Log
from engine.diary.retrospect.results import Gap
from engine.diary.retrospect.safeguards import WEIGHT_LOSS, bars_of
from engine.food.measures import MEASURES
from engine.health.chart import Chart
from engine.health.regimen import Regimen, regimen
from engine.health.targets import ENERGY, Target

RECENT_DAYS, FEWEST_DAYS = 28, 3
MARGIN = 0.1  # a diary is no more exact than this
LEAST_KCAL = 1200  # a diary of less a day is taken to be a part of what was eaten, and shows no lack of anything
SOURCES_NAMED = 3
FOR_EVERYONE = ("saturated_fat_g", "sodium_mg", "fibre_g", "protein_g")  # a few days say too little of vitamins


class Daily(NamedTuple):
    amounts: Floats
    known: Flags
    rows: Flags


def gaps(log: Log, chart: Chart, today: date) -> tuple[Gap, ...]:
    """The widest first."""
    diary, needs = Diary.on(today, log), regimen(chart, today)
    last = np.flatnonzero(diary.covered.full | diary.covered.exercise).max(initial=0)
    recent = diary.covered.between(last - RECENT_DAYS + 1, last)
    kcal = diary.covered.kcal[recent & diary.covered.full]
    is_whole = len(kcal) > 0 and kcal.mean() >= LEAST_KCAL
    found = [
        gap
        for aim in (*_own(needs), *_general(needs))
        if (is_whole or aim.action == "less" or _measure(aim.topic) == EXERCISE) and (gap := _gap(diary, aim, recent))
    ]
    return tuple(sorted(found, key=lambda each: min(each.amount, each.target) / max(each.amount, each.target)))


def daily(diary: Diary, topic: str) -> Daily:
    """Of a gap's topic."""
    log, measure = diary.log, _measure(topic)
    if topic not in groups() or measure == EXERCISE:
        return Daily(*diary.totals(measure), log.is_food == (measure != EXERCISE))
    members = [code for code in np.unique(log.item) if belongs(log.items[code], topic)]
    rows = log.is_food & np.isin(log.item, members)
    unknown = diary.covered.summed(log, rows & np.isnan(log.figure(measure))) > 0
    amounts = diary.covered.summed(log, rows, log.figure(measure))
    # Leaving out the days with an unknown amount would leave those on which there was none.
    is_measured = unknown.sum() <= (1 - MOSTLY) * (amounts > 0).sum()
    return Daily(amounts, diary.covered.named & ~unknown & is_measured, rows)


def _measure(topic: str) -> str:
    return groups()[topic].measure if topic in groups() else topic


def _aim(action: Literal["less", "more"], topic: str, target: float) -> Gap:
    key = str(Key(action, GUIDELINE, _measure(topic), topic))
    if group := groups().get(topic):
        return Gap(key, action, topic, 0, target, group.unit, group.per, group.source)
    return Gap(key, action, topic, 0, target, MEASURES[topic].unit, "day", "")


def _own(needs: Regimen) -> Iterator[Gap]:
    if any(each.rule.key == WEIGHT_LOSS for each in needs.applied):
        yield _aim("less", ENERGY, needs.energy.kcal)
    for name, target in needs.targets.items():
        if name in MEASURES and name != ENERGY and (name in FOR_EVERYONE or _is_ruled(target)):
            if most := target.ceiling.daily if target.ceiling else target.weight < 0 and target.ease:
                yield _aim("less", name, most)
            if least := target.floor.daily if target.floor else target.weight >= 0 and target.aim:
                yield _aim("more", name, least)


def _is_ruled(target: Target) -> bool:
    return any(bound and bound.rule for bound in (target.floor, target.ceiling))


def _general(needs: Regimen) -> Iterator[Gap]:
    """A general figure is not given where the chart asks for something else."""
    avoided = {topic for each in needs.applied for topic in each.rule.avoid}
    for topic, group in groups().items():
        if topic == ALCOHOL and ALCOHOL in avoided:
            yield _aim("less", topic, 0)._replace(source="")
        elif topic in (ALCOHOL, SUGARY) or bars_of(needs).isdisjoint(_against(topic)):
            yield _aim(group.action, topic, group.target)


def _against(topic: str) -> set[tuple[str, str]]:
    return {("potassium_mg", "more"), ("fibre_g", "more")} if topic == PRODUCE else {(ENERGY, "less")}


def _gap(diary: Diary, aim: Gap, recent: Flags) -> Gap | None:
    amounts, known, rows = daily(diary, aim.topic)
    days = known & recent
    if days.sum() < (WEEK if aim.per == "week" else FEWEST_DAYS):
        return None
    gap = aim._replace(amount=float(amounts[days].mean()) * (WEEK if aim.per == "week" else 1))
    if aim.action == "more":
        return gap if gap.amount < (1 - MARGIN) * aim.target else None
    sources = _sources(diary.log.where(rows & days[diary.day]), _measure(aim.topic))
    return gap._replace(items=sources) if gap.amount > (1 + MARGIN) * aim.target else None


def _sources(log: Log, measure: str) -> tuple[str, ...]:
    totals = np.bincount(log.item, np.nan_to_num(log.figure(measure)))
    items = (log.items[code] for code in np.argsort(-totals, kind="stable") if totals[code] > 0)
    return tuple(item for item in items if item and not belongs(item, PRODUCE))[:SOURCES_NAMED]
