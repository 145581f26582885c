"""The words of a text that name foods."""

from engine.diary.foods import find_foods
from engine.food.names import key

SOME, MOSTLY, ALL = 0.25, 0.6, 0.85  # as a `food_share`

_JOINING = ("and", "n", "with", "w", "on", "the", "in")
_IDLE = frozenset(
    key("the my a an any that those this of for from one some please and with it them everything").split()
)


def food_share(text: str) -> float:
    """How much of it is the names and amounts of known foods."""
    known = sum(len(text[each.start : each.end].split()) for each in find_foods(text) if each.known)
    return known / max(len([word for word in key(text).split() if word not in _JOINING]), 1)


def food_span(text: str) -> str:
    """From its first food to its last, without the chat on either side."""
    known = [each for each in find_foods(text) if each.known]
    return text[known[0].start : max(each.end for each in known)] if known else ""


def food_words(text: str) -> tuple[str, ...]:
    return tuple(word for word in key(text).split() if word not in _IDLE)


def food_name(text: str) -> str:
    """The same words, as they were typed."""
    return " ".join(word for word in text.strip(" .,!").split() if food_words(word))
