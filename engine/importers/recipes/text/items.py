"""Several ingredients written on one line."""

import re

from engine.importers.patterns import any_of, pattern
from engine.importers.recipes.cues import CUES
from engine.importers.recipes.servings_and_time import NUMBER
from engine.importers.recipes.text.lines import has_amount, is_measured

_SEPARATOR = pattern(r"(?:[;•]|,(?!\d)|(?<=\D),|(?<=\D) (?:and|\+|&) (?=\d))(?![^()]{0,200}\))")
_PREPARATION = pattern(rf"(?:[\W\d]|{any_of((*CUES.preparations, *CUES.units))})*+")
_NOTE = pattern(rf"(?:or|plus|such as)\b|(?:\w+ly )?{any_of(CUES.preparations)} (?:in|into|with|from)\b")


def items_in(text: str, *, is_list: bool) -> list[str]:
    """The line "1 onion, chopped" is one item, and "rice, chopped nuts" is two.

    A line that is not known to be a list is taken for one if it has a second amount.
    """
    items: list[str] = []
    for piece in filter(None, (re.sub(r"^and ", "", piece.strip()) for piece in _SEPARATOR.split(text))):
        if items and (_is_note(piece) or _PREPARATION.fullmatch(items[-1][-100:])):
            items[-1] += f", {piece}"
        else:
            items.append(piece)
    if len(items) > 1 and re.fullmatch(NUMBER, items[-1]):  # "Eggs, 2"
        items[-2:] = [", ".join(items[-2:])]
    return items if is_list or any(map(has_amount, items[1:])) else [text]


def _is_note(piece: str) -> bool:
    """The piece "200 g each" is one, but "4 skinless" begins the next item."""
    if has_amount(piece) and not is_measured(piece):
        return False
    return bool(_PREPARATION.fullmatch(piece) or _NOTE.match(piece))
