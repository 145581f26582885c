"""Which recipe is meant by "it", "the second one" or "the dal"."""

from collections.abc import Sequence

import numpy as np

from actions.turn import Turn
from actions.wording import counted
from engine.advice.method import lines_of
from engine.asks import Term
from engine.food.catalogue import Catalogue
from engine.food.vocabulary import vocabulary

_PARTS_OF_ANY_DISH = ("sauce", "dressing")


def on_show(turn: Turn) -> list[int]:
    return [turn.catalogue.rows[recipe] for recipe in turn.dialogue.on_show.recipes if recipe in turn.catalogue.rows]


def pointed_at(turn: Turn) -> list[int]:
    """The recipes on show that the message picks out, by place or by name."""
    shown = on_show(turn)
    rows = [shown[place - (place > 0)] for place in turn.reading.positions if place and abs(place) <= len(shown)]
    names = [name for name in turn.reading.names if not _is_in_the_open_recipe(turn, name)]
    return list(dict.fromkeys([*rows, *named_among(turn.catalogue, shown, names)]))


def _is_in_the_open_recipe(turn: Turn, name: str) -> bool:
    """Asked about, "the chicken" is then its chicken, and not another meal on the list."""
    shown, topic = turn.dialogue.on_show, vocabulary().find(name)
    row = turn.catalogue.rows.get(shown.focus or "")
    if row is None or not (topic and shown.servings and turn.intent.startswith("ask_")):
        return False
    recipe = turn.catalogue.recipes[row]
    return topic.facet == "equipment" or name in _PARTS_OF_ANY_DISH or bool(lines_of(recipe, topic.name))


def named_among(catalogue: Catalogue, shown: list[int], names: Sequence[str]) -> list[int]:
    """For each name that fits one of them better than any other."""
    rows = []
    for name in names if shown else ():
        titled = np.sum([catalogue.titled(word)[shown] for word in name.split()], axis=0)
        fitting = titled + catalogue.named(name)[shown]
        if fitting.max() * 2 >= len(name.split()) and (fitting == fitting.max()).sum() == 1:
            rows.append(shown[int(fitting.argmax())])
    return rows


def referred(turn: Turn, *, by_name: bool = False) -> list[int]:
    """The recipes picked out by place, or else the one last opened, or else all on show."""
    focus = turn.catalogue.rows.get(turn.dialogue.on_show.focus or "")
    if turn.reading.positions or (by_name and pointed_at(turn)):
        return pointed_at(turn)
    return on_show(turn) if focus is None else [focus]


def bring_up(turn: Turn, recipe_id: str) -> None:
    """Make this the recipe that "it" means."""
    shown = turn.dialogue.on_show
    if recipe_id not in shown.recipes:
        shown = turn.dialogue.on_show = shown.replaced_by([recipe_id])
    if shown.focus != recipe_id:
        shown.focus, shown.servings = recipe_id, None


def dwell_on(turn: Turn, rows: list[int]) -> None:
    """After a question on one meal of the list, "it" means that one."""
    if len(rows) == 1 and rows[0] in on_show(turn) and not turn.dialogue.on_show.plan:
        bring_up(turn, turn.catalogue.id_of(rows[0]))


def is_dish(term: Term) -> bool:
    return vocabulary().facet(term.topic) == "dish"


def require(turn: Turn, rows: list[int]) -> bool:
    """Whether there is a recipe to talk about. If not, the person is told why."""
    if not rows and (shown := on_show(turn)):
        turn.puzzle("meals.no_such_place", meals=counted(len(shown), "meal"))
    elif not rows and not turn.table_changed:  # or the message was a statement that only sounded like a question
        turn.puzzle("meals.nothing_on_show")
    return bool(rows)
