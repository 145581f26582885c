"""Putting a dish's name right: "2 is couscous, not rice"."""

from actions.leftovers.statements import Naming, Pointer
from actions.statements import Context
from bot.language.diary.foods import MOSTLY
from bot.language.diary.phrases import said as said_to_the_diary
from bot.language.leftovers.phrases import said
from bot.language.leftovers.pointers import is_a_food, read_pointer
from bot.language.leftovers.shares import read_points
from engine.diary.foods import find_foods, read_amount

LONGEST_NAME = 3  # words, of a food that Ladle does not know


def read_naming(text: str, context: Context) -> Naming | None:
    for phrase in said().removals:
        if (told := phrase.match(text)) and (dish := dish_in(told["what"], context)):
            return Naming(of=dish)
    for phrase in (*said().renames, said().instead):
        if (told := phrase.match(text)) and (dish := dish_in(told["what"], context)):
            return _as(told["to"], dish, context)
    return None


def dish_in(text: str, context: Context) -> Pointer | None:
    pointed = read_pointer(text, context)
    return pointed.pointer if pointed and pointed.is_on_the_tray and pointed.is_a_dish else None


def _as(text: str, dish: Pointer, context: Context) -> Naming | None:
    """ "The soup was cold" names nothing. After a number, a word that is not known may be a food all the same."""
    text = said().hedge.sub("", text)
    if any(each.known for each in find_foods(text)):
        return Naming(of=dish, foods=text) if are_foods(text, context) else None
    if read_amount(text):
        return None if read_points(text) else Naming(of=dish, amount=text)
    return Naming(of=dish, foods=text) if dish.number and may_be_a_name(text) else None


def are_foods(text: str, context: Context) -> bool:
    """And no request for them."""
    return not said_to_the_diary().requesting.search(text) and is_a_food(text, MOSTLY, context)


def may_be_a_name(text: str) -> bool:
    """Of a food that Ladle does not know."""
    return len(text.split()) <= LONGEST_NAME and not (said().no_name.search(text) or said().no_food.search(text))
