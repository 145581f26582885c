"""Which meal is meant by words that come without a photo."""

from collections.abc import Iterator

from actions.leftovers import menus
from actions.leftovers.pointing import foods_in, has, named
from actions.leftovers.state import Course, Tray
from actions.leftovers.statements import LeftoversTalk
from actions.profile.table import owners
from actions.turn import Turn
from engine.diary.days import MAIN_MEALS, MEALS_IN_ORDER, mealtime_at
from engine.plans.brief import Mealtime


def tray_meant(turn: Turn, talk: LeftoversTalk) -> Tray:
    """One that was lately spoken of, else a meal in the diary, else one in the plan, else only the foods named."""
    state, foods = turn.dialogue.leftovers, [food for each in talk.leavings for food in foods_in(each.of.foods) if food]
    new = menus.new_tray(turn, talk)
    for tray in filter(lambda each: _may_be(turn, each, talk), reversed(state.trays)):
        is_open = (state.fresh and tray is state.at_hand) or (tray.waits and not turn.dialogue_before.diary.fresh)
        if any(has(turn, tray, food) for food in foods) or (is_open and not foods):
            return tray
        if is_open and tray.is_photographed and not _are_elsewhere(turn, tray, new, foods):
            return tray
    if not talk.says_whose and turn.dialogue_before.diary.fresh:
        new.owner = next((each.owner for each in turn.account.diary.with_ids(turn.dialogue.diary.ids)), None)
    meals = (*_logged(turn, new, is_whole=not foods), *_planned(turn, new, is_whole=not foods))
    return next(filter(None, (_with(turn, new, each, foods) for each in meals)), new)


def _are_elsewhere(turn: Turn, tray: Tray, new: Tray, foods: list[str]) -> bool:
    """In the diary, for another meal than the tray's."""
    is_beside = any(named(menus.beside(turn, tray), food) for food in foods)
    return not is_beside and any(_with(turn, new, each, foods) for each in _logged(turn, new))


def _may_be(turn: Turn, tray: Tray, talk: LeftoversTalk) -> bool:
    is_theirs = not talk.says_whose or tray.owner in owners(turn, talk.whom) or (tray.waits and not tray.is_claimed)
    is_then = talk.at.meal in (None, tray.meal) or (tray.waits and not tray.is_dated)
    return is_theirs and is_then and talk.at.day in (None, tray.day)


def _with(turn: Turn, new: Tray, meal: tuple[Mealtime, list[Course]], foods: list[str]) -> Tray | None:
    tray = new.model_copy(update={"meal": meal[0], "courses": meal[1]})
    if tray.courses and tray.courses[0].source == "logged":
        tray.day = tray.courses[0].entry.day
    return tray if tray.courses and (not foods or any(has(turn, tray, food) for food in foods)) else None


def _logged(turn: Turn, new: Tray, *, is_whole: bool = False) -> Iterator[tuple[Mealtime, list[Course]]]:
    """An earlier meal whose leftovers are known is over, so the same food now is another helping."""
    lately = [each for each in menus.lately_logged(turn, new.owner) if new.day in (turn.today, each.day)]
    lately = [each for each in lately if each.id in turn.dialogue_before.diary.ids]  # not what was eaten besides
    if lately and (not new.is_dated or all(each.meal == new.meal and each.day == new.day for each in lately)):
        is_all = new.is_dated or not turn.dialogue_before.diary.fresh
        meal = lately[-1].meal
        if not is_all or not meal:
            yield meal or new.meal, [*map(menus.from_diary, lately)]
        yield meal or new.meal, menus.logged(turn, new.owner, lately[-1].day, meal) if meal else []
    yield new.meal, menus.logged(turn, new.owner, new.day, new.meal)
    for meal in () if new.is_dated or (is_whole and mealtime_at(turn.at.hour)) else reversed(MEALS_IN_ORDER):
        courses = menus.logged(turn, new.owner, new.day, meal)
        yield meal, courses * all(each.left is None for each in courses)


def _planned(turn: Turn, new: Tray, *, is_whole: bool) -> Iterator[tuple[Mealtime, list[Course]]]:
    """The meal that is named or due, and then those before it that are not in the diary."""
    earlier = (
        MAIN_MEALS[: MAIN_MEALS.index(new.meal)] if new.meal in MAIN_MEALS and new.day == turn.today else MAIN_MEALS
    )
    for meal in (new.meal, *(() if new.is_dated or is_whole else reversed(earlier))):
        if not menus.logged(turn, new.owner, new.day, meal):
            yield meal, menus.planned(turn, new.day, meal)
