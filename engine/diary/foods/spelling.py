"""Mending slips in the names of foods."""

from collections import Counter
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.diary.foods.everyday import everyday, meals
from engine.diary.foods.table import table
from engine.diary.foods.words import Word, harmless
from engine.english import english

SHORTEST_MENDED = 4
SHORTEST_MENDED_TWICE = 8


def is_english(word: Word) -> bool:
    return word.typed in english() or word.typed.removesuffix("s") in english()


def is_strange(word: Word) -> bool:
    """Whether it is neither a word of food nor one of English."""
    return len(word.text) >= SHORTEST_MENDED and not _is_of_food(word) and not is_english(word)


def mended(word: Word) -> Word:
    """A word of English is never a slip, or better would be butter."""
    if len(word.text) < SHORTEST_MENDED or _is_of_food(word):
        return word
    slips = 1 if len(word.text) < SHORTEST_MENDED_TWICE else 2
    near = [
        (distance, len(known) != len(word.text), -_uses()[known], known)
        for known, distance, _ in process.extract(word.text, _choices(), scorer=OSA.distance, score_cutoff=slips)
        if known[0] == word.text[0]
    ]
    return word._replace(text=min(near)[-1]) if near and not is_english(word) else word


def _is_of_food(word: Word) -> bool:
    return word.text in table().words or word.text in harmless() or word.text in _uses() or not word.text.isalpha()


@cache
def _uses() -> Counter[str]:
    return Counter(word for name in (*everyday(), *meals()) for word in name)


@cache
def _choices() -> list[str]:
    return [*_uses()]
