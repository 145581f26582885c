"""What was on the plate and was not eaten: "I left the peas", "no butter", "she only ate half of it"."""

from typing import NamedTuple

from bot.language.diary.phrases import number, said
from engine.food.names import key

_IDLE = frozenset(key("the my a an any that those this of for from one some please and with it them").split())


class Uneaten(NamedTuple):
    words: tuple[str, ...]  # of the food, as keys; none for the whole meal
    eaten_share: float


def food_words(text: str) -> tuple[str, ...]:
    return tuple(word for word in key(text).split() if word not in _IDLE)


def read_uneaten(text: str) -> Uneaten | None:
    if part := said().part_eaten.match(text):
        share = number(part["share"])
        return Uneaten(food_words(part["what"]), 1 - share if part["left"] else share) if share < 1 else None
    left = said().uneaten.match(text)
    return Uneaten(words, 0) if left and (words := food_words(left["what"])) else None
