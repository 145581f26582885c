"""The words by which a food that was logged, or left, is named."""

from engine.food.names import key

_IDLE = frozenset(
    key("the my a an any that those this of for from one some please and with it them everything").split()
)


def food_words(text: str) -> tuple[str, ...]:
    return tuple(word for word in key(text).split() if word not in _IDLE)


def food_name(text: str) -> str:
    """The same words, as they were typed."""
    return " ".join(word for word in text.strip(" .,!").split() if food_words(word))
