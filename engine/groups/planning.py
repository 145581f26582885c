"""The planner, for a group: one dish a meal, which answers to those who are there and is fair to them over the plan."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from engine.advice.meals import Meal, serve
from engine.advice.search import Search
from engine.asks import Unseen, Without
from engine.food.catalogue import Catalogue, Column, Mask, all_of
from engine.groups.ceilings import within_ceilings
from engine.groups.decisions import Promise
from engine.groups.fairness import fair_sequence
from engine.groups.palate import TablePalate
from engine.groups.party import Party
from engine.groups.seats import Seat
from engine.health.chart import Chart
from engine.health.targets import ENERGY, Target
from engine.plans.aims import Aims
from engine.plans.brief import Brief, Pin, Rule
from engine.plans.customs import Course
from engine.plans.jobs import Job
from engine.plans.limits import limits
from engine.plans.natures import counts_for
from engine.plans.offers import Latitude, Offers
from engine.plans.outcomes import Budget, Energy, NoPlan
from engine.plans.plan import Dish, Plan
from engine.plans.planning import Planner
from engine.plans.request import Masks, Request
from engine.plans.sittings import Sitting
from engine.requirements import firm
from engine.shopping.pantry import Stock
from engine.taste.health import DIAL, USUAL_DIAL

# On the scale of `suitability`. A fair choice gives way to variety, quotas and the budget, but hardly to a vitamin.
FAIR_GAIN = 6.0
OTHER_GROUNDS = 0.5  # they have counted once already, in the shortlist
HELD_GAIN = 100.0  # so that a meal that stays is chosen, and counts among what each has had
ALIKE_STARS = 0.1  # where tastes differ by less, every plan is fair


class Table:
    """Who is at each meal, and what they may eat. `supposed` are conditions that are nobody's."""

    def __init__(
        self,
        party: Party,
        catalogue: Catalogue,
        palate_of: Callable[[tuple[Seat, ...]], TablePalate],
        supposed: Sequence[str] = (),
    ) -> None:
        self._supposed = party.supposing(supposed)
        self.party, self.catalogue, self.palate_of = party, catalogue, palate_of
        self._searches: dict[object, Search] = {}

    def seats(self, sitting: Sitting) -> tuple[Seat, ...]:
        return tuple(self.party.room.present(sitting))

    def search(self, sitting: Sitting) -> Search:
        """It has no palate, so no reason can come of anyone's taste. Its last requirement is the unspoken one."""
        decision = self.party.room.decision(sitting)
        agreed = (decision.outcome.candidate.recipe,) if decision and decision.outcome else ()
        seats, told = self.seats(sitting), tuple(self.party.told(sitting.day))
        if (key := (seats, told, decision and sitting)) not in self._searches:
            said = decision.positions if decision and not agreed else ()
            insisted = (each.requirement for each in said if each.seat in [seat.id for seat in seats])
            vetoes = [each for each in insisted if each and isinstance(each.ask, Without | Unseen)]
            needs = self.party.needs(seats, agreed, decision, sitting.day)
            self._searches[key] = Search(self.catalogue, [*self._supposed, *vetoes, *needs])
        return self._searches[key]


