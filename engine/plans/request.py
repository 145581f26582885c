"""A brief, for one table: what holds at each of its meals, and which recipes may be served there."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from engine.advice.search import Search
from engine.asks import Ask, With
from engine.food.catalogue import Catalogue, Column, Mask, all_of, any_of
from engine.food.measures import Direction
from engine.health.targets import ENERGY, Bound, Targets
from engine.plans.aims import Aims
from engine.plans.appeal import Appeal
from engine.plans.brief import Brief, Pin, Rule
from engine.plans.customs import Course
from engine.plans.natures import counts_for, is_by_name, is_positive, plainly
from engine.plans.outcomes import Budget, Cause, DayBound, Energy
from engine.plans.sittings import FULL_DAY, Sitting, Timetable
from engine.requirements import Requirement, Strength
from engine.shopping.pantry import Stock

Masks = dict[Cause, Mask]


@dataclass(frozen=True, eq=False)
class Request:
    search: Search
    brief: Brief
    aims: Aims
    pantry: Sequence[Stock] = ()
    recent: Collection[str] = ()
    diners: Mapping[int | None, Targets] = field(default_factory=dict)
    seed: int = 0
    one_dish: bool = False  # at each meal, and a serving of it for everyone
    owner: int | None = None  # whose portions are planned, as requirements and `diners` name them
    _allowed: dict[Ask, Mask] = field(default_factory=dict, init=False)
    _plain: dict[With, Mask] = field(default_factory=dict, init=False)
    _held: dict[tuple[Sitting, Course], dict[Cause, Requirement]] = field(default_factory=dict, init=False)

    @property
    def catalogue(self) -> Catalogue:
        return self.search.catalogue

    @cached_property
    def timetable(self) -> Timetable:
        return Timetable(self.brief)

    @cached_property
    def appeal(self) -> Appeal:
        return Appeal(self.search, self.brief, self.pantry, self.recent, self.seed)

    @cached_property
    def pins(self) -> dict[Sitting, Pin]:
        """Of two for one meal, the later."""
        pins = {Sitting(each.day, each.mealtime): each for each in self.brief.pins}
        return {sitting: pin for sitting, pin in pins.items() if sitting in self.timetable.shares}

    @cached_property
    def bounds(self) -> list[DayBound]:
        """Of the others at the table only medical ceilings, since they may always eat more than is planned."""
        found = []
        for owner, targets in {**self.diners, self.owner: self.aims.targets}.items():
            for name, target in targets.items():
                sides: dict[Direction, Bound | None] = {"more": target.floor, "less": target.ceiling}
                found += [
                    DayBound(nutrient=name, direction=direction, daily=bound.daily, rule=bound.rule, owner=owner)
                    for direction, bound in sides.items()
                    if bound and (owner == self.owner or (direction == "less" and bound.rule))
                ]
        return found

    def kcal(self, sitting: Sitting) -> float:
        return self.aims.kcal * self.timetable.shares[sitting]

    def company(self, sitting: Sitting) -> Hashable:
        """What tells those at this meal from those at another, where they are not always the same."""
        return None

    def favour(self, sitting: Sitting) -> Column | float:
        """What each recipe gains for the sake of that company."""
        return 0

    def allows(self, ask: Ask) -> Mask:
        if ask not in self._allowed:
            self._allowed[ask] = ask.allows(self.catalogue)
        return self._allowed[ask]

    def plainly(self, ask: With) -> Mask:
        if ask not in self._plain:
            self._plain[ask] = plainly(ask, self.catalogue) & self.search.fits
        return self._plain[ask]

    def named(self, sitting: Sitting) -> tuple[With, ...]:
        """The dishes and foods that were asked for by name, and that this meal's main dish may be."""
        rules = [*self.rules(sitting), *(rule for rule, seats in self.seats.items() if sitting in seats)]
        asks = [each.requirement.ask for each in rules]
        asks += [each.ask for each in self.brief.quotas if each.least and sitting in self.timetable.mains]
        return tuple(each for each in asks if is_by_name(each, self.catalogue))

    @cached_property
    def seats(self) -> dict[Rule, list[Sitting]]:
        """The meals that may be the one of its day for a rule: lunch or dinner, but for pancakes breakfast."""
        found, timetable = {}, self.timetable
        for rule in (each for each in self.brief.rules if each.once):
            meals = [each for each in timetable.sittings if rule.when.holds(*each)]
            found[rule] = meals if rule.when.mealtimes else [each for each in meals if each in timetable.mains]
            if is_by_name(ask := rule.requirement.ask, self.catalogue):
                usual = [e for e in meals if e.mealtime in FULL_DAY and self._is_usual(self.plainly(ask), e)]
                if not {*usual} & {*found[rule]} and {e.day for e in usual} == {e.day for e in meals}:
                    found[rule] = usual
        return found

    def rules(self, sitting: Sitting, course: Course = "main") -> tuple[Rule, ...]:
        """Those for every dish of this course. "Italian on Fridays" means neither its breakfast nor its salad."""
        return tuple(
            rule
            for rule in self.brief.rules
            if (course == "side" or not rule.once)  # any of the day's meals may be the one that is vegan
            and rule.when.holds(*sitting)
            and self._reaches(rule.requirement, sitting, course, named=bool(rule.when.mealtimes))
        )

    def constraints(self, sitting: Sitting, course: Course = "main") -> dict[Cause, Requirement]:
        if (sitting, course) not in self._held:
            self._held[sitting, course] = self._constraints(sitting, course)
        return self._held[sitting, course]

    def _constraints(self, sitting: Sitting, course: Course) -> dict[Cause, Requirement]:
        """A meal that was chosen by name answers only to what is binding."""
        found: dict[Cause, Requirement] = {
            each: each for each in self.search.constraints if self._reaches(each, sitting, course, named=False)
        }
        found |= {each: each.requirement for each in self.rules(sitting, course)}
        pinned = sitting in self.pins and course != "side"
        return {
            cause: each
            for cause, each in found.items()
            if each.binding or not (pinned or each.strength is Strength.WISH)
        }

    def masks(self, sittings: Sequence[Sitting], course: Course) -> Masks:
        """All that one dish has to meet, to be served at each of these meals."""
        masks = dict(self._countable)
        for sitting in sittings:
            for cause, requirement in self.constraints(sitting, course).items():
                masks[cause] = self._rule_masks[cause] if isinstance(cause, Rule) else self.search.masks[requirement]
            if course != "side" and (pin := self.pins.get(sitting)):
                rows = self.catalogue.rows
                masks[pin] = self.catalogue.mask([rows[pin.recipe]] if pin.recipe in rows else [])
        return masks

    def eligible(self, sittings: Sequence[Sitting], course: Course) -> Mask:
        """The recipes of this course that meet it all; or of any, if it is pancakes that are wanted for dinner."""
        masks, catalogue = self.masks(sittings, course), self.catalogue
        allowed = all_of(masks.values())
        if any(isinstance(cause, Pin) for cause in masks):
            return allowed
        mealtime = sittings[0].mealtime
        tag = mealtime if course != "side" else "side" if mealtime in ("lunch", "dinner") else "snack"
        usual = allowed & catalogue.tagged(tag)
        for ask in self._out_of_place(sittings[0]) if course == "main" else ():
            usual |= allowed & self.plainly(ask) & any_of(map(catalogue.tagged, FULL_DAY))
        if usual.any() or not any(isinstance(each, Rule) and isinstance(each.requirement.ask, With) for each in masks):
            return usual
        return allowed & any_of(map(catalogue.tagged, FULL_DAY))

    def _is_usual(self, recipes: Mask, sitting: Sitting) -> bool:
        return bool((recipes & self.catalogue.tagged(sitting.mealtime)).any())

    def _out_of_place(self, sitting: Sitting) -> list[With]:
        """What is asked of this meal, and is usual at none of the meals that could have it."""
        seats = {rule: [sitting] for rule in self.rules(sitting)} | self.seats
        return [
            ask
            for rule, meals in seats.items()
            if sitting in meals and is_by_name(ask := rule.requirement.ask, self.catalogue)
            if not any(self._is_usual(self.plainly(ask), each) for each in meals)
        ]

    @cached_property
    def _rule_masks(self) -> Masks:
        return {
            rule: rule.requirement.allows(self.catalogue) & counts_for(rule.requirement.ask, self.catalogue)
            for rule in self.brief.rules
        }

    @cached_property
    def _countable(self) -> Masks:
        """An unknown figure keeps no bound."""
        needed: dict[Cause, str] = {Energy(kcal=self.aims.kcal): ENERGY}
        if self.brief.budget is not None:
            needed[Budget(amount=self.brief.budget)] = "cost"
        needed |= {each: each.nutrient for each in self.bounds if each.direction == "less" and each.rule}
        return {cause: ~np.isnan(self.catalogue.measures[name]) for cause, name in needed.items()}

    def _reaches(self, requirement: Requirement, sitting: Sitting, course: Course, *, named: bool) -> bool:
        if requirement.binding or not is_positive(requirement.ask):
            return True
        if named:
            return course != "side"
        return course == "main" and (sitting in self.timetable.mains or not isinstance(requirement.ask, With))
