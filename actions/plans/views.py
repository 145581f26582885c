"""A plan and its dishes, as the sender of a message is shown them."""

from datetime import date

from actions.plans import phrases
from actions.plans.desk import Desk
from actions.reply import DishView
from actions.wording import capitalised, listed, words
from engine.advice.meals import Meal
from engine.plans.brief import Mealtime
from engine.plans.plan import Dish, Plan
from engine.plans.reasons import Why
from engine.plans.sittings import Timetable


def meal_of(desk: Desk, plan: Plan, dish: Dish) -> Meal:
    return desk.viewer([dish]).meal(plan, dish)


def dish_view(desk: Desk, plan: Plan, dish: Dish, meal: Meal) -> DishView:
    return desk.viewer().dish(plan, dish, meal)


def attach_plan(desk: Desk, stored: Plan, *, whole: bool = True) -> None:
    plan = desk.fit_to_show(stored)
    view = desk.turn.fields["plan"] = desk.viewer(plan.dishes).plan(plan, desk.written(plan))
    view.whole, view._source = whole, stored
    for day in view.days:
        dishes = [each for each in dict.fromkeys(plan.dishes) if each.day == day.date]
        day.meals = [_noted(desk, plan, *each) for each in zip(dishes, day.meals, strict=True)]
        empty = (each for each in plan.brief.mealtimes if all(dish.mealtime != each for dish in dishes))
        day.notes = {each.mealtime: words("plans.gap") for each in dishes if not _has_a_main(dishes, each.mealtime)}
        day.notes |= {each: why for each in empty if (why := why_empty(plan, day.date, each))}


def why_empty(plan: Plan, day: date, mealtime: Mealtime) -> str:
    """For a meal with no dish. Empty if nobody would miss it."""
    if mealtime not in plan.brief.mealtimes or mealtime == "snack":
        return ""
    if mealtime in plan.brief.eaten_on(day).mealtimes:
        return words("plans.over_already")
    if plan.brief.is_out(day, mealtime):
        return words("plans.eating_out")
    return words("plans.gap" if (day, mealtime) in Timetable(plan.brief).sittings else "plans.unplanned")


def reason(why: Why) -> str:
    what = phrases.rule(why.rule) if why.rule else phrases.quota(why.quota) if why.quota else ""
    day = phrases.day(why.day) if why.day else ""
    return capitalised(words(f"plans.why_{why.kind}", what=what, day=day, foods=listed(why.foods)))


def _noted(desk: Desk, plan: Plan, dish: Dish, view: DishView) -> DishView:
    """With what the text says of it, but for what has a field of its own."""
    shown = words("plans.pinned"), words("group_plans.cooks", name=view.cook)
    notes = [capitalised(each) for each in desk.notes(plan, dish) if each not in shown]
    return view.model_copy(update={"notes": [*notes, *view.notes]}) if notes else view


def _has_a_main(dishes: list[Dish], mealtime: Mealtime) -> bool:
    return any((each.mealtime, each.role) == (mealtime, "main") for each in dishes)
