"""Which recipe was eaten: one on show, one in a plan, or one that is named."""

import re
from datetime import date

from actions.diary.statements import Helping
from actions.groups.plans.private import covers
from actions.meals.references import on_show
from actions.taste.rated import JOINING, rows_like
from actions.turn import Turn
from engine.advice.ranking import PLAIN
from engine.diary.foods import find_foods
from engine.food.names import key
from engine.plans.brief import Mealtime
from engine.plans.plan import Dish

MOST_TITLES, MOST_FAMILIAR = 10, 10
LONG_TITLE = 3  # words, which nobody says by chance


def shown(turn: Turn, position: int | None) -> str | None:
    listed = [turn.catalogue.recipes[row].id for row in on_show(turn)]
    if position:
        return listed[position - (position > 0)] if abs(position) <= len(listed) else None
    focus = turn.dialogue.on_show.focus
    return focus if focus in turn.catalogue.rows else listed[0] if len(listed) == 1 else None


def planned(turn: Turn, day: date, meal: Mealtime | None) -> list[Dish]:
    versions = (version for each in turn.kitchen.plans for version in each.setting.versions)
    turn.dialogue.on_show.versions = list(dict.fromkeys([*turn.dialogue.on_show.versions, *versions]))
    own = [dish for each in turn.kitchen.plans for dish in each.plan.dishes]
    return _at(turn, own, day, meal) or _of_a_group(turn, day, meal)


def _of_a_group(turn: Turn, day: date, meal: Mealtime | None) -> list[Dish]:
    """Of the first that expects them at its table."""
    found = (_at(turn, each.dishes(), day, meal) for each in covers(turn) if each.owner is None)
    return next(filter(None, found), [])


def _at(turn: Turn, dishes: list[Dish], day: date, meal: Mealtime | None) -> list[Dish]:
    return [e for e in dishes if e.day == day and meal in (None, e.mealtime) and e.recipe in turn.catalogue.rows]


def named(turn: Turn, helping: Helping, day: date) -> tuple[str, str] | None:
    """The recipe, and the words that are left. "Two boiled eggs" are eggs, though a recipe has that title."""
    if any(each.amount.is_measured for each in find_foods(helping.foods)[:1]):
        return None
    catalogue = turn.catalogue
    plan = [dish.recipe for each in turn.kitchen.plans for dish in each.plan.dishes if dish.day == day]
    near = [turn.dialogue.on_show.focus, *turn.dialogue.on_show.recipes, *plan, *turn.familiar[:MOST_FAMILIAR]]
    rows = [catalogue.rows[each] for each in dict.fromkeys(near) if each and each in catalogue.rows]
    alike = rows_like(catalogue, helping.name, MOST_TITLES)
    for row in (*rows, *alike):
        title = [word for word in catalogue.title_key(row).split() if word not in JOINING]
        is_theirs = row in rows or catalogue.recipes[row].id in turn.own_shelf.ids
        is_telling = is_theirs or helping.is_definite or len(title) >= LONG_TITLE
        if is_telling and not catalogue.tagged(PLAIN)[row] and (rest := _after(title, helping.name)) is not None:
            return catalogue.recipes[row].id, rest
    return _by_a_word(turn, helping.name, rows, alike) if helping.is_definite else None


def _after(title: list[str], text: str) -> str | None:
    """The rest of a text that starts with the title."""
    said = [
        each for each in re.finditer(r"[\w']+", text) if key(each[0]) not in (*JOINING, "my", "your", "some", "that")
    ]
    return text[said[len(title) - 1].end() :] if title and [key(e[0]) for e in said[: len(title)]] == title else None


def _by_a_word(turn: Turn, text: str, near: list[int], others: list[int]) -> tuple[str, str] | None:
    """As in "the dal, with a naan". A recipe that is not at hand must be the only one with those words."""
    name, *rest = re.split(r"(?=,|\b(?:and|with)\b)", text, maxsplit=1)
    words = {*key(name).split()[1:]}
    at_hand, elsewhere = (
        [row for row in rows if words and words <= {*turn.catalogue.title_key(row).split()}] for rows in (near, others)
    )
    rows = at_hand or (elsewhere if len(elsewhere) == 1 < len(words) else [])
    return (turn.catalogue.recipes[rows[0]].id, "".join(rest)) if rows else None
