"""Bringing an earlier plan into line with a request, with as little change as will do."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date

from engine.plans.brief import Brief, Pin
from engine.plans.customs import Course
from engine.plans.outcomes import Cause, DayBound, Dropped, Rechecked
from engine.plans.places import Grip, Hold, Holds, Stages
from engine.plans.plan import Dish, Plan
from engine.plans.request import Request
from engine.plans.sittings import Sitting, Timetable
from engine.plans.tallies import Tally
from engine.requirements import Requirement


def released(plan: Plan, brief: Brief, changing: Collection[Sitting]) -> Brief:
    """The brief without what ties these meals to the dishes that they have: their pins, and being leftovers."""
    had = {Pin(day=each.day, mealtime=each.mealtime, recipe=each.recipe) for each in plan.dishes}
    pins = tuple(pin for pin in brief.pins if pin not in had or (pin.day, pin.mealtime) not in changing)
    timetable = Timetable(brief.model_copy(update={"pins": pins}))
    was_left = {each.sitting for each in plan.dishes if each.leftover_of}
    alone = [later for _, (first, *rest) in timetable.cookings if first not in changing for later in rest]
    return timetable.without_leftovers([each for each in alone if each in changing and each in was_left])


def unfit(request: Request, dishes: Sequence[Dish]) -> Iterator[Dropped]:
    """The dishes that may not be served where they are, whatever is beside them. A binding cause comes first."""
    rows = request.catalogue.rows
    for dish in dishes:
        if dish.recipe not in rows:
            yield Dropped(dish=dish, cause=None)
            continue
        row, sitting = rows[dish.recipe], dish.sitting
        course: Course = "side" if dish.role == "side" else sitting.course
        causes: list[Cause] = [*request.search.forbids(row)]
        causes += [cause for cause, mask in request.masks([sitting], course).items() if not mask[row]]
        if causes:
            yield Dropped(dish=dish, cause=causes[0])


def parts(request: Request, tally: Tally, dishes: Sequence[Dish]) -> dict[Dish, float]:
    rows, sittings = request.catalogue.rows, set(tally.sittings)
    counted = (each for each in dishes if (each.day, each.mealtime) in sittings and each.recipe in rows)
    return {each: tally.part(each, rows[each.recipe]) for each in counted}


def broken(request: Request, tallies: Sequence[Tally], dishes: Sequence[Dish]) -> list[Tally]:
    return [each for each in tallies if each.hard and not each.total.allows(sum(parts(request, each, dishes).values()))]


class Mending:
    """Days before `since` are history. The meals in `changing` get other dishes, and so does any that is unfit."""

    def __init__(
        self, request: Request, tallies: Sequence[Tally], plan: Plan, changing: Collection[Sitting], since: date
    ) -> None:
        self._request, self._changing = request, changing
        timetable = request.timetable
        self.ahead = [each for each in timetable.sittings if each.day >= since]
        self.tallies = [each for each in tallies if each.sittings[-1].day >= since]
        self.past = [each for each in plan.dishes if each.day < since and each.day in timetable.days]
        coming = [each for each in plan.dishes if each.sitting in self.ahead]
        self.dropped = list(unfit(request, coming))
        gone = {each.dish for each in self.dropped}
        self.kept = [each for each in coming if each not in gone]
        self.broken = broken(request, self.tallies, self.past + coming)
        self._meals = {s: [d for d in self.past + self.kept if d.sitting == s] for s in timetable.sittings}
        self._open = {each.sitting for each in gone} | {each for each in self.ahead if self._lacks_a_main(each)}
        for _, sittings in timetable.cookings:
            mains = {(d.recipe, d.portion) for s in sittings for d in self._meals[s] if d.role == "main"}
            if len(mains) > 1 or any(each in self._open or each in changing for each in sittings):
                self._open.update(each for each in sittings if each in self.ahead)

    @property
    def needless(self) -> bool:
        return not (self._open or self._changing or self.broken)

    def stages(self) -> Stages:
        """First only the meals at fault; then the portions and sides of their days; then more, if a bound broke."""
        at_fault = {each.day for tally in self.broken for each in tally.sittings}
        touched = at_fault | {each.day for each in (*self._open, *self._changing)}
        every = {each.day for each in self.ahead}
        stages = [] if self.broken else [[self._holds({})]]
        stages.append([self._holds(dict.fromkeys(touched, "main"))])
        if self.broken or self._open:
            stages[-1].append(self._holds(dict.fromkeys(touched, "lightly")))
            stages += [[self._holds(dict.fromkeys(every, "lightly"))]] * (not every <= touched)
        return stages

    def lost(self, mended: Plan) -> tuple[Dropped, ...]:
        """The dishes that were unfit, and those that made way for a bound to be kept."""
        served = {(each.sitting, each.recipe) for each in mended.dishes}
        lost = list(self.dropped)
        for dish in (each for each in self.kept if (each.sitting, each.recipe) not in served):
            blamed = [each for each in self.broken if dish.sitting in each.sittings]
            if blamed:
                lost.append(Dropped(dish=dish, cause=min(blamed, key=lambda each: len(each.sittings)).cause))
        return tuple(lost)

    def with_gaps(self) -> Rechecked:
        """When nothing is found: the plan without its unfit dishes, and the heaviest of any meals over a ceiling."""
        kept, dropped = list(self.kept), list(self.dropped)
        for tally in sorted(self.broken, key=lambda each: len(each.sittings)):
            if isinstance(tally.cause, DayBound) or (isinstance(tally.cause, Requirement) and tally.cause.binding):
                while sum((amounts := parts(self._request, tally, kept)).values()) > tally.total.ceiling:
                    kept.remove(heaviest := max(amounts, key=amounts.__getitem__))
                    dropped.append(Dropped(dish=heaviest, cause=tally.cause))
        pots = {(each.day, each.recipe) for each in self.past + kept if each.cooked}
        for place, dish in enumerate(kept):
            if dish.leftover_of and (dish.leftover_of, dish.recipe) not in pots:
                kept[place] = dish.afresh(self._request.brief)
        gaps = [each for each in self.ahead if any(gone.dish.sitting == each for gone in dropped)]
        plan = Plan(brief=self._request.brief, dishes=(*self.past, *kept))
        return Rechecked(plan=plan, dropped=tuple(dropped), gaps=tuple(gaps))

    def _holds(self, grips: dict[date, Grip]) -> Holds:
        def grip(sitting: Sitting) -> Grip:
            if sitting not in self.ahead:
                return "all"
            if sitting in self._changing:
                return "not"
            return grips.get(sitting.day, "main" if sitting in self._open else "all")

        holds = {
            sitting: Hold(dishes, grip(sitting), sitting not in self.ahead) for sitting, dishes in self._meals.items()
        }
        for _, (first, *_) in self._request.timetable.cookings:
            if first in self._open and first not in self._changing:
                holds[first] = holds[first]._replace(grip="lightly")
        return holds

    def _lacks_a_main(self, sitting: Sitting) -> bool:
        needed = sitting.mealtime != "snack" or sitting in self._request.pins
        return needed and not any(each.role == "main" for each in self._meals[sitting])
