"""The work that is shared out. It is the same wherever it runs, and so are its results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from functools import cache, lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel
from threadpoolctl import threadpool_limits

from actions.health import phrases as health
from actions.plans.viewer import Viewer
from actions.reply import PlanView
from actions.wording import words
from bot.commands.ward import findings
from bot.commands.ward.crews import Halted
from bot.commands.ward.outfits import INSTALLED, SOURCES, Outfit
from engine import folders
from engine.exports.kitchens import Cover
from engine.exports.pages import page
from engine.exports.sheets import sheet_of
from engine.exports.tables import table
from engine.food.catalogue import Catalogue, shipped_catalogue
from engine.money import currency
from engine.plans.brief import Brief
from engine.plans.plan import Plan
from engine.plans.searching import USUAL_EFFORT, Spread
from engine.shopping.amounts import Measures
from engine.shopping.prices import supplied_prices
from engine.store.recipes import Stored, shelf_of
from engine.ward.drafting import Menu
from engine.ward.people import Person, Unplanned
from engine.ward.serving import Service, Tray

R = TypeVar("R")

RUNS_AT_ONCE = 2  # on one cluster, before catalogues are loaded again


@dataclass(frozen=True)
class Order:
    outfit: str  # its key
    brief: Brief
    measures: Measures = "metric"
    seed: int = 0
    colonies: int = USUAL_EFFORT.colonies

    @property
    def catalogue(self) -> Catalogue:
        return _catalogue(INSTALLED[self.outfit])

    @property
    def made(self) -> datetime:
        return datetime.combine(self.brief.start, time(), UTC)

    def on(self, day: date) -> "Order":
        return replace(self, brief=self.brief.model_copy(update={"start": day, "days": 1}))


@dataclass(frozen=True)
class Written:
    """One person's plan, in each of its forms."""

    cover: Cover
    line: str  # of JSON
    page: str
    table: str
    kcal: float
    dislikes: list[str]
    health: list[str]
    notes: list[str]


class Line(BaseModel):
    row: int
    name: str
    id: str
    bed: str
    allergies: list[str]
    diets: list[str]
    notes: list[str]
    plan: PlanView


def money_as_read() -> str:
    return repr((currency(), sorted(supplied_prices().items())))


def plan_alone(order: Order, person: Person, spread: Spread = map) -> Plan | Unplanned:
    start, brief = order.brief.start, person.brief(order.brief)
    planner = person.planner(order.catalogue, start, replace(USUAL_EFFORT, colonies=order.colonies), spread)
    if causes := list(findings.objections(person, planner.aims(brief), start)):
        return Unplanned(who=person.who, cause="; ".join(causes))
    answer = planner.plan(brief, seed=person.seed(start, order.seed))
    return answer if isinstance(answer, Plan) else Unplanned(who=person.who, cause=findings.no_plan(person, answer))


def plan_and_write(order: Order, person: Person, spread: Spread = map) -> Written | Unplanned:
    plan = plan_alone(order, person, spread)
    return write(order, person, plan) if isinstance(plan, Plan) else plan


def write(order: Order, person: Person, plan: Plan) -> Written | Unplanned:
    """Every plan leaves by here, however it was made."""
    start, who = order.brief.start, person.who
    planner = person.planner(order.catalogue, start)
    if not planner.stands(plan, start):
        return Unplanned(who=who, cause=words("ward.none_found", causes=words("ward.all_of_it")))
    aims = planner.aims(plan.brief)
    sheet = sheet_of(plan, order.catalogue, aims.targets, key=who.label, made=order.made, measures=order.measures)
    cover = Cover(who, findings.allergies(person), findings.diets(person, start), plan.dishes)
    notes = list(findings.notes(person, sheet.account, start))
    view = Viewer(planner, person.profile, order.measures).plan(plan)
    line = Line(
        **who.model_dump(exclude={"place"}), allergies=cover.allergies, diets=cover.diets, notes=notes, plan=view
    )
    facts = [*health.contents(person.chart, start), *person.symptoms]
    printed = page(sheet, whose=who.label, notes=notes)
    return Written(
        cover, line.model_dump_json(), printed, table(sheet), aims.kcal, findings.dislikes(person), facts, notes
    )


def for_row(task: Callable[..., R], order: Order, given: tuple[Person, *tuple[Any, ...]]) -> R | Unplanned:
    """One row's failure is its own. Its message may quote health data, so only its type is told."""
    try:
        return task(order, *given)
    except Halted:
        raise
    except Exception as error:
        return Unplanned(who=given[0].who, cause=words("ward.failed", error=type(error).__name__))


def serve_day(
    order: Order, people: Sequence[Person], own_days: Sequence[Plan], menus: dict[date, Menu], day: date
) -> list[Tray]:
    elsewhere = {recipe for menu in menus.values() for recipes in menu.values() for recipe in recipes}
    seed = order.seed + day.toordinal()
    return Service(order.catalogue, order.on(day).brief, menus[day], elsewhere, seed).serve(people, own_days)


@lru_cache(RUNS_AT_ONCE)
def _catalogue(outfit: Outfit) -> Catalogue:
    if outfit.version != _version():
        raise Halted(words("ward.other_version"))
    if outfit.money != money_as_read():
        raise Halted(words("ward.other_money"))
    threadpool_limits(1)  # There is a worker for each core.
    return shipped_catalogue().plus(shelf_of(map(Stored._make, outfit.recipes)))


@cache
def _version() -> str:
    return folders.digest(SOURCES)
