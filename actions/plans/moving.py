"""A plan's meals, on other days."""

from datetime import date, timedelta
from math import ceil

from engine.asks import With
from engine.plans.brief import Batch, Brief, When
from engine.plans.plan import Plan
from engine.plans.sittings import WEEK


def moved(plan: Plan, start: date) -> Plan:
    """Pins, batches and the dishes asked for go with the meals. Guests, nights out and busy days stay put."""
    brief, by = plan.brief, start - plan.brief.start

    def later(when: When) -> When:
        return when.model_copy(update={"days": tuple(day + by for day in when.days)})

    rules = (
        each.model_copy(update={"when": later(each.when)}) if isinstance(each.requirement.ask, With) else each
        for each in brief.rules
    )
    batches = (
        Batch(cooked=later(each.cooked), again=tuple(map(later, each.again)), portions=each.portions)
        for each in brief.batches
    )
    pins = (each.model_copy(update={"day": each.day + by}) for each in brief.pins)
    dishes = (
        each.model_copy(update={"day": each.day + by, "leftover_of": each.leftover_of and each.leftover_of + by})
        for each in plan.dishes
    )
    fields = {"start": start, "rules": tuple(rules), "batches": tuple(batches), "pins": tuple(pins)}
    fields |= {"unplanned": tuple(map(later, brief.unplanned)), "eaten": None}
    return Plan(brief=brief.model_copy(update=fields), dishes=tuple(dishes))


def weeks_on(brief: Brief, today: date) -> tuple[list[date], date]:
    """The days that can be had again in the first later week that is not over, and when they then start."""
    by = timedelta(weeks=ceil(max(brief.days, (today - brief.dates[-1]).days) / WEEK))
    days = [day for day in brief.dates if day + by >= today]
    return days, days[0] + by
