"""Finding again what an old button is about, and making it what the next words are about."""

from datetime import date

from actions.dialogue import OnShow
from actions.groups.turn import RoomTurn
from actions.meals.references import bring_up
from actions.meals.requesting import stop_adapting
from actions.plans import phrases
from actions.plans.choosing import dishes_at, holding
from actions.plans.shown import PlanOnShow
from actions.recipes.opening import objections
from actions.taps.stale import Stale
from actions.turn import Turn
from engine.groups.decisions import Decision
from engine.groups.nominating import nominate
from engine.plans.brief import Mealtime, When
from engine.plans.sittings import Sitting


def title_of(turn: Turn, recipe: str) -> str:
    """The turn's catalogue holds only what the sender may see. A plan keeps adapted recipes that are off show."""
    if recipe not in turn.catalogue.rows:
        kept = (version for each in turn.kitchen.plans for version in each.setting.versions)
        turn.dialogue.on_show.versions = list(dict.fromkeys([*turn.dialogue.on_show.versions, *kept]))
    if recipe not in turn.catalogue.rows:
        raise Stale("taps.no_recipe")
    return turn.title(recipe)


def single_out(turn: Turn, recipe: str, *, within_menu: bool = False) -> str:
    """Returns its title. With a plan still on show, "cheaper" would change the plan."""
    title = title_of(turn, recipe)
    bring_up(turn, recipe)
    shown = turn.dialogue.on_show
    if shown.plan and not (within_menu and shown.plan.what == "menu"):
        turn.dialogue.on_show = OnShow(recipes=[recipe], focus=recipe, versions=shown.versions)
    stop_adapting(turn, turn.catalogue.rows[recipe])
    return title


def refuse_if_ruled_out(turn: Turn, recipe: str) -> None:
    title = title_of(turn, recipe)
    if why := objections(turn, turn.search(), turn.catalogue.rows[recipe]):
        raise Stale("recipes.withheld", title=title, why=why)


def candidacy(turn: Turn, recipe: str) -> When:
    """The meal that it is up for. A button must not propose a dish for another meal, or open a settled one again."""
    if not isinstance(turn, RoomTurn):
        raise Stale("groups.in_a_room")
    title = title_of(turn, recipe)
    ahead = [each for each in reversed(turn.room.decisions) if each.slot.day >= turn.today]
    decision = next((each for each in ahead if _is_candidate(turn, each, recipe)), None)
    turn.slot = decision.slot if decision else turn.slot
    refuse_if_ruled_out(turn, recipe)
    if not decision:
        raise Stale("taps.no_candidate", title=title)
    return decision.slot.when


def planned_meal(turn: Turn, day: date, mealtime: Mealtime) -> When:
    planned, when = holding(turn, [day]), Sitting(day, mealtime).when
    if not planned or day < turn.calendar_day or not dishes_at(planned, [when]):
        raise Stale("taps.no_meal", meal=phrases.meal(day, mealtime))
    turn.dialogue.on_show = OnShow()
    return when


def when_planned(turn: Turn, recipe: str) -> When:
    """In a room, a planned dish is judged by who is there that day."""
    dishes = (dish for each in turn.kitchen.plans for dish in each.plan.dishes if dish.day >= turn.today)
    return next((Sitting(each.day, each.mealtime).when for each in dishes if each.recipe == recipe), When())


def widen_to_whole(turn: Turn) -> bool:
    """So that the whole of the plan or the list at hand is meant. Returns whether that is a list for recipes."""
    shown = turn.dialogue.on_show.plan
    if shown and shown.what == "list" and not shown.start:
        return True
    turn.dialogue.on_show = OnShow(plan=PlanOnShow(start=shown.start) if shown and shown.start else None)
    return False


def _is_candidate(turn: RoomTurn, decision: Decision, recipe: str) -> bool:
    """A look at the board shows who would now be nominated, and stores nothing."""
    if any(each.recipe == recipe for each in decision.candidates):
        return True
    return not decision.outcome and any(each.recipe == recipe for each in nominate(turn.board(decision), afresh=False))
