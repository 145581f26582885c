"""The words of English, by which a slip of the finger is told from a word that only looks like one."""

from functools import cache

from spellchecker import SpellChecker, WordFrequency


@cache
def english() -> WordFrequency:
    return SpellChecker().word_frequency
