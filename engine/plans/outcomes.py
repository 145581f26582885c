"""What the planner answers when it cannot simply give a plan."""

from engine.datafiles import Record
from engine.food.measures import Direction
from engine.plans.brief import Batch, Brief, Mealtime, Pin, Quota, Rule
from engine.plans.plan import Dish, Plan
from engine.plans.sittings import Sitting
from engine.requirements import Requirement


class Budget(Record):
    amount: float


class Energy(Record):
    kcal: float  # in a whole day


class Mealtimes(Record):
    mealtimes: tuple[Mealtime, ...]


class DayBound(Record):
    """A floor (`more`) or a ceiling (`less`) of the person's targets."""

    nutrient: str
    direction: Direction
    daily: float
    rule: str = ""  # as in engine.health.targets.Bound
    owner: int | None = None  # a diner's id; None for the person who asks


# A part of a request, as one that may stand in the way
Cause = Rule | Quota | Pin | Batch | Requirement | Budget | Energy | Mealtimes | DayBound


class PlanChange(Record):
    was: Cause
    to: Cause | None = None  # None sets it aside


class PlanRepair(Record):
    changes: tuple[PlanChange, ...]
    brief: Brief  # with the changes made, but for those to standing requirements
    count: int  # the meals that it opens
    plan: Plan  # which shows that it works


class NoPlan(Record):
    proven: bool  # that no plan of these recipes exists; otherwise, none was found
    conflict: tuple[Cause, ...]
    repairs: tuple[PlanRepair, ...] = ()


class Dropped(Record):
    dish: Dish
    cause: Cause | None  # None if the recipe is no longer there


class Rechecked(Record):
    plan: Plan
    dropped: tuple[Dropped, ...] = ()
    changes: tuple[PlanChange, ...] = ()  # to the brief, which could no longer be met as it was
    gaps: tuple[Sitting, ...] = ()  # meals that lost a dish, for which nothing was found
