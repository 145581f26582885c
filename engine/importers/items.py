"""Several ingredients written on one line."""

import re

from engine.importers.cues import CUES, any_of, pattern
from engine.importers.lines import has_amount

_SEPARATOR = pattern(r"(?:[;•]|,(?!\d)|(?<=\D),|(?<=\D) (?:and|\+|&) (?=\d))(?![^()]{0,200}\))")
_PREPARATION = pattern(rf"(?:[\W\d]|{any_of((*CUES.preparations, *CUES.units))})*+")


def items_in(text: str, *, is_list: bool) -> list[str]:
    """ "1 onion, chopped" is one item, and "rice, chopped nuts" is two.

    A line that is not known to be a list is taken for one if it has a second amount.
    """
    items: list[str] = []
    for piece in filter(None, (re.sub(r"^and ", "", piece.strip()) for piece in _SEPARATOR.split(text))):
        if items and (_PREPARATION.fullmatch(piece) or _PREPARATION.fullmatch(items[-1][-100:])):
            items[-1] += f", {piece}"
        else:
            items.append(piece)
    return items if is_list or any(map(has_amount, items[1:])) else [text]
