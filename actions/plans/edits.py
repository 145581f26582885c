"""The edits that can be made to a plan. Each works on a draft, which the planner then makes good."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from actions.plans.briefs import giving_way
from actions.plans.choosing import dishes_at
from actions.plans.desk import Desk
from actions.plans.viewer import is_pinned
from engine.advice.critiques import beyond
from engine.asks import Leans, Limit
from engine.health.targets import ENERGY
from engine.kitchen import Planned
from engine.plans.brief import Brief, Pin, Rule, When
from engine.plans.plan import Dish, Plan
from engine.plans.sittings import Sitting, Timetable
from engine.plans.totals import cost_of
from engine.requirements import firm

CHEAPER, ENERGY_STEP = 0.95, 0.1
PLEASING = 0.5
_EASIER = Leans(measure="effort", direction="less")  # than an easy meal is a quicker one


@dataclass
class Draft:
    desk: Desk
    planned: Planned
    brief: Brief
    changing: list[When] = field(default_factory=list)
    thrifty: bool = False  # its budget is only there to make it cheaper

    def __post_init__(self) -> None:
        self.plan = self.planned.plan

    def mains(self, whens: Sequence[When]) -> list[Dish]:
        """One of each such meal that is still to come. With no meal named, those that nobody chose."""
        dishes = [each for each in dishes_at(self.planned, whens or [When()]) if each.day >= self.desk.today]
        firsts = {each.sitting: each for each in reversed(dishes)}
        return [each for each in reversed(firsts.values()) if whens or not is_pinned(self.plan, each)]

    def revise(self, **fields: object) -> None:
        self.brief = self.brief.model_copy(update=fields)

    def renew(self, dishes: Iterable[Dish]) -> None:
        self.changing += [each.sitting.when for each in dishes]

    def pin(self, pins: Sequence[Pin]) -> None:
        self.unpin(taken := [Sitting(each.day, each.mealtime) for each in pins])
        if taken:
            self.eat_in([each.when for each in taken])
        had = {(each.day, each.mealtime, each.recipe) for each in self.planned.plan.dishes}
        new = [at.when for at, pin in zip(taken, pins, strict=True) if (*at, pin.recipe) not in had]
        self.revise(pins=(*self.brief.pins, *pins), rules=giving_way(self.brief, new))

    def unpin(self, sittings: Sequence[Sitting]) -> None:
        self.revise(pins=tuple(each for each in self.brief.pins if (each.day, each.mealtime) not in sittings))

    def eat_in(self, whens: Sequence[When]) -> None:
        meals = [Sitting(day, mealtime) for day in self.brief.dates for mealtime in self.brief.mealtimes]
        wanted = [each for each in meals if any(when.holds(*each) for when in whens or [When()])]
        out = []
        for when in self.brief.eating_out:
            its = [each for each in meals if when.holds(*each)]
            out += [when] if {*its}.isdisjoint(wanted) else [each.when for each in its if each not in wanted]
        unplanned = (each for each in self.brief.unplanned if not any(each.holds(*meal) for meal in wanted))
        self.revise(eating_out=tuple(out), unplanned=tuple(unplanned))

    def put_off(self, missed: When, to: When) -> list[Pin]:
        """A meal that is past cannot change places, so it takes the other's. Empty unless it is such a one."""
        desk, rows = self.desk, self.desk.catalogue.rows
        pins = [
            Pin(day=later.day, mealtime=later.mealtime, recipe=dish.recipe)
            for dish in dishes_at(self.planned, [missed])
            if dish.day < desk.today and dish.role == "main" and dish.recipe in rows
            if not desk.search_at(dish.day, dish.mealtime).forbids(rows[dish.recipe])
            for later in self.mains([to])
            if later.mealtime == dish.mealtime or (missed.mealtimes and to.mealtimes)
        ]
        if pins:
            self.pin(pins)
        return pins

    def exchange(self, one: When, other: When) -> bool:
        """Whether both are there. A dish is pinned where a rule or a batch would otherwise send it back."""
        pairs = [
            (first.sitting, second.sitting)
            for first in self.mains([one])
            for second in self.mains([other])
            if first != second
            and (first.mealtime == second.mealtime or (one.mealtimes and other.mealtimes))
            and (one.days or one.weekdays or first.day == second.day)
        ]
        moves = {was: to for pair in pairs for was, to in (pair, pair[::-1])}
        if not moves or len(moves) != 2 * len(pairs):
            return False
        tied = self.brief.batches or any(each.when != When() for each in self.brief.rules)
        pins = [
            Pin(recipe=each.recipe, **moves[each.sitting]._asdict())
            for each in self.mains([sitting.when for sitting in moves])
            if is_pinned(self.plan, each) or (tied and each.mealtime != "snack")
        ]
        self.brief = Timetable(self.brief).without_leftovers(moves)
        self.unpin(list(moves))
        self.pin(pins)
        dishes = (each.model_copy(update=moves.get(at := each.sitting, at)._asdict()) for each in self.plan.dishes)
        self.plan = Plan(brief=self.plan.brief, dishes=tuple(sorted(dishes, key=lambda each: each.day)))
        return True

    def lean(self, lean: Leans, when: When) -> None:
        """The meals that do worse than the middle one must do as well as it. If none does, all must do better."""
        catalogue, whole = self.desk.catalogue, when == When()
        if whole and lean.measure == ENERGY:
            step = ENERGY_STEP if lean.direction == "more" else -ENERGY_STEP
            self.revise(kcal=round(self.desk.planner.aims(self.plan.brief).kcal * (1 + step), -1))
            return
        if whole and lean == Leans(measure="cost", direction="less"):  # or dearer sides could eat up the saving
            self.thrifty = True
            self.revise(budget=round(CHEAPER * cost_of(self.plan.dishes, catalogue), 2))
        figures = catalogue.measures[lean.measure]
        badness = figures if lean.direction == "less" else -figures
        known = {dish: row for dish, row in self._main_meals(when).items() if not np.isnan(figures[row])}
        if not known:
            return
        middle = sorted(known.values(), key=badness.__getitem__)[(len(known) - 1) // 2]
        worse = [dish for dish, row in known.items() if badness[row] > badness[middle]]
        if not worse and lean == _EASIER and figures[middle] == np.nanmin(figures):
            self.lean(Leans(measure="minutes", direction="less"), when)
            return
        level = Limit(measure=lean.measure, direction=lean.direction, value=float(figures[middle]))
        limit = firm(level if worse else beyond(catalogue, middle, lean) or level, "critique")
        meals = [each.sitting for each in worse or known]
        self.unpin(meals)
        self.revise(rules=(*self.brief.rules, *(Rule(when=each.when, requirement=limit) for each in meals)))

    def settled(self, plan: Plan) -> Plan:
        """Without the limits that carried out a critique, which would hem in every later change."""
        rules = tuple(each for each in plan.brief.rules if each.requirement.source != "critique")
        budget = self.planned.brief.budget if self.thrifty else plan.brief.budget
        return plan.model_copy(update={"brief": plan.brief.model_copy(update={"rules": rules, "budget": budget})})

    def heed(self, wish: Rule) -> None:
        """A wish forbids nothing, so the planner is told which meals fall short of it."""
        pleases = wish.requirement.ask.pleases(self.desk.catalogue)
        self.renew(dish for dish, row in self._main_meals(wish.when).items() if pleases[row] < PLEASING * pleases.max())

    def _main_meals(self, when: When) -> dict[Dish, int]:
        dishes, main_meals = self.mains([] if when == When() else [when]), Timetable(self.brief).mains
        return {
            each: self.desk.catalogue.rows[each.recipe]
            for each in dishes
            if when.mealtimes or each.sitting in main_meals
        }
