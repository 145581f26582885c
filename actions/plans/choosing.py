"""Which plan a message is about, and which of its meals."""

from collections.abc import Iterable
from datetime import date

from actions.meals.references import pointed_at
from actions.plans import phrases
from actions.plans.statements import PlanTalk
from actions.turn import Turn
from actions.wording import words
from engine.kitchen import Planned
from engine.plans.brief import When
from engine.plans.plan import Dish
from engine.plans.sittings import Sitting


def days_meant(turn: Turn) -> tuple[date, ...]:
    """That a weekday's name may mean. With next week's plan on show, Tuesday is next week's."""
    today, ahead, shown = turn.calendar_day, turn.kitchen.ahead(turn.calendar_day), on_show(turn)
    days = {day for each in ahead for day in each.brief.dates}
    return tuple(sorted(days & {today, *shown.brief.dates} if shown in ahead and shown else days))


def is_planning(turn: Turn) -> bool:
    """While one recipe is open, "for 6" and "make it vegan" are about that."""
    shown = turn.dialogue.on_show
    return bool(shown.plan and shown.plan.what != "menu" and not (shown.plan.what == "plan" and shown.servings))


def is_at_a_planned_meal(turn: Turn) -> bool:
    shown = turn.dialogue.on_show
    return bool(shown.plan and shown.plan.what == "plan" and shown.plan.when and shown.focus)


def days_named(talk: PlanTalk) -> list[date]:
    batched = (when for batch in talk.batches for when in (batch.cooked, *batch.again))
    whens = (*talk.when, *(rule.when for rule in talk.rules), *talk.eating_out, *batched)
    whens += tuple(each.when for each in talk.company)
    return sorted({day for when in whens for day in when.days})


def on_show(turn: Turn) -> Planned | None:
    shown = turn.dialogue.on_show.plan
    return next((each for each in turn.kitchen.plans if shown and each.brief.start == shown.start), None)


def holding(turn: Turn, days: Iterable[date]) -> Planned | None:
    return next((each for day in days for each in turn.kitchen.plans if day in each.brief.dates), None)


def chosen(turn: Turn, *, current: bool = False) -> Planned | None:
    """By the days named; or the one on show; or the one last made, unless the `current` one is to come first."""
    talk, ahead = turn.reading.plan, turn.kitchen.ahead(turn.calendar_day)
    if days := days_named(talk):
        return holding(turn, days)
    candidates = [holding(turn, filter(None, [talk.start])), on_show(turn)]
    candidates += [holding(turn, [turn.calendar_day] * current), *reversed(ahead)]
    return next((each for each in candidates if each in ahead), None)


def say_none(turn: Turn) -> None:
    days, ahead = days_named(turn.reading.plan), turn.kitchen.ahead(turn.calendar_day)
    if days and ahead:
        turn.say("plans.not_covered", day=phrases.day(days[0]), span=phrases.span(ahead[-1].brief.dates))
    elif turn.kitchen.plans and not ahead:
        turn.say("plans.ended", day=phrases.day(max(each.last_day for each in turn.kitchen.plans)))
    else:
        turn.say("plans.none")
    turn.attach(suggestions=[words("plans.ask_week")])


def dishes_at(planned: Planned, whens: Iterable[When]) -> list[Dish]:
    whens = list(whens)
    return [each for each in planned.plan.dishes if any(when.holds(each.day, each.mealtime) for when in whens)]


def meals_meant(turn: Turn, planned: Planned) -> tuple[When, ...]:
    """By day, by a dish's name or place, or by being on show. Empty for the whole plan."""
    shown = turn.dialogue.on_show
    of_it = shown.plan.when if shown.plan and shown.plan.start == planned.brief.start else ()
    if told := turn.reading.plan.when:
        days = tuple(day for when in of_it for day in when.days)
        return tuple(each if each.days or each.weekdays else each.model_copy(update={"days": days}) for each in told)
    if turn.reading.positions and on_show(turn):
        return _counted(turn, dishes_at(planned, of_it or [When()]))
    recipes = [turn.catalogue.recipes[row].id for row in pointed_at(turn)] or _titled(turn, planned)
    among = dishes_at(planned, of_it or [When()])
    for wanted, dishes in ((recipes, among), (recipes, planned.plan.dishes), ([shown.focus], among)):
        if found := [each for each in dishes if each.recipe in wanted and each.day >= turn.calendar_day]:
            return (Sitting(found[0].day, found[0].mealtime).when,)
    return of_it


def _counted(turn: Turn, dishes: list[Dish]) -> tuple[When, ...]:
    """A plan has no numbers. "The second" is its second day, or the second meal of the day on show."""
    ahead = [each for each in dishes if each.day >= turn.calendar_day]
    days = list(dict.fromkeys(When(days=(each.day,)) for each in ahead))
    among = days if len(days) > 1 else list(dict.fromkeys(Sitting(each.day, each.mealtime).when for each in ahead))
    return tuple(among[place - (place > 0)] for place in turn.reading.positions if 0 < abs(place) <= len(among))


def _titled(turn: Turn, planned: Planned) -> list[str]:
    rows = turn.catalogue.rows
    masks = [turn.catalogue.titled(name) for name in turn.reading.names]
    recipes = (each.recipe for each in planned.plan.dishes if each.recipe in rows)
    return [each for each in recipes if any(mask[rows[each]] for mask in masks)]
