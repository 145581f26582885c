"""Showing a stored plan, a day or one meal of it, and saying why it is as it is."""

from collections.abc import Sequence

from actions.health.care import must_wait
from actions.meals.cautions import allergen_line
from actions.plans import phrases
from actions.plans.checking import checked
from actions.plans.choosing import chosen, dishes_at, meals_meant, say_none
from actions.plans.desk import Desk
from actions.plans.figures import say_extreme, say_figures, say_where
from actions.plans.viewer import servings_of
from actions.plans.views import attach_plan, dish_view, meal_of, reason
from actions.plans.writing import misses, plate, put_on_show, write_day, write_plan
from actions.recipes.opening import objections, write_out
from actions.turn import Turn
from actions.wording import bulleted, capitalised, listed, words
from engine.advice.meals import Meal
from engine.kitchen import Planned
from engine.plans.brief import When
from engine.plans.plan import Dish, Plan
from engine.plans.reasons import reasons_for

MOST_EXPLAINED = 4  # meals


def at_hand(turn: Turn, *, current: bool = False) -> tuple[Desk, Planned] | None:
    """The plan that the message is about, fit to be used. If there is none, the person is told."""
    if must_wait(turn):
        return None
    if planned := chosen(turn, current=current):
        return checked(turn, planned)
    say_none(turn)
    return None


def show_plan(turn: Turn) -> None:
    if not (found := at_hand(turn, current=True)):
        return
    desk, planned = found
    reading = turn.reading
    if reading.plan.sought:
        say_where(desk, planned, reading.plan.sought)
        return
    if reading.plan.extreme:
        say_extreme(desk, planned, reading.plan.when, reading.plan.extreme)
        return
    whens = meals_meant(turn, planned) if reading.plan.when or reading.names or reading.positions else ()
    if reading.measures:
        say_figures(desk, planned, whens, reading.measures)
        attach_plan(desk, planned.plan, whole=not whens)
        put_on_show(desk, planned.plan, whens)
        return
    if whens:
        show_meals(desk, planned, whens)
        return
    write_plan(desk, planned.plan)
    if others := [each for each in turn.kitchen.ahead(desk.today) if each != planned]:
        turn.say("plans.others", spans=listed(phrases.span(each.brief.dates) for each in others))


def show_meals(desk: Desk, planned: Planned, whens: Sequence[When]) -> None:
    """One meal comes with its recipes."""
    turn, plan = desk.turn, planned.plan
    if not (dishes := _dishes(desk, planned, whens)):
        return
    meals = [meal_of(desk, plan, each) for each in dishes]
    turn.fields["meals"] = [dish_view(desk, plan, *each) for each in zip(dishes, meals, strict=True)]
    put_on_show(desk, plan, [each.when for each in dict.fromkeys(dish.sitting for dish in dishes)])
    if not turn.dialogue.on_show.focus:
        _write_days(desk, plan, dishes, whens)
        return
    first = dishes[0]
    turn.say("plans.put_fully", meal=capitalised(phrases.meal(*first.sitting)), new=plate(desk, plan, dishes))
    for dish, meal in zip(dishes, meals, strict=True):
        if dish.leftover_of:
            turn.say("plans.reheat", title=meal.recipe.title, day=phrases.day(dish.leftover_of))
        elif dish != first:
            _write_side(turn, meal)
        else:
            write_out(turn, meal, serves=phrases.quarters(servings_of(plan, dish)))
    turn.dialogue.on_show.servings = meals[0].recipe.servings
    turn.attach(suggestions=[words("plans.ask_why"), words("meals.other"), words("plans.ask_show")])


def explain_plan(turn: Turn) -> None:
    if not (found := at_hand(turn, current=True)):
        return
    desk, planned = found
    plan = planned.plan
    if not (whens := meals_meant(turn, planned)):
        _explain_whole(desk, plan)
    elif dishes := _dishes(desk, planned, whens):
        mains = list({each.sitting: each for each in reversed(dishes)}.values())[::-1][:MOST_EXPLAINED]
        views = [dish_view(desk, plan, each, meal_of(desk, plan, each)) for each in mains]
        for dish, view in zip(mains, views, strict=True):
            placed = [*map(reason, reasons_for(dish, plan, desk.planner))]
            view.why = [*placed, *view.why]
            heading = words("plans.why", title=view.title, meal=phrases.meal(*dish.sitting))
            turn.utter(bulleted(heading, view.why if len(mains) == 1 else placed))
        turn.fields["meals"] = views
        put_on_show(desk, plan, [each.sitting.when for each in mains])


def _dishes(desk: Desk, planned: Planned, whens: Sequence[When]) -> list[Dish]:
    """Of days that are past, only those that were named, and only what may still be served."""
    turn, named = desk.turn, {day for when in whens for day in when.days}
    dishes = [each for each in dishes_at(planned, whens) if each.day >= desk.today or each.day in named]
    dishes = [each for each in dishes if each.recipe in desk.catalogue.rows]
    if not named and any(when.weekdays for when in whens):
        dishes = [each for each in dishes if (each.day - dishes[0].day).days < 7]
    if not dishes:
        mealtimes = [each for when in whens for each in when.mealtimes or planned.brief.mealtimes]
        out = named and all(planned.brief.is_out(day, time) for day in named for time in mealtimes)
        turn.say("plans.out_then" if out else "plans.nothing_then", when=listed(map(phrases.when, whens)))
    refused = {
        e: why for e in dishes if (why := objections(turn, desk.search_at(*e.sitting), desk.catalogue.rows[e.recipe]))
    }
    for dish, why in refused.items():
        turn.say("recipes.withheld", title=desk.title(dish.recipe), why=why)
    return [each for each in dishes if each not in refused]


def _write_side(turn: Turn, meal: Meal) -> None:
    recipe, lines = meal.recipe, "; ".join(line.text for line in meal.recipe.ingredients)
    turn.say("plans.side", title=recipe.title, lines=lines, steps=" ".join(recipe.steps), allergens=allergen_line(meal))


def _write_days(desk: Desk, plan: Plan, dishes: Sequence[Dish], whens: Sequence[When]) -> None:
    turn, days = desk.turn, {each.day for each in dishes}
    if any(when.mealtimes for when in whens) or min(days) < desk.today:
        lines = [
            words(
                "plans.put",
                meal=capitalised(phrases.meal(*sitting)),
                new=plate(desk, plan, [each for each in dishes if each.sitting == sitting]),
            )
            for sitting in dict.fromkeys(dish.sitting for dish in dishes)
        ]
        turn.utter(bulleted(words("plans.planned"), lines))
    else:
        for sums in (each for each in desk.account(plan).days if each.day in days):
            turn.utter(write_day(desk, plan, sums))
    last = [each for each in dishes if each.day == dishes[0].day][-1]
    ask = words("plans.ask_recipe", weekday=f"{last.day:%A}", mealtime=last.mealtime)
    turn.utter(words("plans.next", asks=f"“{ask}”"), view="buttons")
    turn.attach(suggestions=[ask, words("plans.ask_show")])


def _explain_whole(desk: Desk, plan: Plan) -> None:
    asked = "; ".join(phrases.asked_of(plan.brief))
    lines = [desk.words("plans.method", kcal=phrases.kcal(desk.planner.aims(plan.brief).kcal))]
    lines += [words("plans.as_asked", asks=asked)] * bool(asked)
    desk.turn.utter(" ".join([*lines, *misses(desk, desk.account(plan)), words("plans.ask_of_one")]))
    attach_plan(desk, plan)
    put_on_show(desk, plan)
