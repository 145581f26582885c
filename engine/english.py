"""English: its words, and how a sentence begins."""

from bisect import bisect_left
from functools import cache
from importlib.metadata import version

import numpy as np

from engine import folders

LONGEST_BYTES = 20  # every word takes as many as the longest, and few differ only after these


class English:
    """pyspellchecker's list as sorted arrays, which take an eighth of the memory."""

    def __init__(self) -> None:
        from spellchecker import SpellChecker

        words, uses = zip(*sorted(SpellChecker().word_frequency.items()), strict=True)
        self._words, self._uses = np.array([*map(_short, words)]), np.array(uses, dtype=np.uint32)

    def __contains__(self, word: str) -> bool:
        return self.uses(word) > 0

    def uses(self, word: str) -> int:
        """How often it was met in a large body of text."""
        place = bisect_left(self._words, wanted := _short(word.lower()), hi=len(self._words) - 1)
        return int(self._uses[place]) if self._words[place] == wanted else 0


@cache
def english() -> English:
    """By which a slip of the finger is told from a word that only looks like one."""
    return folders.kept(f"english-{folders.digest(['engine/english.py'], salt=version('pyspellchecker'))}", English)


def _short(word: str) -> bytes:
    return word.encode()[:LONGEST_BYTES]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
