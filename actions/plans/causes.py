"""Wording what stands in a plan's way, and what may be changed to get round it."""

from actions import phrases as people
from actions.health import phrases as health
from actions.plans import phrases
from actions.plans.desk import Desk
from actions.wording import listed, words
from engine.asks import Limit
from engine.health.claims import CLINICIAN, OWN
from engine.plans.brief import Batch, Pin, Quota, Rule
from engine.plans.outcomes import Budget, Cause, DayBound, Energy, Mealtimes, PlanChange
from engine.requirements import Requirement


def cause(desk: Desk, part: Cause) -> str:
    match part:
        case Requirement(ask=Limit() as cap, owner=int()) if part.rule in (CLINICIAN, OWN):
            return words("health.cap", figure=people.figure(cap.measure, cap.value), about=_purpose(desk, part))
        case Requirement():
            return people.cite(part, desk.turn.profile)
        case Rule(requirement=guests) if guests.owner is not None:
            return cause(desk, guests)
        case Rule():
            return f"“{phrases.rule(part)}”"
        case Quota():
            return f"“{phrases.quota(part)}”"
        case Batch():
            return f"“{phrases.batch(part)}”"
        case Pin():
            title = desk.title(part.recipe) or words("plans.deleted_recipe")
            return words("plans.pin", title=title, meal=phrases.meal(part.day, part.mealtime))
        case Budget(amount=amount):
            return words("plans.a_budget", cost=phrases.cost(amount))
        case Energy(kcal=kcal):
            return words("plans.a_day", kcal=phrases.kcal(kcal))
        case Mealtimes(mealtimes=mealtimes):
            return listed(mealtimes)
        case DayBound():
            return phrases.bound(part.nutrient, part.direction, part.daily, _purpose(desk, part))


def _purpose(desk: Desk, bound: DayBound | Requirement) -> str:
    if bound.owner is None or not bound.rule:
        return health.about(bound.rule)
    name = f"plans.diners_{bound.rule if bound.rule in (CLINICIAN, OWN) else 'guideline'}"
    return words(name, whose=people.possessive(bound.owner, desk.turn.profile), about=health.about(bound.rule))


def change(desk: Desk, made: PlanChange) -> str:
    was = cause(desk, made.was)
    if isinstance(made.to, Mealtimes):
        return words("plans.add_snacks")
    return words("plans.instead", new=cause(desk, made.to), old=was) if made.to else words("plans.set_aside", old=was)
