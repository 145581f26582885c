"""Which recipe a verdict is about: one on show, one that was opened or cooked before, or any by its title."""

from collections.abc import Sequence

import numpy as np

from actions.profile.table import owners
from actions.statements import Verdict
from actions.turn import Turn
from engine.food.catalogue import Catalogue, all_of
from engine.food.names import key
from engine.food.shelves import Shelf
from engine.plans.brief import When
from engine.plans.sittings import WEEK

MOST_BY_TITLE = 50
MOST_WORDS = 100
JOINING = frozenset({"a", "and", "in", "on", "the", "with"})


def candidates(turn: Turn, verdict: Verdict, last: Sequence[str]) -> tuple[str, ...]:
    """One, unless it is unclear. `last` is what the verdict before was about."""
    shown = turn.dialogue.on_show
    listed = [each for each in shown.recipes if each in turn.catalogue.rows]
    if verdict.recipe:
        return (verdict.recipe,)
    if verdict.place:
        fits = abs(verdict.place) <= len(listed)
        return (listed[verdict.place - (verdict.place > 0)],) if fits else tuple(listed)
    if verdict.everything and not verdict.forgets:
        return tuple(listed)
    at_hand = [each for each in (*last, shown.focus) if each and each in turn.catalogue.rows][:1]
    if found := _by_name(turn, verdict, at_hand):
        return found
    if any(turn.catalogue.vocabulary.facet(term.topic) == "dish" for term in verdict.terms):
        return ()
    if verdict.planned and (that_day := _by_day(turn, verdict.planned)):
        return that_day
    if not last and (planned := _by_plan(turn, verdict, at_hand or listed)):
        return tuple(dict.fromkeys([*at_hand, *planned]))
    return tuple(
        _by_history(turn, verdict, at_hand) or dict.fromkeys([*listed, *turn.familiar[: 1 if listed else None]])
    )


def _by_day(turn: Turn, when: When) -> tuple[str, ...]:
    """Of the last such day that has come, or else of the next. A day alone means its main meals."""
    dishes = [
        each
        for planned in turn.kitchen.plans
        for each in planned.plan.dishes
        if each.role == "main" and each.recipe in turn.catalogue.rows and when.holds(each.day, each.mealtime)
        if when.mealtimes or each.mealtime in ("lunch", "dinner")
    ]
    today = turn.calendar_day
    day = min((each.day for each in dishes), key=lambda day: (day > today, abs(day - today)), default=None)
    return tuple(dict.fromkeys(each.recipe for each in dishes if each.day == day))


def _by_plan(turn: Turn, verdict: Verdict, shown: list[str]) -> list[str]:
    """The meals of a plan that may have been eaten, the latest first. The one on show need not be the one meant."""
    dishes = [each for planned in turn.kitchen.plans for each in planned.plan.dishes]
    if verdict.days_ago is None or verdict.forgets or not {*shown} <= {each.recipe for each in dishes}:
        return []
    ages = range(1, 2) if verdict.days_ago == 1 else range(WEEK)
    return [
        each.recipe
        for each in reversed(dishes)
        if each.role == "main" and each.mealtime != "snack" and (turn.today - each.day).days in ages
        if each.recipe in turn.catalogue.rows
    ]


def _by_history(turn: Turn, verdict: Verdict, at_hand: list[str]) -> list[str]:
    """Only a ban can be lifted, and only a rating forgotten. Last night's meal is not on today's list."""
    meant = owners(turn, verdict.whom)
    theirs = [each for each in turn.opinions if each.owner in meant and each.recipe in turn.catalogue.rows]
    if verdict.never_again is False:
        return [each.recipe for each in theirs if each.never_again] or at_hand
    if verdict.forgets:
        return at_hand or [each.recipe for each in theirs[::-1] if each.tried]
    return at_hand or [each for each in turn.familiar[:1] if verdict.days_ago == 1 and not turn.opinions.of(each).tried]


def _by_name(turn: Turn, verdict: Verdict, at_hand: list[str]) -> tuple[str, ...]:
    """The nearest in the conversation of those that have most of its words. "The sauce" may be part of the open one."""
    catalogue, familiar = turn.catalogue, turn.familiar
    titled = [mask for word in dict.fromkeys(verdict.name.split()) if (mask := catalogue.titled(word)).any()]
    kinds = [mask for term in verdict.terms if (mask := catalogue.having(term.topic)).any()]
    if not titled and not kinds:
        return ()
    words = sum(titled, np.zeros(len(catalogue)))
    fit = words + (all_of(kinds) / 2 if kinds else 0)
    # A word that is in no title of theirs is most likely an aside, unless with it the name is some other recipe's.
    least = words.max() if words.max() > 1 else 0.5
    rivals = [catalogue.rows[each] for each in familiar]
    for near in (at_hand, turn.dialogue.on_show.recipes, familiar):
        rows = np.array([catalogue.rows[each] for each in near if each in catalogue.rows], dtype=np.intp)
        if len(rows) and fit[rows].max() >= max(least - 0.5 * (words.max() > 2), fit[rivals].max(initial=0)):
            return tuple(catalogue.recipes[row].id for row in rows[fit[rows] == fit[rows].max()].tolist())
    if not verdict.terms and words.max() < 2 and (turn.dialogue.on_show.recipes or familiar):
        return ()
    rows = np.flatnonzero(fit == fit.max())[:MOST_BY_TITLE].tolist()
    recipes = sorted((catalogue.recipes[row] for row in rows), key=lambda each: len(each.title))
    exact = [each for each in recipes if set(key(each.title).split()) <= set(verdict.name.split()) | JOINING]
    return tuple(each.id for each in exact[:1] or recipes)


def rows_like(recipes: Shelf | Catalogue, text: str, most: int) -> list[int]:
    """Those whose titles share most words with the text, the newer first."""
    words = [word for word in dict.fromkeys(key(text).split()) if word not in JOINING][:MOST_WORDS]
    shared = sum(map(recipes.titled, words), np.zeros(len(recipes), dtype=np.uint8))
    rows = np.flatnonzero(shared)
    return [*map(int, rows[np.argsort(shared[rows], kind="stable")[::-1][:most]])]
