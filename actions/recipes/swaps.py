"""Adapting a recipe, or saying why it cannot be."""

from collections.abc import Collection

from actions import phrases
from actions.meals.recommend import offer_meals
from actions.meals.references import bring_up, referred, require
from actions.meals.requesting import stop_adapting
from actions.recipes.gaps import ask_about_gaps
from actions.recipes.opening import open_recipe
from actions.recipes.standins import MOST_STAND_INS, advise
from actions.recipes.swap_targets import as_it_applies, holds, meant
from actions.statements import Swapping
from actions.turn import Turn
from actions.wording import listed, words
from engine.food.recipes import Recipe
from engine.food.vocabulary import vocabulary
from engine.swaps import Cause, Obstacle, Unadaptable, Version, adapt, stand_ins
from engine.swaps.screen import Screen


def adapt_recipe(turn: Turn) -> None:
    wish, rows = turn.reading.swapping, meant(turn)
    if wish.back:
        _show_original(turn)
    elif turn.delivery is not None and len(turn.delivery.entries) != 1:
        turn.attach(understood=bool(turn.delivery.entries))
    elif holding := [row for row in rows if holds(turn.catalogue.recipes[row], *wish.out, *wish.instead)]:
        _adapt_first(turn, holding)
    elif wish.out and (wish.asks or not rows) and not turn.reading.positions:
        advise(turn, wish)
    elif wish.asks and not rows:
        turn.puzzle("swaps.which_food")
    elif wish.dishes and not rows:
        turn.say("swaps.no_such_dish", dish=wish.dishes[0])
    elif require(turn, rows):
        _adapt_first(turn, rows)


def _show_original(turn: Turn) -> None:
    """What was asked just to adapt it is dropped with the swaps. What stands in the profile still holds."""
    shown, request = turn.dialogue.on_show, turn.dialogue.request
    original = shown.original(adapted := turn.catalogue.recipes[referred(turn)[0]].id)
    broken = turn.search().broken_by(row := turn.catalogue.rows[original])
    request.requirements = [each for each in request.requirements if each not in broken]
    shown.recipes, shown.focus = [original if each == adapted else each for each in shown.recipes], original
    open_recipe(turn, row)


def _adapt_first(turn: Turn, rows: list[int]) -> None:
    """The first of these that can be adapted, or else why the first cannot."""
    refusals = []
    for recipe in (turn.catalogue.recipes[row] for row in rows):
        if (wish := as_it_applies(turn, recipe)) is None:
            return
        instead = {old.topic: new.topic for old, new in zip(wish.out, wish.instead, strict=False)}
        _give_way_to(turn, instead.values())
        lacking = [term.topic for term in wish.out if term.topic not in instead]
        outcome = adapt(
            recipe, turn.requirements, vocabulary(), instead=instead, lacking=lacking, omit=turn.reading.swapping.omits
        )
        if isinstance(outcome, Version):
            _show(turn, recipe, outcome, lacking)
            return
        refusals.append((recipe, outcome, wish))
    _refuse(turn, *refusals[0])


def _give_way_to(turn: Turn, chosen: Collection[str]) -> None:
    """ "Actually, use chicken" takes back "make it vegetarian"."""
    request, known = turn.dialogue.request, [food for food in chosen if food in vocabulary()]
    earlier = (each for each in request.adapting if each in turn.dialogue_before.request.adapting)
    broken = [each for each in earlier if any(map(Screen([each], vocabulary()).broken_by, known))]
    request.requirements = [each for each in request.requirements if each not in broken]


def _show(turn: Turn, original: Recipe, version: Version, lacking: list[str]) -> None:
    bring_up(turn, original.id)
    shown = turn.dialogue.on_show
    if version.changes_it:
        shown.versions = list(dict.fromkeys([*shown.versions, version]))
        shown.recipes = [version.id if each == original.id else each for each in shown.recipes]
        shown.focus, shown.repairs = version.id, []
    elif not turn.reading.swapping.out:
        rules = [
            phrases.cite(each, turn.profile)
            for each in turn.requirements
            if each.binding or each in turn.dialogue.request.adapting
        ]
        if not rules:
            turn.puzzle("swaps.to_what", title=original.title)
            return
        turn.say(
            "swaps.suits_now" if shown.version(original.id) else "swaps.suits",
            title=original.title,
            rules=listed(rules),
        )
    open_recipe(turn, turn.catalogue.rows[version.id])
    chosen = {swap.food for swap in version.swaps}
    for food in lacking:
        others = [
            each
            for each in stand_ins(food, turn.requirements, vocabulary(), recipe=original)
            if each.food not in chosen
        ]
        if names := [each.new.name for each in others if each.new][:MOST_STAND_INS]:
            turn.say("swaps.others", food=food, others=listed(names, "or"), first=names[0])


def _refuse(turn: Turn, recipe: Recipe, refusal: Unadaptable, wish: Swapping) -> None:
    why = listed(_obstacle(turn, recipe, each) for each in refusal.obstacles if each.cause is refusal.cause)
    turn.say("swaps.cannot", title=recipe.title, why=why)
    bring_up(turn, recipe.id)
    if refusal.cause is Cause.NOT_UNDERSTOOD:
        ask_about_gaps(turn, [turn.catalogue.rows[recipe.id]])
    elif wish.instead:
        advise(turn, Swapping(out=wish.out), recipe)
    elif (
        turn.dialogue.request.open
        and (search := turn.search()).count
        and not search.fits[turn.catalogue.rows[recipe.id]]
    ):
        turn.say("swaps.look_further")
        offer_meals(turn)
    else:
        stop_adapting(turn, turn.catalogue.rows[recipe.id])
        turn.say("swaps.ask_for_other")


def _obstacle(turn: Turn, recipe: Recipe, obstacle: Obstacle) -> str:
    line = None if obstacle.line is None else recipe.ingredients[obstacle.line]
    own_choice = obstacle.cause in (Cause.UNSAFE_CHOICE, Cause.UNKNOWN_CHOICE, Cause.NOT_IN_RECIPE)
    food = obstacle.food if own_choice or line is None else line.name if line.food else line.text
    rule = phrases.cite(obstacle.requirement, turn.profile) if obstacle.requirement else ""
    name = f"swaps.{obstacle.cause}" + ("_dish" if obstacle.cause is Cause.ESSENTIAL and not food else "")
    name = "swaps.only_in_steps" if line is None and food in recipe.mentioned else name
    return words(name, food=food, rule=rule)
