"""Ladle's review against naming the biggest sources of calories."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from benchmarks.diaries.simulator import KINDS, MENU, Simulated, simulate
from engine.diary.goals import Aim, Goal
from engine.diary.retrospect.log import Log
from engine.diary.retrospect.results import Review
from engine.diary.retrospect.review import review
from engine.health.chart import Chart

GOAL = Goal(aims=(Aim(measure="weight_kg", way="lower"),))
TOP = 3


class Trial(NamedTuple):
    kind: str
    found: bool
    baseline: bool
    strays: bool  # there is advice on something that did not change


def biggest_sources(diary: Simulated) -> list[str]:
    """It is told when the change began, which Ladle is not, and wastes no place on fruit or vegetables."""
    kcal: dict[str, float] = {}
    for entry in diary.entries:
        if entry.kind == "food" and entry.item not in MENU.produce and entry.day >= (diary.changed_on or entry.day):
            kcal[entry.item] = kcal.get(entry.item, 0) + (entry.energy_kcal or 0)
    return sorted(kcal, key=kcal.__getitem__, reverse=True)[:TOP]


def reviewed(diary: Simulated) -> Review:
    return review(Log.of(diary.entries, diary.weights), GOAL, Chart(), diary.today)


def trial(diary: Simulated) -> Trial:
    right = [each.item in diary.items for each in reviewed(diary).advice]
    baseline = any(item in diary.items for item in biggest_sources(diary))
    return Trial(diary.planted or "", any(right[:TOP]), baseline, not all(right))


def as_totals(diary: Simulated) -> Simulated:
    """Without the foods' names, as MyFitnessPal exports it."""
    return replace(diary, entries=[each._replace(item="") if each.kind == "food" else each for each in diary.entries])


def report(seeds: Sequence[int]) -> None:
    trials = [trial(simulate(seed, KINDS[seed % len(KINDS)])) for seed in seeds]
    rows = {kind: [each for each in trials if each.kind == kind] for kind in KINDS}
    foods = [each for each in trials if not each.kind.startswith("exercise")]
    print(f"{'Planted change in the top three':32} {'diaries':>8} {'Ladle':>8} {'biggest sources':>16}")
    for name, some in {**rows, "all changes of food": foods, "all": trials}.items():
        found, baseline = fmean(each.found for each in some), fmean(each.baseline for each in some)
        print(f"{name:32} {len(some):8} {found:8.1%} {baseline:16.1%}")
    print(f"Advice on something else as well, or instead: {fmean(each.strays for each in trials):.1%}")
    diaries = (simulate(seed, None) for seed in seeds)
    unchanged = [(reviewed(each), reviewed(as_totals(each))) for each in diaries]
    for name, reviews in zip(("named foods", "meal totals"), zip(*unchanged, strict=True), strict=True):
        advised, praised = fmean(bool(each.advice) for each in reviews), fmean(bool(each.helped) for each in reviews)
        print(f"Nothing changed, {name}: advice on {advised:.1%} of {len(reviews)}; said to have helped, {praised:.1%}")
