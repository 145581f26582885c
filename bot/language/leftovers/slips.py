"""Mending the few words that talk of leftovers turns on. Ladle's own speller would make "finsh" a fish."""

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.language.counters import with_bare_numbers
from bot.language.leftovers.phrases import said
from engine.english import english

_WORD = re.compile(r"\b[A-Za-z][a-z]{2,}\b(?!')")


def mended(text: str) -> str:
    return _WORD.sub(_mended, with_bare_numbers(text))


def _mended(word: re.Match[str]) -> str:
    """Only the first word may have a capital, since any other is a name."""
    typed = word[0] if word.start() else word[0].lower()
    if typed in english() or not typed.islower():
        return word[0]
    near = process.extractOne(typed, said().spelt, scorer=OSA.distance, score_cutoff=1)
    return near[0] if near and near[0][0] == typed[0] else word[0]
