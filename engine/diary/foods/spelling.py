"""Mending slips in the names of foods."""

from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.diary.foods.everyday import everyday
from engine.diary.foods.table import table
from engine.diary.foods.words import Word, harmless
from engine.english import english
from engine.food.names import fold

SHORTEST_MENDED = 4
SHORTEST_MENDED_TWICE = 8


def is_strange(word: Word, text: str) -> bool:
    """Whether it is neither a word of food nor one of English."""
    known = word.text in table().words or word.text in harmless() or word.text in _words_of_names()
    return not known and word.text.isalpha() and fold(text[word.start : word.end]) not in english()


def mended(word: Word, text: str) -> Word:
    if len(word.text) < SHORTEST_MENDED or not is_strange(word, text):
        return word
    slips = 1 if len(word.text) < SHORTEST_MENDED_TWICE else 2
    near = process.extract(word.text, _by_initial().get(word.text[0], []), scorer=OSA.distance, score_cutoff=slips)
    return word._replace(text=near[0][0]) if near else word


@cache
def _words_of_names() -> dict[str, int]:
    """With the number of names that have each."""
    counts: dict[str, int] = {}
    for name in everyday():
        for word in name:
            counts[word] = counts.get(word, 0) + 1
    return counts


@cache
def _by_initial() -> dict[str, list[str]]:
    """The commonest first, so that it wins a tie."""
    words: dict[str, list[str]] = {}
    for word in sorted(_words_of_names(), key=_words_of_names().__getitem__, reverse=True):
        words.setdefault(word[0], []).append(word)
    return words
