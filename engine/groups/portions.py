"""How much of a group's dish one person should have. It is worked out for their private chat alone."""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from engine.asks import Limit
from engine.food.catalogue import Catalogue
from engine.food.measures import AMOUNTS
from engine.health.regimen import Regimen
from engine.health.targets import ENERGY
from engine.plans.customs import customs
from engine.plans.plan import Dish, Plan
from engine.plans.sittings import Timetable
from engine.requirements import Requirement

STEP = 0.25  # of a serving


class Portion(NamedTuple):
    dish: Dish
    servings: float  # 0 if they should have none
    held_by: str | None = None  # the nutrient whose limit made it smaller


def portions(
    plan: Plan, dishes: Sequence[Dish], advised: Regimen, needs: Sequence[Requirement], catalogue: Catalogue
) -> list[Portion]:
    """For the dishes that they will be there for: the meal's share of their energy, or less where a limit says so."""
    timetable, sizes = Timetable(plan.brief), customs().portions["main"].rare
    binding = [each for each in needs if each.binding]
    caps = [
        (each.ask.measure, each.ask.value)
        for each in binding
        if isinstance(each.ask, Limit) and each.ask.direction == "less" and each.ask.measure in AMOUNTS
    ]
    daily = {name: each.ceiling.daily for name, each in advised.targets.items() if each.ceiling and each.ceiling.rule}
    masks = [each.allows(catalogue) for each in binding]

    def portion(dish: Dish) -> Portion:
        row, share = catalogue.rows[dish.recipe], timetable.shares[dish.sitting]
        if not all(mask[row] for mask in masks):
            return Portion(dish, 0)
        kcal = catalogue.measures[ENERGY][row]
        wanted = round(advised.energy.kcal * share / kcal / STEP) * STEP if kcal > 0 else 1
        found = Portion(dish, min(max(wanted, min(sizes)), max(sizes)))
        for name, most in (*caps, *((name, most * share) for name, most in daily.items())):
            if (amount := catalogue.measures[name][row]) * found.servings > most:
                found = Portion(dish, floor(most / amount / STEP) * STEP, name)
        return found

    return [*map(portion, dishes)]
