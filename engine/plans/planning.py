"""The planner. It touches no database, and keeps nothing between calls."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from engine.advice.meals import Meal, serve
from engine.advice.search import Search
from engine.colony import Effort, Problem
from engine.health.chart import Chart
from engine.health.regimen import regimen
from engine.plans.aims import Aims, aims_for
from engine.plans.brief import Brief, When
from engine.plans.hopes import hopes
from engine.plans.jobs import Job
from engine.plans.limits import limits
from engine.plans.mending import Mending, released, unfit
from engine.plans.outcomes import Cause, Energy, NoPlan, Rechecked
from engine.plans.plan import Dish, Plan
from engine.plans.posing import Posed
from engine.plans.repairs import Repairer
from engine.plans.request import Request
from engine.plans.searching import LADDER, SLIGHT_EFFORT, USUAL_EFFORT, Searcher, Spread
from engine.plans.sittings import Timetable
from engine.requirements import Requirement
from engine.shopping.pantry import Stock


class Planner:
    """`search` has the table's standing requirements, and `chart` is that of the person whose portions are planned.

    `diners` eat a serving of each dish, which is kept under their medical ceilings too.
    """

    def __init__(
        self,
        search: Search,
        chart: Chart,
        today: date,
        *,
        pantry: Sequence[Stock] = (),
        recent: Collection[str] = (),
        diners: Sequence[Chart] = (),
        effort: Effort | None = None,
        spread: Spread = map,
    ) -> None:
        self.search, self.pantry, self._recent = search, pantry, recent
        self._today, self._owner = today, chart.owner
        self._diners = {each.owner: regimen(each, today).targets for each in diners}
        self._aims: Callable[[float | None], Aims] = partial(aims_for, chart, today, stated=search.requirements)
        self._searcher = partial(Searcher, effort=effort or USUAL_EFFORT, spread=spread)

    def aims(self, brief: Brief) -> Aims:
        return self._aims(brief.kcal).lowered(brief.floors)

    def request(self, brief: Brief, seed: int = 0) -> Request:
        return Request(
            self.search, brief, self.aims(brief), self.pantry, self._recent, self._diners, seed, owner=self._owner
        )

    def problem(self, brief: Brief, seed: int = 0, *, latitude: int = 0) -> Problem:
        """What `plan` asks of the colony first; or, with more latitude, when that finds nothing."""
        request = self.request(brief, seed)
        return Posed(request, limits(request) + hopes(request), LADDER[latitude], {}).problem

    def plan(self, brief: Brief, *, seed: int = 0) -> Plan | NoPlan:
        return self._answer(self.request(brief, seed), Job())

    def replan(self, plan: Plan, brief: Brief, *, changing: Sequence[When] = (), seed: int = 0) -> Plan | NoPlan:
        """Those meals get other dishes, as does any that the brief no longer allows."""
        meals = [each for each in Timetable(brief).sittings if any(when.holds(*each) for when in changing)]
        brief = released(plan, brief, meals)
        newly_pinned = {(pin.day, pin.mealtime) for pin in brief.pins}
        meals = [each for each in meals if each not in newly_pinned]
        turned_down = [each.recipe for each in plan.dishes if each.sitting in meals]
        request = replace(self.request(brief, seed), recent=[*self._recent, *turned_down])
        return self._answer(request, Job(plan, meals, self._today))

    def stands(self, plan: Plan, today: date) -> bool:
        """Whether a recheck would change nothing. It takes no search."""
        request = self.request(plan.brief)
        return Mending(request, limits(request), plan, (), today).needless

    def recheck(self, plan: Plan, today: date, *, seed: int = 0) -> Rechecked:
        """After a new allergy, result or limit. A dish that now breaks one is never left in."""
        if self.stands(plan, today):
            return Rechecked(plan=plan)
        request = self.request(plan.brief)
        coming = [each for each in plan.dishes if each.day >= today]
        spoilt = [e.dish.sitting for e in unfit(request, coming) if e.dish.leftover_of and e.dish.leftover_of < today]
        request = self.request(request.timetable.without_leftovers(spoilt), seed)
        mending = Mending(request, limits(request), plan, (), today)
        answer = self._answer(request, Job(plan, (), today))
        if isinstance(answer, Plan):
            return Rechecked(plan=answer, dropped=mending.lost(answer))
        for repair in answer.repairs:
            if not any(isinstance(each.was, Requirement) for each in repair.changes):
                return Rechecked(plan=repair.plan, dropped=mending.lost(repair.plan), changes=repair.changes)
        return mending.with_gaps()

    def meal(self, dish: Dish, *, servings: int | None = None) -> Meal:
        return serve(self.search, self.search.catalogue.rows[dish.recipe], servings=servings)

    def _answer(self, request: Request, job: Job) -> Plan | NoPlan:
        outcome = job.run(self._searcher(request.seed), request)
        if isinstance(outcome, Plan):
            return outcome
        hasty = Searcher(request.seed, SLIGHT_EFFORT, ladder=(LADDER[0], *LADDER[2:]))

        def attempt(changed: Request, searcher: Searcher = hasty, *, thrifty: bool = False) -> Plan | None:
            found = job.run(searcher, changed, thrifty=thrifty)
            return found if isinstance(found, Plan) else None

        def cheapest(changed: Request) -> Plan | None:
            """Under tight medical limits a hasty search finds nothing at any price."""
            return attempt(changed, thrifty=True) or attempt(changed, self._searcher(request.seed), thrifty=True)

        bounds = [each for each in request.bounds if each.rule]
        suspects: list[Cause] = [*bounds, *request.search.constraints, Energy(kcal=request.aims.kcal)]
        failure = Repairer(request, attempt, cheapest, self._aims).no_plan(outcome, suspects)
        # The cheapest plan may keep the budget after all.
        return next((e.plan for e in failure.repairs if all(each.was == each.to for each in e.changes)), failure)
