"""A message as the short runs of words between its stops, commas and conjunctions."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from bot.language.diary.pieces import Piece
from bot.language.leftovers.phrases import said

Joint = Literal["stop", "but", "and", ","]


class Fragment(NamedTuple):
    piece: Piece
    joint: Joint  # what comes before it


def fragments_of(text: str) -> Iterator[Fragment]:
    start = 0
    joint: Joint = "stop"
    for cut in (*said().cuts.finditer(text), None):
        end = cut.start() if cut else len(text)
        if any(map(str.isalnum, text[start:end])):
            asks = bool(cut and "?" in cut[0])
            yield Fragment(Piece(start, cut.end() if cut else end, text[start:end].strip(), asks), joint)
        if cut:
            start, joint = (
                cut.end(),
                "stop" if cut["stop"] else "but" if cut["but"] else "and" if "and" in cut[0] else ",",
            )
