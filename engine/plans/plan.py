"""A plan, as it is stored. Its totals are always worked out from its recipes."""

from datetime import date
from typing import Literal

from engine.datafiles import Record
from engine.plans.brief import Brief, Mealtime
from engine.plans.sittings import Sitting


class Dish(Record):
    day: date
    mealtime: Mealtime
    recipe: str
    role: Literal["main", "side"] = "main"
    portion: float = 1  # the servings that the plan's owner eats
    cooked: float = 1  # the servings to cook then, for everyone and for later; 0 for leftovers
    leftover_of: date | None = None

    @property
    def sitting(self) -> Sitting:
        return Sitting(self.day, self.mealtime)

    def eaten(self, brief: Brief) -> float:
        """The servings that the whole table eats."""
        return self.portion + brief.people_at(self.day, self.mealtime) - 1

    def afresh(self, brief: Brief) -> "Dish":
        return self.model_copy(update={"leftover_of": None, "cooked": self.eaten(brief)})


class Plan(Record):
    brief: Brief
    dishes: tuple[Dish, ...]  # in the order of eating
