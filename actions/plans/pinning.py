"""Putting a recipe that someone names, or points at, on one of a plan's meals."""

from collections.abc import Sequence

from actions.meals.references import pointed_at, referred
from actions.plans.desk import Desk
from actions.recipes.opening import objections
from actions.turn import Turn
from engine.advice.ranking import rank
from engine.advice.search import Search
from engine.kitchen import Setting
from engine.plans.brief import Brief, Mealtime, Pin, When
from engine.plans.customs import customs


def recipe_meant(turn: Turn) -> str | None:
    """None if the message names none, as in "keep Tuesday's dinner"."""
    reading, catalogue, shown = turn.reading, turn.catalogue, turn.dialogue.on_show
    if reading.recipe:
        return reading.recipe
    rows = pointed_at(turn)
    for name in () if rows else reading.names:
        if (named := catalogue.named(name)).any():
            search = Search(catalogue, turn.standing, palate=turn.palate(catalogue))
            rows = (
                rank(search, 1, seed=turn.seed, among=named) if (named & search.fits).any() else [int(named.argmax())]
            )
    if not rows and (reading.pronoun or reading.refers or not shown.plan) and len(referred(turn)) == 1:
        rows = referred(turn)
    return catalogue.recipes[rows[0]].id if rows else None


def with_version(turn: Turn, setting: Setting, recipe: str | None) -> Setting:
    """An adapted recipe lasts only while it is on show, unless a plan keeps it."""
    shown = turn.dialogue.on_show
    if recipe is None or not shown.version(recipe):
        return setting
    theirs = (each for each in shown.versions if shown.original(each.id) == shown.original(recipe))
    return setting.model_copy(update={"versions": tuple(dict.fromkeys((*setting.versions, *theirs)))})


def pins_of(desk: Desk, brief: Brief, recipe: str, whens: Sequence[When]) -> list[Pin]:
    """Empty, once the person has been told why, if it cannot be done."""
    turn, row = desk.turn, desk.catalogue.rows[recipe]
    for_all = [each.requirement for each in brief.rules if each.when == When() and each.requirement.binding]
    pins = [
        Pin(day=day, mealtime=mealtime, recipe=recipe)
        for when in whens
        for day in brief.dates
        for mealtime in when.mealtimes or [_usual_mealtime(desk, brief, row)]
        if (when.days or when.weekdays) and day >= desk.today and when.holds(day, mealtime)
    ]
    needs = [need for pin in pins for need in desk.search_at(pin.day, pin.mealtime).requirements]
    if why := objections(turn, Search(desk.catalogue, [*desk.search.requirements, *needs, *for_all]), row):
        turn.say("plans.not_pinned", title=desk.title(recipe), why=why)
        return []
    if not pins:
        turn.puzzle("plans.pin_when", title=desk.title(recipe))
    return pins


def _usual_mealtime(desk: Desk, brief: Brief, row: int) -> Mealtime:
    def suits(mealtime: Mealtime) -> tuple[bool, bool, float]:
        return desk.catalogue.tagged(mealtime)[row], mealtime in brief.mealtimes, customs().mealtimes[mealtime].share

    return max(customs().mealtimes, key=suits)
