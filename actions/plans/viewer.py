"""A plan's dishes as they leave the engine, and the reply's `plan` field."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from actions.meals import reasons
from actions.reply import DayView, DishView, MealView, PlanView, RangeView
from engine.advice.meals import Meal
from engine.people import Profile
from engine.plans.brief import Pin
from engine.plans.plan import Dish, Plan
from engine.plans.planning import Planner
from engine.plans.totals import Account, account, cost_of
from engine.shopping.amounts import Measures
from engine.shopping.conversions import as_cooked
from engine.shopping.lists import ShoppingList, shopping_list


class WriteUp(NamedTuple):
    """The slow part of showing a plan. It needs no store, so the errand that finds a plan does this too."""

    plan: Plan
    sums: Account
    dishes: dict[Dish, DishView]
    shopping: ShoppingList | None


@dataclass(frozen=True)
class Viewer:
    planner: Planner
    profile: Profile
    measures: Measures
    popular: Collection[str] = ()  # this week, which only the store can tell

    def meal(self, plan: Plan, dish: Dish) -> Meal:
        meal = self.planner.meal(dish)
        evidence = replace(meal.evidence, popular=dish.recipe in self.popular)
        return replace(meal, recipe=as_cooked(meal.recipe, servings_of(plan, dish), self.measures), evidence=evidence)

    def dish(self, plan: Plan, dish: Dish, meal: Meal) -> DishView:
        view = MealView.of(meal, reasons.why(meal, self.profile))
        return DishView(
            **{**dict(view), "serves": view.serves and servings_of(plan, dish)},
            slot=dish.mealtime,
            role=dish.role,
            servings=dish.portion,
            cook_servings=dish.cooked,
            leftovers_of=dish.leftover_of,
            pinned=is_pinned(plan, dish),
            cook=plan.brief.cook_at(dish.day, dish.mealtime),
        )

    def dishes(self, plan: Plan, ready: Mapping[Dish, DishView]) -> dict[Dish, DishView]:
        """Those that are `ready` were made with no word of what is popular."""
        return {
            dish: ready[dish]
            if dish in ready and dish.recipe not in self.popular
            else self.dish(plan, dish, self.meal(plan, dish))
            for dish in plan.dishes
        }

    def account(self, plan: Plan) -> Account:
        return account(plan, self.planner.search.catalogue, self.planner.aims(plan.brief).targets)

    def write_up(self, plan: Plan, *, fresh: bool = False) -> WriteUp:
        planner = self.planner
        shopping = shopping_list(plan.dishes, planner.search.catalogue, planner.pantry) if fresh else None
        return WriteUp(plan, self.account(plan), self.dishes(plan, {}), shopping)

    def plan(self, plan: Plan, ready: WriteUp | None = None) -> PlanView:
        catalogue = self.planner.search.catalogue
        sums, meals = ready.sums if ready else self.account(plan), self.dishes(plan, ready.dishes if ready else {})
        days = [
            DayView(
                date=each.day,
                meals=[view for dish, view in meals.items() if dish.day == each.day],
                totals=each.totals,
                missing_nutrients=list(each.unknown),
                share=each.share,
                cost=round(cost_of((dish for dish in meals if dish.day == each.day), catalogue), 2),
            )
            for each in sums.days
        ]
        bounds = max(sums.days, key=lambda each: each.share).bounds
        return PlanView(
            days=days,
            targets={name: RangeView(min=least, max=most) for name, (least, most) in bounds.items()},
            people=plan.brief.people,
            cost=sums.cost,
            short=list(sums.short),
            over=list(sums.over),
        )


def servings_of(plan: Plan, dish: Dish) -> float:
    return dish.cooked or dish.eaten(plan.brief)


def is_pinned(plan: Plan, dish: Dish) -> bool:
    return Pin(day=dish.day, mealtime=dish.mealtime, recipe=dish.recipe) in plan.brief.pins
