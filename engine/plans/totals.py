"""What a plan adds up to, worked out from its recipes alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from engine.food.catalogue import Catalogue
from engine.food.measures import AMOUNTS
from engine.health.targets import ENERGY, NEAR_ENOUGH, Target, Targets, furthest
from engine.plans.customs import is_seldom_met
from engine.plans.plan import Dish, Plan
from engine.plans.sittings import Timetable

Range = tuple[float | None, float | None]


@dataclass(frozen=True)
class DayAccount:
    day: date
    share: float  # of a whole day's food, that its planned meals are
    totals: dict[str, float]  # of the figures that are known
    unknown: tuple[str, ...]  # the nutrients for which a dish has no figure, so that the total is only a least
    bounds: dict[str, Range]  # the least and the most that these meals should give


@dataclass(frozen=True)
class Account:
    days: tuple[DayAccount, ...]
    cost: float  # of all that is cooked, where it is known
    short: tuple[str, ...]  # the nutrients well under their aim in some week, the furthest first
    usually_short: tuple[str, ...]  # those of them that nearly every diet is short of
    over: tuple[str, ...]  # those well above their ease, likewise
    unknown: tuple[str, ...]  # those that may be short, for all that the figures tell
    repeated: tuple[str, ...]  # main dishes that are cooked again though nobody asked, for want of others


def account(plan: Plan, catalogue: Catalogue, targets: Targets) -> Account:
    timetable = Timetable(plan.brief)
    dishes = [each for each in plan.dishes if each.recipe in catalogue.rows]
    rows = [catalogue.rows[each.recipe] for each in dishes]
    portions = np.array([each.portion for each in dishes])
    eaten = np.array([catalogue.measures[name][rows] * portions for name in AMOUNTS])  # nutrients by dishes

    def during(days: Sequence[date]) -> np.ndarray:
        return eaten[:, [each.day in days for each in dishes]]

    under: dict[str, float] = {}
    above: dict[str, float] = {}
    doubtful = []
    for week in timetable.weeks:
        amounts, share = dict(zip(AMOUNTS, during(week), strict=True)), timetable.share(week)
        for name, target in targets.items() if share else ():
            total, known = np.nansum(amounts[name]), amounts[ENERGY][~np.isnan(amounts[name])].sum()
            likely = total * np.nansum(amounts[ENERGY]) / known if known > 0 else np.nan  # if the rest are as rich
            if target.aim:
                under[name] = np.fmax(under.get(name, 0), 1 - likely / (target.aim * share))
                doubtful += [name] * bool(total < (1 - NEAR_ENOUGH) * target.aim * share)
            if target.ease:
                above[name] = max(above.get(name, 0), total / (target.ease * share) - 1)
    short = furthest(under)
    return Account(
        days=tuple(_day(day, timetable.share([day]), during([day]), targets) for day in plan.brief.dates),
        cost=round(cost_of(dishes, catalogue), 2),
        short=short,
        usually_short=tuple(name for name in short if is_seldom_met(name, targets[name])),
        over=furthest(above),
        unknown=tuple(name for name in dict.fromkeys(doubtful) if name not in short),
        repeated=_repeated(plan),
    )


def cost_of(dishes: Iterable[Dish], catalogue: Catalogue) -> float:
    costs, rows = catalogue.measures["cost"], catalogue.rows
    return float(np.nansum([each.cooked * costs[rows[each.recipe]] for each in dishes if each.recipe in rows]))


def _day(day: date, share: float, amounts: np.ndarray, targets: Targets) -> DayAccount:
    missing = dict(zip(AMOUNTS, np.isnan(amounts), strict=True))
    sums = zip(AMOUNTS, np.nansum(amounts, axis=1).round(3).tolist(), strict=True)
    return DayAccount(
        day=day,
        share=share,
        totals={name: total for name, total in sums if not (missing[name].size and missing[name].all())},
        unknown=tuple(name for name in AMOUNTS if missing[name].any()),
        bounds={name: _range(target, share) for name, target in targets.items() if target != Target()},
    )


def _range(target: Target, share: float) -> Range:
    """A medical bound is shown where there is one, as it is what every day keeps."""
    floor, ceiling = target.floor, target.ceiling
    least = floor.daily if floor else target.aim
    most = ceiling.daily if ceiling and (ceiling.rule or not target.ease) else target.ease
    return least and round(least * share, 3), most and round(most * share, 3)


def _repeated(plan: Plan) -> tuple[str, ...]:
    pinned = {(pin.day, pin.mealtime) for pin in plan.brief.pins}
    times = Counter(
        dish.recipe
        for dish in plan.dishes
        if dish.role == "main"
        and not (dish.leftover_of or (dish.day, dish.mealtime) in pinned)
        and dish.mealtime not in ("snack", *plan.brief.may_repeat)
    )
    return tuple(recipe for recipe, count in times.items() if count > 1)
