"""The places on the table that a plan fills: for each meal a main dish and its sides, or some snacks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from engine.food.catalogue import Column
from engine.plans.customs import Course, customs
from engine.plans.offers import Latitude, Offer, Offers
from engine.plans.plan import Dish
from engine.plans.request import Request
from engine.plans.sittings import Sitting

CHANGE_COST = {"main": 4.0, "side": 0.6, "snack": 0.6}
NEW_PORTION_COST = 0.2
MOST_SNACKS = 3

Grip = Literal["all", "main", "lightly", "not"]


class Hold(NamedTuple):
    """A meal of an earlier plan. All of it stays, or its main recipe, or what can; or its main dish must go."""

    dishes: Sequence[Dish]
    grip: Grip
    eaten: bool = False


Holds = Mapping[Sitting, Hold]
Stages = Sequence[Sequence[Holds]]  # each holds less of an earlier plan than the one before


@dataclass(frozen=True, eq=False)
class Place:
    sittings: tuple[Sitting, ...]  # more than one for a batch
    course: Course
    offer: Offer
    optional: bool = False
    leads: bool = False  # it is its meal's main dish, or the first snack
    least_cooked: float = 0
    for_others: int = 0  # the servings that everyone else eats
    was_cooked: float | None = None  # on a day that is past, whatever the brief says now

    def cooked(self) -> Column:
        if self.was_cooked is not None:
            return np.array([self.was_cooked])
        return np.maximum(len(self.sittings) * self.offer.portions + self.for_others, self.least_cooked)


def places(request: Request, offers: Offers, latitude: Latitude, holds: Holds) -> Iterator[Place]:
    for sitting in request.timetable.sittings:
        hold, cooking = holds.get(sitting), request.timetable.pots.get(sitting)
        dishes = [each for each in hold.dishes if each.recipe in request.catalogue.rows] if hold else []
        held: dict[int, Dish] = dict(enumerate(dishes, start=bool(dishes) and dishes[0].role != "main"))
        snack, grip = sitting.mealtime == "snack", hold.grip if hold else None
        count = 0 if grip == "all" else _dishes(request, sitting, latitude)
        for number in sorted({*held, *range(count)}):
            leads, dish = number == 0, held.get(number)
            course: Course = "snack" if snack else "main" if leads else "side"
            sittings = cooking.sittings if cooking and leads else (sitting,)
            if sittings[0] != sitting:
                continue
            needed = leads and (not snack or sitting in request.pins or grip == "not" or len(sittings) > 1)
            portions = cooking.batch.portions if cooking and leads else None
            row = request.catalogue.rows[dish.recipe] if dish else None
            if dish and grip == "all":
                offer, needed = Offer(np.array([row]), np.array([dish.portion]), np.zeros(1)), True
            else:
                as_course = "side" if snack and not leads and sitting in request.pins else course
                kept = [row] if row is not None and grip != "not" else []
                offer = offers.at(sittings, as_course, kept, counted=bool(portions))
            for_others = sum(request.brief.people_at(*each) - 1 for each in sittings)
            place = Place(sittings, course, offer, not needed, leads, portions or 0, for_others)
            if dish and hold and hold.eaten:
                place = replace(place, was_cooked=dish.cooked)
            if grip and grip != "all":
                place = replace(place, offer=_holding(place, row, dish.portion if dish else 0, grip))
            if len(place.offer.rows) or needed:
                yield place


def by_sitting(places: Sequence[Place]) -> dict[Sitting, list[int]]:
    """The indices of each meal's places."""
    found = defaultdict(list)
    for index, place in enumerate(places):
        for sitting in place.sittings:
            found[sitting].append(index)
    return found


def _dishes(request: Request, sitting: Sitting, latitude: Latitude) -> int:
    """The most that the meal may have."""
    if request.one_dish:
        return 1
    kcal = request.kcal(sitting)
    if sitting.mealtime == "snack":
        return min(round(kcal / customs().kcal_in_a_snack) + (not latitude.fussy), MOST_SNACKS) or 1
    return 2 + (sitting in request.pins or not latitude.fussy or kcal >= customs().second_side_from_kcal)


def _holding(place: Place, row: int | None, portion: float, grip: Grip) -> Offer:
    offer = place.offer
    same = offer.rows == row
    if grip == "not":
        return offer.only(~same) if place.leads else offer
    if row is None:
        return offer if place.course == "main" else replace(offer, costs=offer.costs + CHANGE_COST[place.course])
    costs = np.where(same, NEW_PORTION_COST * (offer.portions != portion), offer.costs + CHANGE_COST[place.course])
    # An empty place costs nothing, so it is by a gain that an optional dish stays.
    offer = replace(offer, costs=costs - CHANGE_COST[place.course] * place.optional / 2)
    return offer.only(same) if grip == "main" and place.course == "main" else offer
