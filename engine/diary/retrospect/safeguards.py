"""What may not be advised: whatever the person's chart rules out, and whatever no dietitian would say."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from engine.diary.days import WEEK
from engine.diary.restraints import as_if_dieting
from engine.diary.retrospect.changes import Lever
from engine.diary.retrospect.food_groups import PRODUCE, belongs
from engine.diary.retrospect.results import Change
from engine.diary.retrospect.swaps import is_unwise
from engine.health.chart import Chart
from engine.health.guidelines import guidelines
from engine.health.regimen import Regimen
from engine.health.targets import ENERGY

WEIGHT_LOSS = "weight loss"  # the key of a guideline


class Safeguards(NamedTuple):
    floor_kcal: float
    bars: frozenset[tuple[str, str]]  # a measure, and a direction in which it is not to be pushed

    def allow(self, lever: Lever) -> bool:
        return (lever.measure, "less" if lever.harm > 0 else "more") not in self.bars


def safeguards(chart: Chart, today: date) -> Safeguards:
    """Those that would hold if the person asked to lose weight, whatever the chart says that they want."""
    dieting = as_if_dieting(chart, today)
    own = dieting.targets[ENERGY].floor if ENERGY in dieting.targets else None
    floor = own.daily if own else guidelines()[WEIGHT_LOSS].targets[ENERGY].floor
    return Safeguards(floor or 0, bars_of(dieting))


def bars_of(needs: Regimen) -> frozenset[tuple[str, str]]:
    return frozenset((name, way) for each in needs.applied for name, ways in each.rule.bars.items() for way in ways)


def is_sound(change: Change) -> bool:
    """Whether its action is fit to be advised, or praised."""
    if change.subject == "exercise":
        return change.action != "less"
    if change.action == "more":
        return not is_unwise(change.item)
    return not (change.measure == ENERGY and belongs(change.item, PRODUCE))


def above_floor(advice: Iterable[Change], daily_kcal: float, guards: Safeguards) -> list[Change]:
    """As much of the advice as can all be followed at once."""
    spare = 0 if (ENERGY, "less") in guards.bars else max(WEEK * (daily_kcal - guards.floor_kcal), 0)
    kept = []
    for change in advice:
        if (cut := _kcal_cut(change)) <= spare:
            kept.append(change)
            spare -= cut
    return kept


def _kcal_cut(change: Change) -> float:
    if change.subject == "exercise":
        return 0
    pairs = [(change.then, change.now)]
    if change.replaced and change.replaced_now:
        pairs.append((change.replaced.habit, change.replaced_now))
    return max(sum(now.times_a_week * (now.kcal or 0) - old.times_a_week * (old.kcal or 0) for old, now in pairs), 0)
