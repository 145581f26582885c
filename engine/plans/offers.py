"""The recipes and portions among which a place is filled, and what each costs."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import NamedTuple

import numpy as np

from engine.advice.ranking import PLAIN
from engine.asks import With, Without
from engine.food.catalogue import Column, Mask, any_of
from engine.food.shelves import Rows
from engine.health.targets import ENERGY
from engine.plans.appeal import best
from engine.plans.basket import Demand, shopping_costs
from engine.plans.customs import Course, customs
from engine.plans.natures import counts_for, has_any, is_positive
from engine.plans.outcomes import Budget, DayBound
from engine.plans.request import Request
from engine.plans.seasons import out_of_season
from engine.plans.sittings import Sitting
from engine.plans.tallies import Tally
from engine.staples.weights import is_limited

# A dish costs as much as it pleases less than the best that could be there, and these besides.
DISH_COST = {"main": 0.1, "side": 0.16, "snack": 0.05}  # it has to be bought and made
APPEAL_SHARE = {"main": 1.0, "side": 0.2, "snack": 0.4}
ODD_PORTION_COST = 0.65  # for a whole serving more or less than one
SHARED_PORTION_COST = 2.0  # for any but one serving of what is pinned, or cooked for several

MAIN_SHARE = 0.45, 1.25  # of its meal's energy
LEAST_LISTED, LISTED_A_DAY = {"main": 45, "side": 24, "snack": 20}, {"main": 6, "side": 0, "snack": 1}
LISTED_FOR_A_TALLY = 8
WIDER, LONGLISTED = 2, 3  # times the shortlist: with more latitude, and for the drafts of the shopping
DRAFT_DISHES = {"main": 1.0, "side": 0.3, "snack": 0.6}  # different recipes for each meal, since the slight ones recur
DRAFT_SHARE = 0.9  # of its meal's energy, that a main dish gives
STRAINS = 0.5, 4  # two weights for how hard a recipe makes the bounds to keep


class Latitude(NamedTuple):
    """How far custom gives way, so that there is a plan at all."""

    fussy: bool = True
    repeats: int = 0  # how many more times a recipe may come than the fewest that there must be


@dataclass(frozen=True, eq=False)
class Offer:
    rows: Rows
    portions: Column
    costs: Column

    @cached_property
    def recipes(self) -> int:
        return len(set(self.rows.tolist()))

    def only(self, kept: Mask) -> "Offer":
        return Offer(self.rows[kept], self.portions[kept], self.costs[kept])


@dataclass(frozen=True, eq=False)
class Field:
    """The recipes that are in the running for a place, and how much every recipe would please there."""

    rows: Rows
    scores: Column
    course: Course
    kcal: float
    pinned: bool


class Offers:
    """Meals that nothing tells apart get the very same offer."""

    def __init__(
        self, request: Request, tallies: Sequence[Tally], latitude: Latitude, kept: Mapping[Sitting, Sequence[int]]
    ) -> None:
        """`kept` has the rows of the meals that are likely to stay as they are."""
        self._request, self._tallies, self._fussy, self._kept = request, tallies, latitude.fussy, kept
        self._appeal, self._exacting = request.appeal, not latitude.repeats
        self._fields: dict[object, Field] = {}
        self._made: dict[object, Offer] = {}

    def at(self, sittings: Sequence[Sitting], course: Course, also: Collection[int], *, counted: bool) -> Offer:
        """`also` are rows that are listed whatever their merit. `counted` is for a batch of so many portions."""
        field = self._field(sittings, course)
        if (key := (field, *also, counted)) not in self._made:
            shopping = self._shopping / APPEAL_SHARE[course]
            rows = self._best(field.rows, field.scores - shopping, course, 1 if self._fussy else WIDER)
            rows = np.union1d(rows, np.array(also, dtype=np.intp))
            if course == "main":  # there has to be one, so only the differences count
                costs = _regrets(field.scores - shopping, field.rows, rows)
            else:
                costs = _regrets(field.scores, field.rows, rows) + np.maximum(shopping[rows], 0)
            self._made[key] = self._portioned(rows, costs, sittings, course, pinned=field.pinned or counted)
        return self._made[key]

    def _field(self, sittings: Sequence[Sitting], course: Course) -> Field:
        request, first = self._request, sittings[0]
        rules = tuple(rule for each in sittings for rule in request.rules(each, course))
        pins = tuple(request.pins[each] for each in sittings if each in request.pins and course != "side")
        kcal, company = tuple(map(request.kcal, sittings)), tuple(map(request.company, sittings))
        month = first.day.replace(day=1)
        named = tuple(ask for each in sittings for ask in request.named(each) if course != "side")
        key = first.mealtime, first.weekend and course != "side", month, course, rules, named, pins, kcal, company
        if key not in self._fields:
            allowed = request.eligible(sittings, course)
            scores = self._appeal.at(first.mealtime, course, rules, month, weekend=first.weekend)
            scores += request.favour(first)
            rows = np.flatnonzero(allowed if pins else self._as_named(allowed, first, course, named))
            self._fields[key] = Field(self._best(rows, scores, course, LONGLISTED), scores, course, kcal[0], bool(pins))
        return self._fields[key]

    @cached_property
    def _shopping(self) -> Column:
        """What each recipe would add to the shopping for the rest of the plan."""
        timetable = self._request.timetable
        counts: dict[Field, float] = defaultdict(float)
        for sitting in (each for each in timetable.sittings if each not in self._kept):
            if (sittings := timetable.fed_with(sitting))[0] == sitting:
                counts[self._field(sittings, sitting.course)] += DRAFT_DISHES[sitting.course]
            if sitting.mealtime != "snack":
                counts[self._field([sitting], "side")] += DRAFT_DISHES["side"]
        demands = [self._demand(field, round(n)) for field, n in counts.items() if len(field.rows) and round(n)]
        if len(kept := np.unique([row for rows in self._kept.values() for row in rows]).astype(np.intp)):
            demands.insert(0, Demand(kept, np.ones(len(kept)), np.zeros(len(kept)), len(kept)))
        return shopping_costs(self._request, demands, self._tallies)

    def _demand(self, field: Field, dishes: int) -> Demand:
        sizes, main = self._portions(field.course), field.course == "main"
        filling = DRAFT_SHARE * field.kcal / np.maximum(self._request.catalogue.measures[ENERGY][field.rows], 1)
        portions = filling.clip(min(sizes), max(sizes)) if main else np.ones(len(field.rows))
        costs = ODD_PORTION_COST * np.abs(portions - 1) - APPEAL_SHARE[field.course] * field.scores[field.rows]
        return Demand(field.rows, portions, costs, dishes, varied=main)

    def _as_named(self, allowed: Mask, sitting: Sitting, course: Course, named: Sequence[With]) -> Mask:
        """What was asked for by name is plainly that, whatever it costs, and though custom is against it."""
        request, customary = self._request, self._customary(allowed, sitting, course)
        for ask in named:
            plain = allowed & request.plainly(ask)
            if not (customary & plain).any():
                customary = customary | plain
            rest = customary & (plain | ~request.allows(ask))
            if self._exacting and request.plainly(ask).any() and rest.any():
                customary = rest
        return customary

    def _customary(self, allowed: Mask, sitting: Sitting, course: Course) -> Mask:
        """Each custom is kept if it leaves enough to choose from."""
        request, catalogue = self._request, self._request.catalogue
        for ask in (each.ask for each in request.brief.quotas if sitting in request.timetable.mains):
            if is_positive(ask):  # a little of it, or some on the side, would leave the count in doubt
                rest = allowed & (~request.allows(ask) | (counts_for(ask, catalogue) & (course != "side")))
                allowed = rest if rest.any() or course == "side" else allowed
            elif course == "side":
                allowed = allowed & request.allows(ask)
        habits = [~self._divisive]
        if course == "main":
            habits.append(makes_a_meal(request, sitting, self._portions(course)))
        if course == "side":
            habits.append(catalogue.tagged(PLAIN))
        if course == "side" and sitting.mealtime == "breakfast":
            habits.append(has_any(catalogue, customs().beside_breakfast))
        if course != "main":  # they are too slight for their appeal to keep out what is disliked or advised against
            masks = request.search.masks
            habits += [masks[each] for each in masks if isinstance(each.ask, Without)]
            if is_limited("sugars_g", request.aims.targets):
                habits.append(~has_any(catalogue, customs().sweets))
        if course == "snack":
            habits.append(~any_of(map(catalogue.tagged, customs().no_snack)))
        habits.append(~out_of_season(catalogue, sitting.day, request.brief.southern))
        if self._fussy:
            longest = customs().mealtimes[sitting.mealtime].longest[sitting.weekend and course != "side"]
            habits.append(self._appeal.minutes <= longest)
        for habit in habits:
            if (allowed & habit).sum() >= (1 if course == "side" else min(request.brief.days, allowed.sum() / 2) or 1):
                allowed = allowed & habit
        return allowed

    @cached_property
    def _divisive(self) -> Mask:
        """Less what the table has said that it likes. A liking for chicken is none for its liver."""
        request, foods = self._request, customs().divisive
        found = has_any(request.catalogue, foods)
        for ask in (each.ask for each in request.search.requirements if each.source == "words"):
            for term in ask.any_of if isinstance(ask, With) else ():
                vocabulary = request.catalogue.vocabulary
                if term.topic in vocabulary and not foods.keys().isdisjoint(
                    {term.topic, *vocabulary.kinds(term.topic)}
                ):
                    found = found & ~request.allows(ask)
        return found

    def _best(self, rows: Rows, scores: Column, course: Course, times: int) -> Rows:
        """The most pleasing, those that most ease the bounds, and some for each thing that has to be worked in."""
        days = self._request.brief.days
        size = (LEAST_LISTED[course] + LISTED_A_DAY[course] * days) * times
        if len(rows) <= size:
            return rows
        scores, strain = scores[rows], self._strain[rows]
        lists = [best(rows, scores - weight * strain, size) for weight in STRAINS]
        for figures in self._sought if course == "main" else ():
            has = figures[rows] > 0
            merit = scores[has] - strain[has] + np.minimum(figures[rows[has]], 1)
            lists.append(best(rows[has], merit, LISTED_FOR_A_TALLY + days))
        return np.unique(np.concatenate(lists))

    @cached_property
    def _sought(self) -> list[Column]:
        """What some meals must have, and what some must lack."""
        counts = [
            each for each in self._tallies if each.by in ("main", "cooked") and not isinstance(each.cause, Budget)
        ]
        sought = [*{id(each.figures): each.figures for each in counts}.values()]
        capped = [each.figures for each in counts if each.total.ceiling < inf]
        return [*sought, (np.sum(capped, axis=0) == 0).astype(float)] if capped else sought

    @cached_property
    def _strain(self) -> Column:
        """By what share a day of nothing but this recipe would pass its bounds."""
        request = self._request
        in_a_day = request.aims.kcal / np.maximum(request.catalogue.measures[ENERGY], 1)
        strain = np.zeros(len(in_a_day))
        for cause, figures in {each.cause: each.figures for each in self._tallies}.items():
            if isinstance(cause, DayBound) and cause.rule:
                beyond = figures * in_a_day / max(cause.daily, 1e-9) - 1
                strain += np.fmax(beyond if cause.direction == "less" else -beyond, 0)
            elif isinstance(cause, Budget):
                days = request.timetable.share(request.brief.dates) * request.brief.people
                strain += np.fmax(figures * in_a_day * days / max(cause.amount, 1) - 1, 0)
        return strain

    def _portioned(
        self, rows: Rows, regrets: Column, sittings: Sequence[Sitting], course: Course, *, pinned: bool
    ) -> Offer:
        request, sizes = self._request, self._portions(course, any_size=pinned)
        portions = np.tile(sizes, len(rows))
        odd = np.abs(portions - 1)
        costs = DISH_COST[course] + APPEAL_SHARE[course] * np.repeat(regrets, len(sizes)) + ODD_PORTION_COST * odd
        if pinned or request.brief.people > 1:
            costs += SHARED_PORTION_COST * (odd > 0)
        offer = Offer(np.repeat(rows, len(sizes)), portions, costs * len(sittings))
        if not self._fussy:
            return offer
        if course != "main":
            return offer.only((portions % 1 == 0) | ~has_any(request.catalogue, customs().in_pieces)[offer.rows])
        share = request.catalogue.measures[ENERGY][offer.rows] * portions / request.kcal(sittings[0])
        return offer.only((odd == 0) | np.where(portions < 1, share >= MAIN_SHARE[0], share <= MAIN_SHARE[1]))

    def _portions(self, course: Course, *, any_size: bool = False) -> Column:
        if self._request.one_dish:
            return np.ones(1)
        portions = customs().portions[course]
        return np.array(portions.usual if self._fussy and not any_size else portions.usual + portions.rare)


def makes_a_meal(request: Request, sitting: Sitting, portions: Sequence[float] | Column) -> Mask:
    """The recipes of which one of these portions is neither too slight nor too much for a main dish."""
    share, (least, most) = request.catalogue.measures[ENERGY] / request.kcal(sitting), MAIN_SHARE
    return (share * max(portions) >= least) & (share * min(portions) <= most)


def _regrets(scores: Column, among: Rows, rows: Rows) -> Column:
    regrets: Column = np.maximum(scores[among].max(initial=-inf) - scores[rows], 0)
    return regrets
