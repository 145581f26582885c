"""All that the exports show of a plan, as one plain value."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from math import isnan
from typing import TypeVar

from engine.exports.labels import labels
from engine.food.catalogue import Catalogue
from engine.food.measures import AMOUNTS
from engine.food.recipes import Recipe
from engine.health.targets import ENERGY, Targets
from engine.plans.brief import Brief, Mealtime
from engine.plans.plan import Dish, Plan
from engine.plans.totals import Account, account
from engine.shopping.amounts import Measures
from engine.shopping.conversions import as_cooked
from engine.shopping.lists import ShoppingList, shopping_list
from engine.shopping.pantry import Stock

T = TypeVar("T")


@dataclass(frozen=True)
class Plate:
    dish: Dish
    recipe: Recipe  # with its lines for the servings that are cooked
    nutrients: dict[str, float]  # in the portion; one that is not known is left out
    cost: float | None  # of what is cooked
    allergens: list[str]
    cook: str | None

    @property
    def title(self) -> str:
        return labels().leftovers.format(title=self.recipe.title) if self.dish.leftover_of else self.recipe.title


@dataclass(frozen=True)
class Slot:
    day: date
    mealtime: Mealtime
    plates: list[Plate]
    eating_out: bool


@dataclass(frozen=True)
class PlanSheet:
    key: str  # the same for all of one person's plans
    made: datetime
    brief: Brief
    slots: list[Slot]  # in the order of eating, with those that are empty
    account: Account
    shopping: ShoppingList
    ticked: frozenset[str]

    @property
    def plates(self) -> list[Plate]:
        return [plate for slot in self.slots for plate in slot.plates]

    def without_energy(self) -> "PlanSheet":
        slots = [
            replace(slot, plates=[replace(each, nutrients=_but_energy(each.nutrients)) for each in slot.plates])
            for slot in self.slots
        ]
        days = (
            replace(day, totals=_but_energy(day.totals), bounds=_but_energy(day.bounds)) for day in self.account.days
        )
        return replace(self, slots=slots, account=replace(self.account, days=tuple(days)))


def _but_energy(figures: dict[str, T]) -> dict[str, T]:
    return {name: each for name, each in figures.items() if name != ENERGY}


def sheet_of(
    plan: Plan,
    catalogue: Catalogue,
    targets: Targets,
    *,
    key: str,
    made: datetime,
    pantry: Iterable[Stock] = (),
    ticked: Collection[str] = (),
    measures: Measures = "metric",
    from_day: date | None = None,
) -> PlanSheet:
    """`from_day` is the first day that is shopped for."""
    plates = [_plate(dish, plan.brief, catalogue, measures) for dish in plan.dishes if dish.recipe in catalogue.rows]
    slots = []
    for day in plan.brief.dates:
        for mealtime in labels().times:
            served = [plate for plate in plates if (plate.dish.day, plate.dish.mealtime) == (day, mealtime)]
            if served or mealtime in plan.brief.mealtimes:
                out = not served and plan.brief.is_out(day, mealtime)
                slots.append(Slot(day, mealtime, served, out))
    shopping = shopping_list(plan.dishes, catalogue, pantry, measures=measures, from_day=from_day)
    return PlanSheet(key, made, plan.brief, slots, account(plan, catalogue, targets), shopping, frozenset(ticked))


def _plate(dish: Dish, brief: Brief, catalogue: Catalogue, measures: Measures) -> Plate:
    row = catalogue.rows[dish.recipe]
    recipe = catalogue.recipes[row]
    eaten = {name: dish.portion * float(catalogue.measures[name][row]) for name in AMOUNTS}
    cost = dish.cooked * float(catalogue.measures["cost"][row])
    return Plate(
        dish=dish,
        recipe=as_cooked(recipe, dish.cooked or recipe.servings, measures),
        nutrients={name: amount for name, amount in eaten.items() if not isnan(amount)},
        cost=None if isnan(cost) else cost,
        allergens=catalogue.allergens(row),
        cook=brief.cook_at(dish.day, dish.mealtime),
    )