@dataclass(frozen=True, eq=False, kw_only=True)
class TableRequest(Request):
    """`search` is empty, so no repair can set a member's need aside."""

    table: Table
    promised: Mapping[Sitting, Promise] = field(default_factory=dict)
    held: Mapping[Sitting, int] = field(default_factory=dict)  # the rows of an earlier plan that may stay
    impartial: bool = False  # nobody's taste counts

    def masks(self, sittings: Sequence[Sitting], course: Course) -> Masks:
        """A dish that was chosen by name is served even if its figures are not known."""
        masks = super().masks(sittings, course)
        if any(each in self.pins for each in sittings):
            masks = {cause: mask for cause, mask in masks.items() if not isinstance(cause, Energy | Budget)}
        for sitting in sittings:
            for cause, mask in self._owed(sitting).items():
                masks[cause] = masks.get(cause, mask) & mask
        return masks

    def company(self, sitting: Sitting) -> Hashable:
        return self.table.seats(sitting), self.promised.get(sitting), all_of(self._owed(sitting).values()).tobytes()

    def favour(self, sitting: Sitting) -> Column | float:
        """What is fair at one meal is as fair at another with the same people, so the planner may reorder them."""
        if self.impartial:
            return 0
        seats = self.table.seats(sitting)
        fair = self.catalogue.mask(row for other, row in self._fair.items() if self.table.seats(other) == seats)
        palate = self.table.palate_of(seats)
        return DIAL[USUAL_DIAL].taste * palate.taste() - palate.weariness() + FAIR_GAIN * fair

    def pot(self, sitting: Sitting) -> tuple[tuple[Sitting, ...], Course]:
        sittings = next((each.sittings for each in self.timetable.cookings if sitting in each.sittings), (sitting,))
        return sittings, "snack" if sitting.mealtime == "snack" else "main"

    def _owed(self, sitting: Sitting) -> Masks:
        """To those at this meal. Daily ceilings go under the unspoken requirement, as all else that is private."""
        search, catalogue = self.table.search(sitting), self.catalogue
        masks: Masks = {e: search.masks[e] for e in search.constraints if e.binding or sitting not in self.pins}
        if sitting in self._ceilings:
            masks[search.requirements[-1]] = masks[search.requirements[-1]] & self._ceilings[sitting]
        if promise := self.promised.get(sitting):
            if recipe := promise.subject.recipe:
                masks[Pin(recipe=recipe, **sitting._asdict())] = promise.subject.mask(catalogue)
            for ask in () if recipe else promise.subject.asks:
                masks[Rule(when=sitting.when, requirement=firm(ask))] = counts_for(ask, catalogue)
        return masks

    @cached_property
    def _ceilings(self) -> dict[Sitting, Mask]:
        return within_ceilings(self.table.party, self.timetable, self.catalogue)

    @cached_property
    def _fair(self) -> dict[Sitting, int]:
        """Chosen from what the planner would offer on all other grounds. The meals that stay count, and come first."""
        palate = self.table.palate_of(tuple(self.table.party.room.seats))
        if np.ptp(palate.stars, axis=0).max() < ALIKE_STARS:
            return {}
        impartial = replace(self, impartial=True)
        offers = Offers(impartial, limits(impartial), Latitude(), {})
        appeal: dict[Sitting, Column] = {}
        weariness = palate.weariness()
        for sitting in sorted(self.timetable.sittings, key=lambda each: each not in self.held):
            held = [self.held[sitting]] if sitting in self.held else []
            if len((offer := offers.at(*self.pot(sitting), held, counted=False)).rows):
                appeal[sitting] = np.full(len(self.catalogue), -np.inf)
                appeal[sitting][offer.rows] = (
                    HELD_GAIN * np.isin(offer.rows, held) - OTHER_GROUNDS * offer.costs - weariness[offer.rows]
                )
        present = [[each.id for each in self.table.seats(sitting)] for sitting in appeal]
        rows = fair_sequence(
            palate, [*map(np.isfinite, appeal.values())], present, [*map(np.nan_to_num, appeal.values())]
        )
        return dict(zip(appeal, rows, strict=True))


class TablePlanner(Planner):
    """It plans standard servings for a usual adult, so nobody's energy needs or guidelines show in the result."""

    def __init__(
        self,
        table: Table,
        promises: Sequence[Promise] = (),
        *,
        pantry: Sequence[Stock] = (),
        recent: Collection[str] = (),
    ) -> None:
        super().__init__(Search(table.catalogue, []), Chart(), table.party.today, pantry=pantry, recent=recent)
        self.table, self._promises, usual = table, promises, self._aims
        self._aims = lambda kcal: _unbounded(usual(kcal))

    def request(self, brief: Brief, seed: int = 0) -> TableRequest:
        aims = self.aims(brief)
        request = TableRequest(
            self.search, brief, aims, self.pantry, self._recent, seed=seed, one_dish=True, table=self.table
        )
        for promise in sorted(self._promises, key=lambda each: each.day is None):
            request = self._keeping(request, promise)
        return request

    def meal(self, dish: Dish, *, servings: int | None = None) -> Meal:
        return serve(self.table.search(dish.sitting), self.table.catalogue.rows[dish.recipe], servings=servings)

    def _keeping(self, request: TableRequest, promise: Promise) -> TableRequest:
        """At the first meal from its day that can keep it, and that the one it was made to will be at."""
        for sitting in request.timetable.sittings:
            is_there = any(each.id == promise.to for each in self.table.seats(sitting))
            if is_there and promise.is_due(sitting) and sitting.day >= self._today and sitting not in request.promised:
                keeping = replace(request, promised={**request.promised, sitting: promise})
                if keeping.eligible(*keeping.pot(sitting)).any():
                    return keeping
        return request

    def _answer(self, request: Request, job: Job) -> Plan | NoPlan:
        assert isinstance(request, TableRequest)
        rows, dishes = request.catalogue.rows, job.earlier.dishes if job.earlier else ()
        had = {each.sitting: rows[each.recipe] for each in dishes if each.recipe in rows}
        held = {
            each: had[each]
            for each in request.timetable.sittings
            if each in had and each not in job.changing
            if each.day < job.since or request.eligible(*request.pot(each))[had[each]]
        }
        found = super()._answer(replace(request, held=held), job)
        if isinstance(found, Plan):
            return found
        return found.model_copy(update={"conflict": tuple(e for e in found.conflict if not isinstance(e, Energy))})


def _unbounded(aims: Aims) -> Aims:
    """A serving is what it is, so a usual adult's figures are only hoped for."""
    targets = {name: each.model_copy(update={"floor": None, "ceiling": None}) for name, each in aims.targets.items()}
    return replace(aims, targets=targets | {ENERGY: Target()})
