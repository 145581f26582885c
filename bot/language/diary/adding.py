"""Entries in roundabout words: "the toast had jam on it", "lunch, 2 eggs", "made soup and had a bowl"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from actions.statements import Context
from bot.language.diary.foods import ALL, food_share, food_span, food_words
from bot.language.diary.moments import take_moment
from bot.language.diary.phrases import said
from bot.language.diary.pieces import Piece, is_about_the_diary
from engine.diary.foods import find_foods


def as_an_entry(piece: Piece, context: Context) -> Piece:
    """In the usual words for logging. With a plan or a list of meals at hand, adding is to those."""
    diary = context.diary
    if diary.fresh and (foods := _came_with(piece.plain, diary.at_hand)):
        return replace(piece, text=f"and had {foods}")
    if is_about_the_diary(context) and said().likewise.search(piece.text):
        return replace(piece, text=said().likewise.sub("the same again", piece.text))
    is_free = not context.planning and (diary.fresh or (diary.today and not context.titles))
    if (told := said().added_to.match(piece.plain)) and is_free:
        return replace(piece, text=f"log {told['foods']} for {told['meal']}")
    if told := labelled(piece.plain):
        return replace(piece, text=f"{told['foods']} for {told['meal']}")
    return piece


def _came_with(text: str, at_hand: Sequence[str]) -> str | None:
    found = filter(None, (each.match(text) for each in said().came_with))
    of_the_meal = (each["foods"] for each in found if {*food_words(each["what"] or "")} <= {*at_hand})
    return next((foods for foods in of_the_meal if food_share(foods) >= ALL), None)


def labelled(text: str) -> re.Match[str] | None:
    """Foods beside the name of a meal."""
    found = filter(None, (each.match(text) for each in said().labelled))
    return next((each for each in found if food_share(each["foods"]) >= ALL), None)


def of_the_named(piece: Piece, earlier: Sequence[Piece], context: Context) -> tuple[Piece, Piece] | None:
    """ "I had three" in full, and the earlier piece that named the food, the time and maybe the eater."""
    if not earlier or not (had := said().had_of_it.match(take_moment(piece.plain, context.diary)[1])):
        return None
    before = next((each for each in reversed(earlier) if food_share(each.plain)), earlier[-1])
    text = take_moment(before.plain, context.diary)[1]
    cooked = said().cooked_for.match(text)
    foods = cooked["foods"] if cooked else food_span(text)
    if food_share(foods) < ALL or said().no_meal.search(before.plain) or said().unreal.search(before.plain):
        return None
    if len(named := find_foods(foods)) == 1 and (had["amount"] or had["part"]):
        foods = named[0].words  # "baked 12 muffins and ate two"
    elif not cooked and len(named) > 1:
        return None
    is_for_another = cooked and cooked["other"] and (had["who"] or "").lower() in ("he", "she", "they")
    who = cooked["other"] if cooked and is_for_another else had["who"]
    amount = f"{had['amount']} of" if had["vessel"] else had["amount"] or had["part"]
    when = (each[0] for one in (before, piece) for each in said().moments.finditer(one.plain))
    return replace(piece, text=" ".join(filter(None, [who, "ate", amount, foods, had["beside"], *when]))), before
