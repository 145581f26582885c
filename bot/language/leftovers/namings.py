"""Putting a dish's name right: "2 is couscous, not rice"."""

from actions.leftovers.statements import Naming, Pointer
from actions.statements import Context
from bot.language.diary.eating import MOSTLY
from bot.language.diary.helpings import food_share
from bot.language.diary.phrases import said as said_to_the_diary
from bot.language.leftovers.phrases import said
from bot.language.leftovers.pointers import read_pointer
from engine.diary.foods import find_foods, read_amount

LONGEST_NAME = 3  # words, of a food that Ladle does not know


def read_naming(text: str, context: Context) -> Naming | None:
    for phrase in said().removals:
        if (told := phrase.match(text)) and (dish := dish_in(told["what"], context)):
            return Naming(of=dish)
    for phrase in (*said().renames, said().instead):
        if (told := phrase.match(text)) and (dish := dish_in(told["what"], context)):
            return _as(told["to"], dish)
    return None


def dish_in(text: str, context: Context) -> Pointer | None:
    pointed = read_pointer(text, context)
    is_a_dish = pointed and pointed.is_on_the_tray and (pointed.pointer.number or pointed.pointer.foods)
    return pointed.pointer if pointed and is_a_dish else None


def _as(text: str, dish: Pointer) -> Naming | None:
    """ "The soup was cold" names nothing. After a number, a word that is not known may be a food all the same."""
    text = said().hedge.sub("", text)
    if any(each.known for each in find_foods(text)):
        is_a_name = food_share(text) >= MOSTLY and not said_to_the_diary().requesting.search(text)
        return Naming(of=dish, foods=text) if is_a_name else None
    if read_amount(text):
        return Naming(of=dish, amount=text)
    is_a_name = bool(dish.number) and len(text.split()) <= LONGEST_NAME and not said().no_name.search(text)
    return Naming(of=dish, foods=text) if is_a_name else None
