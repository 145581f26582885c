"""Finding a dish, an eater or an amount anywhere in a fragment that follows no known pattern."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from actions.statements import Context
from actions.whom import Whom
from bot.language.diary.phrases import said as said_to_the_diary
from bot.language.diary.pieces import person
from bot.language.leftovers.phrases import said
from bot.language.leftovers.pointers import Pointed, read_pointer
from bot.language.leftovers.shares import Quantity, read_points, take_quantity
from engine.food.names import key

LONGEST_NAME = 5  # words

_WORD = re.compile(r"[\w#%/'½⅓⅔¼¾-]+(?:\.\d+)?")


class Spot(NamedTuple):
    start: int
    end: int

    def blanked(self, text: str) -> str:
        return text[: self.start] + "|" * (self.end - self.start) + text[self.end :]


def dishes_in(text: str, context: Context, *, any_food: bool = False) -> Iterator[tuple[Spot, Pointed]]:
    """Unless any food will do, a name has "the" or "her" before it, or is of something at hand."""
    known, words, end = {*context.leftovers.words, *context.diary.at_hand}, [*_WORD.finditer(text)], 0
    for place, first in enumerate(words):
        may_start = any_food or said().naming_lead.match(first[0]) or key(first[0]) in known or not place
        is_an_amount = not first[0].isdigit() and take_quantity(text[first.start() :])
        if not may_start or is_an_amount or first.start() < end:
            continue
        for last in reversed(words[place : place + LONGEST_NAME]):
            pointed = read_pointer(text[first.start() : last.end()], context)
            is_a_figure = first is last and first[0].isdigit() and place > 0  # "soup 4"
            if pointed and (pointed.is_a_dish or pointed.meal) and not is_a_figure:
                yield Spot(first.start(), end := last.end()), pointed
                break


def quantity_in(text: str, *, on_the_scale: bool) -> tuple[Spot, Quantity] | None:
    """The first that has a figure, and else one such as "some"."""
    found = []
    for word in _WORD.finditer(text):
        rest = text[word.start() :]
        points = read_points(word[0]) if on_the_scale and said().after_points.match(text[word.end() :]) else None
        if quantity := points or take_quantity(rest):
            end = word.end() if points else len(text[: len(text) - len(quantity.rest)].rstrip())
            found.append((Spot(word.start(), end), quantity))
    return next((each for each in found if each[1].fields), found[0] if found else None)


def eater_in(text: str, context: Context) -> Whom | None:
    """Not one who only cooked the meal, brought it or tells of it."""
    if titled := said().titled.search(text):
        return Whom(name=titled[0].replace(".", ""))
    if aged := said().an_age.search(text):
        return person(aged["child"].replace("-", " "), context)
    for word in _WORD.finditer(text):
        name, before, after = word[0].removesuffix("'s"), text[: word.start()], text[word.end() :]
        if said().onlooker_before.search(before) or said().onlooker_after.match(after):
            continue
        if name.lower() in said_to_the_diary().kin and before.strip() and not said().before_kin.search(before):
            continue  # "half the nan" is bread
        is_an_owner = before.endswith("for ") if name == word[0] else said().their_meal.match(after)
        if whom := person(name, context, known=True):
            return whom
        if is_an_owner and name.istitle() and not said().no_owner.match(name):
            return Whom(name=name)
    return None
