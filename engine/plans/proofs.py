"""Simple arguments that no plan of these recipes can meet a request."""

from collections.abc import Iterator, Sequence
from datetime import date

import numpy as np

from engine.food.catalogue import Mask, all_of, any_of
from engine.health.targets import ENERGY
from engine.plans.brief import Pin
from engine.plans.customs import customs
from engine.plans.outcomes import Budget, Cause, DayBound, Energy
from engine.plans.plan import Dish
from engine.plans.request import Request
from engine.plans.sittings import FULL_DAY, Sitting
from engine.plans.tallies import Tally

Conflict = tuple[Cause, ...]


def disproof(request: Request, tallies: Sequence[Tally], earlier: Sequence[Dish], since: date) -> Conflict | None:
    """What is at fault, if that can be shown. The days before `since` stay as they are in the earlier dishes."""
    catalogue = request.catalogue
    had = {
        (d.day, d.mealtime): [catalogue.rows[d.recipe]]
        for d in earlier
        if d.role == "main" and d.recipe in catalogue.rows
    }
    past = {each: catalogue.mask(had.get(each, [])) for each in request.timetable.sittings if each.day < since}
    return next(_conflicts(request, tallies, past), None)


def _conflicts(request: Request, tallies: Sequence[Tally], past: dict[Sitting, Mask]) -> Iterator[Conflict]:
    timetable = request.timetable
    ahead = [each for each in timetable.sittings if each not in past]
    yield from ((each.batch,) for each in timetable.cookings if each.stale)
    mains: dict[Sitting, Mask] = {}
    for sitting in ahead:
        pot, sittings = timetable.pots.get(sitting), timetable.fed_with(sitting)
        mains[sitting] = request.eligible(sittings, sitting.course)
        if not mains[sitting].any() and (sitting.mealtime != "snack" or sitting in request.pins):
            yield (*_narrowed(request, sittings), *([pot.batch] if pot else []))
    for tally in tallies:
        if tally.cause and tally.hard and tally.sittings[-1] in mains and tally.by == "main":
            yield from _miscounted(request, tally, past | mains)
    if mains and not past:
        yield from _out_of_reach(request, tallies, mains)


def _narrowed(request: Request, sittings: Sequence[Sitting]) -> list[Cause]:
    """Causes that no recipe meets together, though some would with any one of them left out."""
    masks = request.masks(sittings, sittings[0].course)
    course = request.catalogue.tagged(sittings[0].mealtime)
    if any(isinstance(cause, Pin) for cause in masks):
        course = ~request.catalogue.mask([])
    conflict = sorted(masks, key=lambda cause: -int(masks[cause].sum()))
    for cause in list(conflict):
        if not all_of([course, *(masks[other] for other in conflict if other != cause)]).any():
            conflict.remove(cause)
    return conflict


def _miscounted(request: Request, tally: Tally, mains: dict[Sitting, Mask]) -> Iterator[Conflict]:
    counted = tally.figures > 0
    cannot = [each for each in tally.sittings if not (mains[each] & counted).any()]
    can = [each for each in tally.sittings if each not in cannot and each.mealtime != "snack"]
    must = [each for each in can if not (mains[each] & ~counted).any()]
    if len(tally.sittings) - len(cannot) < tally.total.floor:
        against, meals = counted, cannot
    elif len(must) > tally.total.ceiling:
        against, meals = ~counted, must
    else:
        return
    barring = (c for each in meals for c, mask in request.masks([each], "main").items() if not (mask & against).any())
    yield tuple(dict.fromkeys(filter(None, [tally.cause, *barring])))


def _out_of_reach(request: Request, tallies: Sequence[Tally], mains: dict[Sitting, Mask]) -> Iterator[Conflict]:
    """No plan has less of something for each calorie than its leanest recipe, nor more than its richest."""
    catalogue, band = request.catalogue, request.aims.targets[ENERGY]
    kcal, energy = catalogue.measures[ENERGY], Energy(kcal=request.aims.kcal)
    courses = any_of(map(catalogue.tagged, [*FULL_DAY, "side", "snack"]))
    usable = any_of(
        [*mains.values(), courses & request.search.meeting(c for c in request.search.constraints if c.binding)]
    )
    usable &= kcal > 0
    for cause, tally in {
        each.cause: each for each in tallies if isinstance(each.cause, DayBound | Budget) and each.by != "serving"
    }.items():
        days = request.timetable.share({each.day for each in tally.sittings})
        dense = np.nan_to_num(tally.figures[usable]) / kcal[usable]
        if (
            dense.min(initial=np.inf) * (band.aim or 0) * days > tally.total.ceiling
            or dense.max(initial=0) * (band.ease or 0) * days < tally.total.floor
        ):
            yield tuple(filter(None, (cause, energy)))
        if isinstance(cause, Budget):
            fewest = min([request.brief.people, *(each.people for each in request.brief.head_counts)])
            least = min(customs().portions["main"].rare) + fewest - 1
            cheapest = [tally.figures[mask].min() for each, mask in mains.items() if each.mealtime != "snack"]
            if least * sum(cheapest) > cause.amount:
                yield (cause,)
