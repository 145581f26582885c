"""What an amount is of: a dish by its number or its name, the rest, or a whole meal."""

from typing import NamedTuple

from actions.leftovers.statements import Pointer
from actions.statements import Context
from actions.whom import Whom
from bot.language.diary.foods import ALL, food_share, food_words
from bot.language.diary.moments import meal_in
from bot.language.diary.phrases import number
from bot.language.diary.phrases import said as said_to_the_diary
from bot.language.diary.pieces import person
from bot.language.leftovers.phrases import said
from engine.food.names import key
from engine.plans.brief import Mealtime


class Pointed(NamedTuple):
    pointer: Pointer = Pointer()
    meal: Mealtime | None = None
    whom: Whom | None = None  # whose it is
    is_definite: bool = True  # "the rice", and not just "rice"
    is_on_the_tray: bool = False
    is_at_hand: bool = False  # among what was just logged
    is_own: bool = False  # "my lunch"

    @property
    def is_a_dish(self) -> bool:
        return bool(self.pointer.foods or self.pointer.number)


def read_pointer(text: str, context: Context) -> Pointed | None:
    pointed, lead = _pointed(text, context), said().definite.match(text.strip())
    return pointed and pointed._replace(is_own=bool(lead and (lead["owner"] or "").lower() == "my"))


def _pointed(text: str, context: Context) -> Pointed | None:
    text, lead = text.strip(), said().definite.match(text.strip())
    assert lead
    owner, name = lead["owner"] or "", text[lead.end() :]
    whom = person(owner.removesuffix("'s").removeprefix("my "), context) if owner.endswith("'s") else None
    if said().whole.match(text) or said().the_rest.match(text):
        is_the_rest = bool(said().the_rest.match(text))
        is_at_hand = context.diary.fresh and not said_to_the_diary().sports.search(" ".join(context.diary.at_hand))
        return Pointed(Pointer(is_the_rest=is_the_rest), None, whom, bool(owner), True, is_at_hand)
    if said().a_meal.match(text):
        return Pointed(meal=meal_in(text), whom=whom, is_definite=bool(owner), is_on_the_tray=True)
    if place := _number(text):
        return Pointed(Pointer(number=place), is_on_the_tray=True) if context.leftovers.dishes else None
    name = text if owner.endswith("'s") and not whom else name  # shepherd's pie
    words = {*food_words(name)}
    if not words or said().indefinite.match(name):
        return None
    is_known = any(words <= {*each} for each in (context.leftovers.words, context.diary.words))
    if said().cut_short.search(name) or not (is_known or is_a_food(name, ALL, context)):
        return None
    is_on_the_tray, is_at_hand = words <= {*context.leftovers.words}, words <= {*context.diary.at_hand}
    return Pointed(Pointer(foods=name), None, whom, bool(owner), is_on_the_tray, is_at_hand)


def is_a_food(text: str, least_share: float, context: Context) -> bool:
    """Or a recipe. The finder of foods takes "the fish around the plate" for one, and many titles have a "lid"."""
    if said().no_food.search(text):
        return False
    share, words = food_share(text), {*key(text).split()}
    titles = ({*key(each).split()} for each in context.like_titles)
    return share >= least_share or any(words <= each and (share or 2 * len(words) >= len(each)) for each in titles)


def _number(text: str) -> int | None:
    if found := said().numbered.match(text):
        return int(number(found["number"] or found["word"]))
    return said().ranks.index(found["rank"].lower()) + 1 if (found := said().ranked.match(text)) else None
