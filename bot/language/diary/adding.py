"""Entries in roundabout words: "the toast had jam on it", "lunch, 2 eggs", "made soup and had a bowl"."""

import re
from dataclasses import replace

from actions.statements import Context
from bot.language.diary.eating import ALL
from bot.language.diary.helpings import food_share
from bot.language.diary.leftovers import food_words
from bot.language.diary.moments import take_moment
from bot.language.diary.phrases import said
from bot.language.diary.pieces import Piece


def as_an_entry(piece: Piece, context: Context) -> Piece:
    """In the usual words for logging. With a plan or a list of meals at hand, adding is to those."""
    diary = context.diary
    if (told := said().came_with.match(piece.plain)) and diary.fresh and not piece.asks:
        is_logged = {*food_words(told["what"])} <= {*diary.at_hand}
        return (
            replace(piece, text=f"and had {told['foods']}") if is_logged and food_share(told["foods"]) >= ALL else piece
        )
    is_free = not context.planning and (diary.fresh or (diary.today and not context.titles))
    if (told := said().added_to.match(piece.plain)) and is_free:
        return replace(piece, text=f"log {told['foods']} for {told['meal']}")
    if told := labelled(piece.plain):
        return replace(piece, text=f"{told['foods']} for {told['meal']}")
    return piece


def labelled(text: str) -> re.Match[str] | None:
    """Foods beside the name of a meal."""
    found = filter(None, (each.match(text) for each in said().labelled))
    return next((each for each in found if food_share(each["foods"]) >= ALL), None)


def of_the_cooked(piece: Piece, before: str, context: Context) -> Piece | None:
    """With the food, the time and the eater that the piece before named."""
    if not (cooked := said().cooked_for.match(take_moment(before, context.diary)[1])):
        return None
    had = said().had_of_it.match(take_moment(piece.plain, context.diary)[1])
    if not had or said().no_meal.search(before) or food_share(cooked["foods"]) < ALL:
        return None
    who = cooked["other"] if (had["who"] or "").lower() in ("he", "she", "they") and cooked["other"] else had["who"]
    amount = f"{had['amount']} of" if had["vessel"] else had["amount"]
    when = (each[0] for text in (before, piece.plain) for each in said().moments.finditer(text))
    return replace(piece, text=" ".join(filter(None, [who, "ate", amount, cooked["foods"], *when])))
