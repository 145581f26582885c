"""Why a dish is where it is in a plan. What it means to the person's taste and health is in its `Meal`."""

from collections.abc import Iterator
from datetime import date
from typing import Literal

from engine.datafiles import Record
from engine.food.catalogue import Catalogue
from engine.food.recipes import Recipe
from engine.plans.brief import Quota, Rule
from engine.plans.natures import counts_for
from engine.plans.plan import Dish, Plan
from engine.plans.planning import Planner
from engine.plans.request import Request
from engine.plans.seasons import in_season, weather_fit
from engine.plans.sittings import WEEK
from engine.shopping.goods import is_perishable, pack_grams
from engine.shopping.pantry import used

Kind = Literal[
    "pinned", "leftovers", "batch", "rule", "quota", "stock", "shares", "season", "weather", "taste", "energy"
]

LIKED = 0.2  # of a palate's taste
SUITED = 0.65  # to the weather
PLEASED = 0.3  # of an ask's score


class Why(Record):
    kind: Kind
    rule: Rule | None = None
    quota: Quota | None = None
    day: date | None = None  # on which leftovers were cooked, a batch is eaten again, or a shared food is also used
    foods: tuple[str, ...] = ()  # those in stock, shared or in season


def reasons_for(dish: Dish, plan: Plan, planner: Planner) -> list[Why]:
    """The weightiest first. The last is always that it makes up its meal's share of energy."""
    request = planner.request(plan.brief)
    row = request.catalogue.rows[dish.recipe]
    return [*_asked(dish, row, plan, request), *_welcome(dish, row, plan, request), Why(kind="energy")]


def _asked(dish: Dish, row: int, plan: Plan, request: Request) -> Iterator[Why]:
    sitting, catalogue = dish.sitting, request.catalogue
    if (pin := request.pins.get(sitting)) and pin.recipe == dish.recipe:
        yield Why(kind="pinned")
    if dish.leftover_of:
        yield Why(kind="leftovers", day=dish.leftover_of)
    for later in plan.dishes:
        if (later.recipe, later.leftover_of) == (dish.recipe, dish.day) and dish.cooked:
            yield Why(kind="batch", day=later.day)
    if dish.role == "main":
        once = [rule for rule in plan.brief.rules if rule.once and rule.when.holds(*sitting)]
        for rule in (*request.rules(sitting), *once):
            if rule.requirement.ask.allows(catalogue)[row] and rule.requirement.ask.pleases(catalogue)[row] >= PLEASED:
                yield Why(kind="rule", rule=rule)
        for quota in plan.brief.quotas if sitting in request.timetable.mains else ():
            if quota.least and counts_for(quota.ask, catalogue)[row]:
                yield Why(kind="quota", quota=quota)


def _welcome(dish: Dish, row: int, plan: Plan, request: Request) -> Iterator[Why]:
    catalogue, palate, brief = request.catalogue, request.search.palate, plan.brief
    recipe = catalogue.recipes[row]
    if stocks := used(recipe, request.pantry, dish.leftover_of or dish.day):
        yield Why(kind="stock", foods=tuple(each.term.said for each in stocks))
    if palate and palate.taste()[row] >= LIKED:
        yield Why(kind="taste")
    if brief.weather and weather_fit(catalogue, brief.weather)[row] >= SUITED:
        yield Why(kind="weather")
    if foods := in_season(recipe, catalogue.vocabulary, dish.day, brief.southern):
        yield Why(kind="season", foods=tuple(foods))
    yield from _shared(dish, recipe, plan, catalogue)


def _shared(dish: Dish, recipe: Recipe, plan: Plan, catalogue: Catalogue) -> Iterator[Why]:
    """The fresh food of the largest pack that it leaves some of, which a dish of a nearby day also needs."""
    packs = {
        line.food: pack
        for line in recipe.ingredients
        if line.food and is_perishable(line.food) and (pack := pack_grams(line.food))
        if (line.grams or 0) * dish.cooked / recipe.servings < pack
    }
    others = [
        each for each in plan.dishes if each.cooked and each.recipe != dish.recipe and each.recipe in catalogue.rows
    ]
    near = sorted((abs((each.day - dish.day).days), each.day, catalogue.rows[each.recipe]) for each in others)
    for food in sorted(packs, key=lambda food: -packs[food]) if dish.cooked else ():
        having = catalogue.having(food)
        if day := next((day for apart, day, row in near if 0 < apart < WEEK and having[row]), None):
            yield Why(kind="shares", day=day, foods=(food,))
            return
