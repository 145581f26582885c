"""A value in words, as dictation gives it."""

import re

from engine.importers.labs.cues import TYPED
from engine.importers.patterns import any_of

SPOKEN_WORD = rf"{any_of(TYPED.spoken)}|hundred"

_DIGIT = any_of(word for word, value in TYPED.spoken.items() if value < 10)
_LARGER = any_of(word for word, value in TYPED.spoken.items() if value >= 10)
_NUMBER = re.compile(
    rf"(?:(?P<hundreds>a(?= hundred)|{_DIGIT})(?: hundred(?: and(?= {any_of(TYPED.spoken)}))? ?|[ -](?={_LARGER})))?"
    rf"(?P<larger>{_LARGER})?(?:(?<=ty)[ -])?(?P<ones>{_DIGIT})?(?: point (?P<tenths>{_DIGIT}))?(?<=\w)"
)
_END = re.compile(rf" ?(?:[,.;!?\n]|$)| {any_of(TYPED.after_spoken)}")


def spoken_at(text: str, start: int, *, is_due: bool) -> tuple[str, int] | None:
    """In digits, and where it ends. A whole number counts only where a value is due, and if it ends its clause."""
    if not (found := _NUMBER.match(text, start)) or not found[0]:
        return None
    value = {name: TYPED.spoken.get(word, 1) if word else 0 for name, word in found.groupdict().items()}
    whole = 100 * value["hundreds"] + value["larger"] + value["ones"]
    if found["tenths"]:
        return f"{whole}.{value['tenths']}", found.end()
    return (str(whole), found.end()) if is_due and whole > 1 and _END.match(text, found.end()) else None
