"""Regular expressions that are built from lists of phrases."""

import re
from collections.abc import Iterable

Phrases = tuple[str, ...]


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, ending where a word ends. A `*` stands for the rest of a word."""
    patterns = (
        re.escape(phrase).replace(r"\*", r"\w*").replace("'", "['’]?")
        for phrase in sorted(phrases, key=len, reverse=True)
    )
    return rf"(?:{'|'.join(patterns)})(?![^\W\d])"


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)
