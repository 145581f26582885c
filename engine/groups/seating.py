"""A group's plan, brought into line with its room: who is at each meal, who cooks it, and what was settled."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from engine.food.catalogue import Catalogue
from engine.groups.ceilings import beside
from engine.groups.cooks import rota
from engine.groups.decisions import Promise
from engine.groups.party import Party
from engine.groups.room import Room
from engine.groups.seats import Seat
from engine.kitchen import Kitchen
from engine.plans.brief import Brief, Pin, Seating, When
from engine.plans.customs import customs
from engine.plans.plan import Dish, Plan
from engine.plans.sittings import Sitting, Timetable
from engine.requirements import Requirement


def settled(room: Room, today: date) -> list[Pin]:
    outcomes = ((each.slot, each.outcome) for each in room.decisions if each.slot.day >= today)
    return [Pin(recipe=outcome.candidate.recipe, **slot._asdict()) for slot, outcome in outcomes if outcome]


def ruled_for(kitchen: Kitchen, party: Party, slot: Sitting) -> list[Requirement]:
    """What a plan binds that meal to: "a nut-free week", and what the day's pinned meals leave of any ceiling."""
    plans = [each for each in kitchen.plans if slot.day in each.brief.dates]
    briefs = [each.brief for each in plans]
    rules = (each for brief in briefs for each in brief.rules if not each.once and each.when.holds(*slot))
    pins = tuple(e for brief in briefs for e in brief.pins if e.day == slot.day and e.mealtime != slot.mealtime)
    binding = [each.requirement for each in rules if each.requirement.binding]
    binding += party.supposing([key for each in plans for key in each.setting.supposed])
    return [*binding, beside(pins, party, slot)] if pins else binding


def is_kept(promise: Promise, dishes: Iterable[Dish], catalogue: Catalogue) -> bool:
    recipes = [each.recipe for each in dishes if promise.is_due(each.sitting)]
    rows = [catalogue.rows[each] for each in recipes if each in catalogue.rows]
    return bool(rows and promise.subject.mask(catalogue)[rows].any())


def seated(brief: Brief, room: Room, today: date, *, usual: int = 0, earlier: Sequence[str] = ()) -> Brief:
    """With each meal's people and cook, from today on. `usual` is how many they have said they cook for."""
    household = heads(each for each in room.seats if not each.guest)
    pinned, unknown = {Sitting(each.day, each.mealtime) for each in brief.pins}, max(usual - household, 0)
    unplanned = tuple(each for each in brief.unplanned if each not in [slot.when for slot in pinned])
    slots = [Sitting(day, mealtime) for day in brief.dates if day >= today for mealtime in customs().mealtimes]
    told = {each.slot: each.servings for each in room.decisions}
    people = {
        slot: max(unknown + heads(room.present(slot)), int(slot in pinned), told.get(slot) or 0)
        for slot in slots
        if slot.mealtime in brief.mealtimes or slot in pinned
    }
    past = [each for each in brief.seatings if brief.start <= each.day < today]
    had = {Sitting(each.day, each.mealtime): each.cook for each in brief.seatings if each.cook}

    def with_cooks(cooks: dict[Sitting, str]) -> Brief:
        coming = (Seating(people=count, cook=cooks.get(slot), **slot._asdict()) for slot, count in people.items())
        fields = {"people": max(household + unknown, 1), "seatings": (*past, *coming), "unplanned": unplanned}
        return brief.model_copy(update=fields)

    timetable = Timetable(with_cooks({}))
    reheated = {later for each in timetable.cookings for later in each.sittings[1:]}
    cooked = [Sitting(*each) for each in timetable.sittings if each.day >= today and each not in reheated]
    had = {slot: name for slot, name in had.items() if slot in cooked or brief.start <= slot.day < today}
    return with_cooks(rota(room, cooked, had, earlier))


def served(brief: Brief, dishes: Iterable[Dish], today: date) -> Plan:
    """The same recipes, in the amounts that this brief calls for, and without the meals that it does not."""
    timetable, by_sitting = Timetable(brief), {each.sitting: each for each in dishes}
    for sitting in (each for each in timetable.sittings if each in by_sitting and each.day >= today):
        by_sitting[sitting] = by_sitting[sitting].afresh(brief)
    for batch, (first, *later) in timetable.cookings:
        if pot := by_sitting.get(first):
            later = [each for each in later if each in by_sitting and by_sitting[each].recipe == pot.recipe]
            cooked = max(sum(brief.people_at(*each) for each in (first, *later)), batch.portions or 0)
            by_sitting[first] = pot.model_copy(update={"cooked": cooked} if first.day >= today else {})
            for each in later:
                by_sitting[each] = by_sitting[each].model_copy(update={"cooked": 0, "leftover_of": first.day})
    order = [*(each for each in by_sitting if each.day < today), *(e for e in timetable.sittings if e.day >= today)]
    return Plan(brief=brief, dishes=tuple(by_sitting[each] for each in order if each in by_sitting))


def with_meal(plan: Plan, pin: Pin) -> Plan:
    """In place of what was there. If its day lies outside, the plan reaches it with nothing planned on the way."""
    brief, sitting = plan.brief, Sitting(pin.day, pin.mealtime)
    start, end = min(brief.start, pin.day), max(brief.dates[-1], pin.day)
    days = [start + timedelta(days=count) for count in range((end - start).days + 1)]
    added = (Sitting(day, each).when for day in days if day not in brief.dates for each in brief.mealtimes)
    unplanned = tuple(each for each in (*brief.unplanned, *added) if each != sitting.when)
    rest = _cleared(plan, sitting)
    fields = {"start": start, "days": len(days), "pins": (*rest.brief.pins, pin), "unplanned": unplanned}
    return Plan(brief=rest.brief.model_copy(update=fields), dishes=(*rest.dishes, Dish(**dict(pin))))


def without_meal(plan: Plan, sitting: Sitting) -> Plan:
    rest = _cleared(plan, sitting)
    unplanned: tuple[When, ...] = (*plan.brief.unplanned, sitting.when)
    return rest.model_copy(update={"brief": rest.brief.model_copy(update={"unplanned": unplanned})})


def _cleared(plan: Plan, sitting: Sitting) -> Plan:
    """Meals that were to be its leftovers keep their dish, and cook it afresh."""
    timetable = Timetable(plan.brief)
    cut = [sitting, *(later for _, (first, *rest) in timetable.cookings if first == sitting for later in rest)]
    pins = tuple(each for each in plan.brief.pins if (each.day, each.mealtime) != sitting)
    brief = timetable.without_leftovers(cut).model_copy(update={"pins": pins})
    return Plan(brief=brief, dishes=tuple(each for each in plan.dishes if each.sitting != sitting))


def heads(seats: Iterable[Seat]) -> int:
    return sum(each.heads for each in seats)
