"""What a plan's dishes must add up to."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil, inf

from engine.colony import Total
from engine.food.catalogue import Column, any_of
from engine.food.measures import AMOUNTS
from engine.health.targets import ENERGY
from engine.plans.brief import Quota
from engine.plans.natures import apart_in, caps_of, counts_for, is_positive
from engine.plans.outcomes import Budget, Cause, Energy
from engine.plans.request import Request
from engine.plans.sittings import WEEK
from engine.plans.tallies import Counting, Tally
from engine.requirements import Requirement, Strength

WISH_ERROR = 4.0  # for a day without the meal that was wished for
NEARLY_ALL = 0.9


def limits(request: Request) -> list[Tally]:
    found = [_energy, _bounds, _caps, _apart, _budget, _quotas, _once_a_day]
    return [tally for kind in found for tally in kind(request) if tally.sittings]


def _energy(request: Request) -> Iterator[Tally]:
    band, cause = request.aims.targets[ENERGY], Energy(kcal=request.aims.kcal)
    for day, sittings in request.timetable.days.items():
        share = request.timetable.share([day])
        total = Total(0, floor=(band.aim or 0) * share, ceiling=band.ease * share if band.ease else inf)
        yield Tally(request.catalogue.measures[ENERGY], "portion", sittings, total, cause)


def _bounds(request: Request) -> Iterator[Tally]:
    timetable = request.timetable
    shares = {day: timetable.share([day]) for day in timetable.days}
    room = {day: dict(request.brief.eaten_on(day).room) for day in timetable.days}
    for bound in request.bounds:
        figures = request.catalogue.measures[bound.nutrient]
        for day, sittings in timetable.days.items():
            limit = bound.daily * shares[day]
            if bound.owner == request.owner and bound.direction == "less":
                limit = min(limit, room[day].get(bound.nutrient, inf))
            total = Total(0, floor=limit) if bound.direction == "more" else Total(0, ceiling=limit)
            yield Tally(figures, "portion" if bound.owner == request.owner else "serving", sittings, total, bound)


def _caps(request: Request) -> Iterator[Tally]:
    """A limit on a serving holds for the whole plate. Those who are cooked for get a serving of each dish."""
    # A cap that is a share of the day's energy falls with the calories that were asked for.
    medical: dict[Cause, Requirement] = {each: each for each in request.aims.regimen.requirements if each.binding}
    for sitting in request.timetable.sittings:
        lowest: dict[tuple[str, Counting], tuple[float, Cause]] = {}
        for cause, requirement in (request.constraints(sitting) | medical).items():
            for cap in (each for each in caps_of(requirement.ask) if each.measure in AMOUNTS):
                for by in _countings(requirement, request):
                    if cap.value < lowest.get((cap.measure, by), (inf,))[0]:
                        lowest[cap.measure, by] = cap.value, cause
        for (name, by), (value, cause) in lowest.items():
            yield Tally(request.catalogue.measures[name], by, [sitting], Total(0, ceiling=value), cause)


def _countings(requirement: Requirement, request: Request) -> tuple[Counting, ...]:
    """In a plan for someone else, a limit with no owner may be the cook's own or one that they ask of that plan."""
    if requirement.owner == request.owner:
        return ("portion",)
    return ("portion", "serving") if requirement.owner is None else ("serving",)


def _apart(request: Request) -> Iterator[Tally]:
    """Where a diet keeps two foods apart, a meal has one dish at most that holds either."""

    @cache
    def holding(pair: tuple[str, ...]) -> Column:
        return any_of(map(request.catalogue.holding, pair)).astype(float)

    for sitting in request.timetable.sittings:
        for cause, requirement in request.constraints(sitting).items():
            for pair in apart_in(requirement.ask):
                yield Tally(holding(tuple(pair)), "serving", [sitting], Total(0, ceiling=1), cause)


def _budget(request: Request) -> Iterator[Tally]:
    if (amount := request.brief.budget) is not None:
        costs = request.catalogue.measures["cost"]
        yield Tally(costs, "cooked", request.timetable.sittings, Total(0, ceiling=amount), Budget(amount=amount))


def _quotas(request: Request) -> Iterator[Tally]:
    """Where quotas leave no meal uncounted and still do not fill the week, as "3 meat, 2 fish, 2 vegetarian" does
    not, they are the dinners, and a quota for doing without something takes the other meals.
    """
    timetable, quotas = request.timetable, request.brief.quotas
    counted = {each: counts_for(each.ask, request.catalogue).astype(float) for each in quotas}
    for days in timetable.weeks:
        meals = [each for each in timetable.mains if each.day in days]
        dinners = [each for each in meals if each.mealtime == "dinner"]
        share = len(days) / WEEK if len(timetable.weeks) > 1 else 1
        spare = _leave_meals_over(quotas, request, len(meals) / share)
        for quota, figures in counted.items():
            least, most = int(quota.least * share), inf if quota.most is None else ceil(quota.most * share)
            if spare and sum(each.least for each in quotas) * share == len(dinners):
                yield Tally(figures, "main", dinners, Total(0, floor=least), quota)
            most = inf if spare and not is_positive(quota.ask) else most
            yield Tally(figures, "main", meals, Total(0, floor=least or -inf, ceiling=most), quota)


def _leave_meals_over(quotas: Sequence[Quota], request: Request, meals: float) -> bool:
    capped = [each for each in quotas if each.most is not None]
    if len(capped) <= 1 or sum(each.most or 0 for each in capped) >= meals:
        return False
    mains = request.search.fits & request.catalogue.tagged("dinner")
    covered = any_of(request.allows(each.ask) for each in capped) & mains
    return bool(covered.sum() >= NEARLY_ALL * mains.sum())


def _once_a_day(request: Request) -> Iterator[Tally]:
    for rule, seats in request.seats.items():
        figures = counts_for(rule.requirement.ask, request.catalogue).astype(float)
        wished = rule.requirement.strength is Strength.WISH
        total = Total(0, aim=1, under=WISH_ERROR) if wished else Total(0, floor=1)
        for day in request.timetable.days:
            yield Tally(figures, "main", [each for each in seats if each.day == day], total, rule)
