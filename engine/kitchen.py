"""What is kept of someone's kitchen: their plans, how they like to plan, and what they have at home."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Literal

from pydantic import Field

from engine.datafiles import Record
from engine.plans.brief import Brief, Quota, Rule, When
from engine.plans.outcomes import PlanRepair
from engine.plans.plan import Plan
from engine.plans.sittings import Timetable
from engine.requirements import Requirement
from engine.shopping.goods import is_perishable
from engine.shopping.pantry import Stock, merged, usable
from engine.swaps import Version
from engine.terms import Term

MOST_PLANS = 8
RECIPES = "recipes: "  # opens the key of a shopping list that is for no plan
RECENT = timedelta(days=14)  # a recipe rests for so long after it was planned
FRESH_KEEPS, DRY_KEEPS = timedelta(days=10), timedelta(days=90)  # after which a food with no date is taken to be gone


def since(plan: Plan, day: date) -> Plan:
    """Its later days, to be shown and not to be stored. The last day is always among them."""
    days = [each for each in plan.brief.dates if each >= day] or plan.brief.dates[-1:]
    brief = plan.brief.model_copy(update={"start": days[0], "days": len(days)})
    return Plan(brief=brief, dishes=tuple(each for each in plan.dishes if each.day >= day))


class Setting(Record):
    """Whom a plan is for, beyond the household, and what was agreed for it alone."""

    owner: int | None = None  # the diner whose portions are planned, if not the person's own
    guests: tuple[int, ...] = ()
    supposed: tuple[str, ...] = ()  # conditions that are nobody's, as in "a diabetic-friendly week"
    waived: tuple[Requirement, ...] = ()
    turned_down: tuple[str, ...] = ()  # recipes
    versions: tuple[Version, ...] = ()  # the adapted recipes among its dishes


class Planned(Record):
    plan: Plan
    setting: Setting = Setting()
    searched: str = ""  # if it has gaps, a digest of all that the search went by which could not fill them

    @property
    def brief(self) -> Brief:
        return self.plan.brief

    @property
    def last_day(self) -> date:
        return self.brief.dates[-1]

    @property
    def key(self) -> str:
        """Of its shopping list."""
        return str(self.brief.start)

    def during(self, days: Sequence[date]) -> "Planned":
        """Some of its days in a row. What was asked of it as a whole cannot be asked of them."""
        if len(days) == self.brief.days:
            return self
        timetable = Timetable(self.brief)
        apart = [
            later
            for _, (first, *rest) in timetable.cookings
            for later in rest
            if (first.day in days) != (later.day in days)
        ]
        pins = tuple(each for each in self.brief.pins if each.day in days)
        cut = {"start": days[0], "days": len(days), "budget": None, "quotas": (), "pins": pins}
        dishes = (
            each.afresh(self.brief) if each.leftover_of and each.leftover_of not in days else each
            for each in self.plan.dishes
            if each.day in days
        )
        plan = Plan(brief=timetable.without_leftovers(apart).model_copy(update=cut), dishes=tuple(dishes))
        return Planned(plan=plan, setting=self.setting)


class Attempt(Record):
    """A brief for which no plan was found, and the ways out that were offered."""

    brief: Brief
    setting: Setting
    repairs: tuple[PlanRepair, ...]
    fresh: bool  # and not a change to a plan that stands


class Habits(Record):
    """What holds for every new plan."""

    rules: tuple[Rule, ...] = ()
    quotas: tuple[Quota, ...] = ()
    eating_out: tuple[When, ...] = ()
    people: int | None = None
    weekly_budget: float | None = None
    southern: bool = False
    measures: Literal["metric", "us"] = "metric"


class Tick(Record):
    """An item of a shopping list, as it was when it was bought."""

    amount: str
    grams: float


class Kitchen(Record):
    plans: tuple[Planned, ...] = ()  # no two share a day, and the last is the one last made or changed
    attempt: Attempt | None = None
    habits: Habits = Habits()
    pantry: tuple[Stock, ...] = ()
    stocked_on: dict[str, date] = Field(default_factory=dict)  # by topic
    extras: tuple[Term, ...] = ()  # to buy, though no recipe needs them
    ticks: dict[str, dict[str, Tick]] = Field(default_factory=dict)  # by list and food

    def ahead(self, today: date) -> list[Planned]:
        return [each for each in self.plans if each.last_day >= today]

    def with_new(self, new: Planned, today: date) -> "Kitchen":
        """Of a plan that it overlaps, the days before it and those after it become plans of their own."""
        kept, ticks = [], {}
        for old in (each for each in self.plans if each.last_day >= today - RECENT):
            earlier = [day for day in old.brief.dates if day < new.brief.start]
            later = [day for day in old.brief.dates if day > new.last_day]
            for part in map(old.during, filter(None, (earlier, later))):
                kept.append(part)
                ticks[part.key] = self.ticks.get(old.key, {})
        ticks = {key: each for key, each in ticks.items() if each}
        return self.model_copy(update={"plans": (*kept, new)[-MOST_PLANS:], "attempt": None, "ticks": ticks})

    def with_changed(self, old: Planned, new: Planned, today: date) -> "Kitchen":
        """It becomes the last, and keeps its ticks."""
        return self.without(old).with_new(new, today).with_ticks(new.key, self.ticks.get(old.key, {}))

    def without(self, planned: Planned) -> "Kitchen":
        plans = tuple(each for each in self.plans if each != planned)
        return self.with_ticks(planned.key, {}).model_copy(update={"plans": plans, "attempt": None})

    def with_mended(self, mended: Planned) -> "Kitchen":
        plans = (mended if each.brief.start == mended.brief.start else each for each in self.plans)
        return self.model_copy(update={"plans": tuple(plans)})

    def without_cook(self, name: str) -> "Kitchen":
        def unnamed(planned: Planned) -> Planned:
            seatings = (e.model_copy(update={"cook": None}) if e.cook == name else e for e in planned.brief.seatings)
            brief = planned.brief.model_copy(update={"seatings": tuple(seatings)})
            return planned.model_copy(update={"plan": planned.plan.model_copy(update={"brief": brief})})

        return self.model_copy(update={"plans": tuple(map(unnamed, self.plans)), "attempt": None})

    def with_ticks(self, key: str, ticks: dict[str, Tick]) -> "Kitchen":
        """Those of other recipes' lists, and of plans that are gone, are dropped."""
        wanted = {each.key for each in self.plans}
        kept = {name: each for name, each in self.ticks.items() if name in wanted} | {key: ticks}
        return self.model_copy(update={"ticks": {name: each for name, each in kept.items() if each}})

    def recipes_before(self, day: date) -> tuple[str, ...]:
        dishes = (dish for each in self.plans for dish in each.plan.dishes if day - RECENT <= dish.day < day)
        return tuple(dict.fromkeys(dish.recipe for dish in dishes))

    def stocks(self, today: date) -> tuple[Stock, ...]:
        """Those that have not lapsed, the soonest to go off first."""
        return tuple(each for each in usable(self.pantry, today) if each.use_by or today <= self._presumed_until(each))

    def with_stocks(self, stocks: Iterable[Stock], new: Iterable[Stock], today: date) -> "Kitchen":
        pantry = merged(stocks, new := list(new))
        days = self.stocked_on | {each.term.topic: today for each in new}
        stocked_on = {each.term.topic: days[each.term.topic] for each in pantry}
        return self.model_copy(update={"pantry": pantry, "stocked_on": stocked_on})

    def _presumed_until(self, stock: Stock) -> date:
        return self.stocked_on[stock.term.topic] + (FRESH_KEEPS if is_perishable(stock.term.topic) else DRY_KEEPS)
