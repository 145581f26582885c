"""Ways out of a request for which no plan was found. None touches what is binding, and each comes with its plan."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import ceil

import numpy as np

from engine.asks import Limit
from engine.food.catalogue import all_of
from engine.health.claims import OWN
from engine.health.targets import ENERGY
from engine.plans.aims import Aims
from engine.plans.brief import Batch, Brief, Pin, Quota, Rule
from engine.plans.outcomes import Budget, Cause, DayBound, Energy, Mealtimes, NoPlan, PlanChange, PlanRepair
from engine.plans.plan import Plan
from engine.plans.request import Request
from engine.plans.sittings import FULL_DAY
from engine.plans.totals import cost_of
from engine.requirements import Requirement, Strength

MOST_REPAIRS = 3
MOST_TRIES = 6  # of single changes, as each takes a search
ROOM = 2  # a limit is moved until so many recipes meet it for each day
RICH_SHARES = 0.03, 0.1, 0.3  # of the recipes: a floor is lowered to what a day of the poorest of them would give
FIELDS = {Rule: "rules", Quota: "quotas", Pin: "pins", Batch: "batches"}

Attempt = Callable[[Request], Plan | None]


class Repairer:
    """`attempt` looks for a plan, and `cheapest` for the cheapest. `aims` gives those for a figure in calories."""

    def __init__(
        self, request: Request, attempt: Attempt, cheapest: Attempt, aims: Callable[[float | None], Aims]
    ) -> None:
        self._request, self._attempt, self._cheapest, self._aims = request, attempt, cheapest, aims

    def no_plan(self, proof: Sequence[Cause] | None, suspects: Sequence[Cause]) -> NoPlan:
        """Any budget and the `suspects` are named if there is neither a proof nor a repair."""
        parts = self._parts()
        repairs: list[PlanRepair] = []
        for part in [each for each in parts if proof is None or each in proof][:MOST_TRIES]:
            if len(repairs) < MOST_REPAIRS:
                repairs += filter(None, [next(filter(None, map(self._try, self._changes(part))), None)])
        if not repairs and len(parts) > 1:
            repairs += filter(None, [self._several(parts, proof or ())])
        at_fault = [change.was for each in repairs for change in each.changes]
        budgets = [each for each in parts if isinstance(each, Budget)]
        conflict = (proof if proof is not None else at_fault or [*budgets, *suspects]) or ()
        return NoPlan(proven=proof is not None, conflict=tuple(dict.fromkeys(conflict)), repairs=tuple(repairs))

    def _parts(self) -> list[Cause]:
        """What may be changed, the likeliest to be at fault first."""
        brief, search = self._request.brief, self._request.search
        parts: list[Cause] = [Budget(amount=brief.budget)] if brief.budget is not None else []
        parts += [each for each in brief.rules if each.requirement.strength is Strength.FIRM]
        parts += [*brief.quotas, *brief.pins, *brief.batches]
        if self._request.aims.kcal != self._aims(None).kcal:
            parts.append(Energy(kcal=self._request.aims.kcal))
        own = (each for each in self._request.bounds if each.rule == OWN and each.nutrient != ENERGY)
        parts += [each for each in own if each.direction == "more"]  # a ceiling may be for their health
        if set(brief.mealtimes) == FULL_DAY:
            parts.append(Mealtimes(mealtimes=brief.mealtimes))
        return parts + sorted((e for e in search.constraints if not e.binding), key=lambda e: search.masks[e].sum())

    def _changes(self, part: Cause) -> Iterator[list[PlanChange]]:
        """The least first. The last sets it aside, or as good as."""
        match part:
            case Energy():
                yield [PlanChange(was=part, to=Energy(kcal=self._aims(None).kcal))]
                return
            case Mealtimes(mealtimes=mealtimes):
                yield [PlanChange(was=part, to=Mealtimes(mealtimes=(*mealtimes, "snack")))]
                return
            case DayBound():
                yield from ([PlanChange(was=part, to=each)] for each in self._lowered(part))
                return
            case Rule(requirement=Requirement(ask=Limit() as limit)) if moved := self._moved(part, limit):
                yield [PlanChange(was=part, to=moved)]
            case Quota(least=least) if least > 1:
                fewer = min(least - 1, len(self._request.timetable.mains) // len(self._request.timetable.weeks) // 2)
                yield from [[PlanChange(was=part, to=part.model_copy(update={"least": fewer}))]] * (fewer > 0)
            case Batch():
                timetable = self._request.timetable
                stale = [each for pot in timetable.cookings if pot.batch == part for each in pot.stale]
                fresh = [
                    each for each in timetable.without_leftovers(stale).batches if each not in timetable.brief.batches
                ]
                yield from [[PlanChange(was=part, to=each) for each in fresh]] * bool(fresh)
        yield [PlanChange(was=part)]

    def _moved(self, rule: Rule, limit: Limit) -> Rule | None:
        """To where there is a choice at each meal that it holds for."""
        request, sign = self._request, 1 if limit.direction == "less" else -1
        values = []
        for sitting in {s.mealtime: s for s in request.timetable.sittings if rule in request.rules(s)}.values():
            others = [mask for cause, mask in request.masks([sitting], "main").items() if cause != rule]
            open_to_it = all_of([*others, request.catalogue.tagged(sitting.mealtime)])
            figures = sign * request.catalogue.measures[limit.measure][open_to_it]
            values += np.sort(figures[~np.isnan(figures)])[: ROOM * request.brief.days][-1:].tolist()
        if not values or max(values) <= sign * limit.value:
            return None
        moved = limit.model_copy(update={"value": sign * max(values)})
        return rule.model_copy(update={"requirement": rule.requirement.model_copy(update={"ask": moved})})

    def _lowered(self, floor: DayBound) -> list[DayBound]:
        request = self._request
        figures, kcal = (request.catalogue.measures[name][request.search.fits] for name in (floor.nutrient, ENERGY))
        in_a_day = np.sort(np.nan_to_num(figures * request.aims.kcal / np.maximum(kcal, 1)))[::-1]
        reached = [float(f"{in_a_day[int(share * len(in_a_day))]:.2g}") for share in RICH_SHARES if len(in_a_day)]
        return [floor.model_copy(update={"daily": each}) for each in reached if 0 < each < floor.daily]

    def _several(self, parts: Sequence[Cause], proof: Sequence[Cause]) -> PlanRepair | None:
        """Sets everything aside, and then takes back each part that a plan is still found with."""
        changes = [change for part in parts for last in [*self._changes(part)][-1:] for change in last]
        repair = self._try(changes)
        for change in sorted(changes, key=lambda each: each.was in proof) if repair else ():
            rest = [each for each in changes if each != change]
            if rest and (smaller := self._try(rest)):
                changes, repair = rest, smaller
        return repair

    def _try(self, changes: Sequence[PlanChange]) -> PlanRepair | None:
        """A budget is never just set aside: it becomes what the cheapest plan that was found costs."""
        request = self._changed(changes)
        budget = next((each.was for each in changes if isinstance(each.was, Budget)), None)
        if not (plan := (self._cheapest if budget else self._attempt)(request)):
            return None
        if budget:
            amount = max(ceil(cost_of(plan.dishes, request.catalogue)), budget.amount)
            changes = [
                PlanChange(was=budget, to=Budget(amount=amount)) if each.was == budget else each for each in changes
            ]
            plan = plan.model_copy(update={"brief": plan.brief.model_copy(update={"budget": amount})})
        count = sum(dish.role == "main" for dish in plan.dishes)
        return PlanRepair(changes=tuple(changes), brief=plan.brief, count=count, plan=plan)

    def _changed(self, changes: Sequence[PlanChange]) -> Request:
        request, brief = self._request, self._request.brief
        for change in changes:
            brief = applied(brief, change)
        aside = [each.was for each in changes]
        search = request.search.only([each for each in request.search.requirements if each not in aside])
        return replace(request, search=search, brief=brief, aims=self._aims(brief.kcal).lowered(brief.floors))


def applied(brief: Brief, change: PlanChange) -> Brief:
    match change.was, change.to:
        case Budget(), _:
            return brief.model_copy(update={"budget": None})
        case Energy(), _:
            return brief.model_copy(update={"kcal": None})
        case _, Mealtimes(mealtimes=mealtimes):
            return brief.model_copy(update={"mealtimes": mealtimes})
        case _, DayBound(nutrient=nutrient, daily=daily):
            return brief.model_copy(update={"floors": tuple((dict(brief.floors) | {nutrient: daily}).items())})
        case was, to if field := FIELDS.get(type(was)):
            kept = [each for each in getattr(brief, field) if each != was]
            return brief.model_copy(update={field: (*kept, *filter(None, [to]))})
    return brief
