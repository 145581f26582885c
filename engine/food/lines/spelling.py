"""Telling a slip of spelling from a word that is not known."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import chain, groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.food import usda
from engine.food.lines.phrasing import PHRASING
from engine.food.lines.words import words_of
from engine.food.names import key
from engine.food.vocabulary import Vocabulary

SHORTEST_MENDED = 5
SHORTEST_MENDED_TWICE = 8


class Spelling:
    def __init__(self, words_of_foods: Iterable[str], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        harmless = chain(*PHRASING.harmless.values(), *PHRASING.harmless_with.values())
        self._known = frozenset(words_of_foods).union(*map(words_of, harmless))
        self._by_consonants: dict[str, list[str]] = defaultdict(list)
        for word in self._known:
            self._by_consonants[_consonants(word)].append(word)

    def mended(self, word: str) -> str:
        """The one known word that is a slip or two from this, unless this is a word of its own, as "batter" is."""
        if len(word) < SHORTEST_MENDED or self._is_word(word):
            return word
        alike = self._by_consonants.get(_consonants(word), [])
        slips = 1 if len(word) < SHORTEST_MENDED_TWICE else 2
        near = process.extract(word, alike, scorer=OSA.distance, score_cutoff=slips)
        nearest = [known for known, distance, _ in near if distance == near[0][1]]
        return nearest[0] if len(nearest) == 1 else word

    def is_strange(self, word: str) -> bool:
        """Whether no food, dish or description has this word, or one a slip away from it."""
        return not self._is_word(self.mended(word))

    def _is_word(self, word: str) -> bool:
        return word in self._known or word in self._real

    @cached_property
    def _real(self) -> frozenset[str]:
        names = (name for topic in self._vocabulary.values() for name in (topic.name, *topic.also))
        descriptions = (food.description for food in usda.foods().values())
        text = " ".join({*" ".join(chain(descriptions, names)).split()})
        return frozenset(key(text).split()) | PHRASING.notes.hiding | PHRASING.notes.words


def _consonants(word: str) -> str:
    """What a slip of spelling leaves alone. Cashel is a cheese, and no slip for cashew."""
    return word[0] + "".join(sorted(letter for letter, _ in groupby(word) if letter not in "aeiouy"))
