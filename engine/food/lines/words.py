"""A line as words, each in the one spelling that names and tables are looked up by."""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.food.lines.phrasing import PHRASING
from engine.food.names import key

Words = tuple[str, ...]
BRAND = "®"  # stands for the words of a trade mark
VARIETY = "™"  # stands for a proper name: the Cortland of "Cortland apples"

_SAME = {word: usual for usual, words in PHRASING.same.items() for word in words}
_VARIANT = re.compile(rf"\b(?:{'|'.join(sorted(_SAME, key=len, reverse=True))})\b")


@lru_cache(maxsize=50_000)
def words_of(text: str) -> Words:
    return tuple(_VARIANT.sub(lambda match: _SAME[match[0]], key(text.replace("&", " and "))).split())


class Phrases:
    """A set of phrases, to be found among words."""

    def __init__(self, phrases: Iterable[Words]) -> None:
        self._starting: dict[str, list[Words]] = {}
        for phrase in sorted(set(phrases), key=len, reverse=True):
            self._starting.setdefault(phrase[0], []).append(phrase)

    def at(self, words: Words, start: int) -> Words:
        """The longest that begins here, or ()."""
        for phrase in self._starting.get(words[start], ()):
            if words[start : start + len(phrase)] == phrase:
                return phrase
        return ()
