"""Which lines of a recipe's text are its head, its ingredients and its method."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.importers.cues import CUES, any_of, pattern
from engine.importers.drafting import heading
from engine.importers.lines import SECTIONS, Line, has_amount

_SEPARATOR = pattern(r"(?:[;•]|,(?!\d)|(?<=\D),|(?<=\D) (?:and|\+|&) (?=\d))(?![^()]{0,200}\))")
_PREPARATION = pattern(rf"(?:[\W\d]|{any_of((*CUES.preparations, *CUES.units))})*+")
_MEASURE = pattern(rf"(?:\d|[¼½¾⅓⅔]) ?{any_of(CUES.units)}")


@dataclass
class Layout:
    head: list[Line] = field(default_factory=list)
    ingredients: list[Line] = field(default_factory=list)
    method: list[Line] = field(default_factory=list)  # with whatever follows it
    facts: list[str] = field(default_factory=list)
    headings: set[str] = field(default_factory=set)


def lay_out(lines: Sequence[Line]) -> Layout:
    layout = Layout()
    start = _start(lines)
    section, heading_kind = layout.head, ""
    for index, line in enumerate(lines):
        if index == start:
            section = layout.ingredients
        if line.kind in SECTIONS:
            layout.headings.add(heading_kind := line.kind)
            layout.facts += re.findall(r"\(.*\)|for \d.*", line.text)
            section = layout.ingredients if line.kind == "ingredients" else layout.method
            if line.kind == "notes":
                section.append(line)
        elif line.kind == "facts" and not (line.marker == "number" or _is_timed_step(line, section is layout.method)):
            layout.facts.append(line.text)
        else:
            if section is layout.ingredients and section and _ends_list(lines, index):
                section = layout.method
            elif section is layout.method and heading_kind != "notes" and _resumes_list(lines, index):
                section = layout.ingredients
            section.append(line)
    return layout


def ingredient_lines(lines: Sequence[Line]) -> list[str]:
    written: list[str] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if line.kind == "subheading" and following:
            written += heading(line.text)
        else:
            written += _items(line.text.rstrip(".,;:"), alone=len(lines) == 1)
    return written


def is_measured(text: str) -> bool:
    return bool(_MEASURE.search(text))


def _start(lines: Sequence[Line]) -> int | None:
    """Where the ingredients begin: at their heading, or else at the first list."""
    kinds = [line.kind for line in lines]
    if "ingredients" in kinds:
        return kinds.index("ingredients")
    end = kinds.index("steps") if "steps" in kinds else len(lines)
    listed = (index for index in range(end) if _is_listed(lines, index))
    start = next(listed, None)
    if start is None:
        return next((index + 1 for index in range(end - 1) if kinds[index + 1] == "phrase"), None)
    title = next((index for index in range(start) if _may_be_title(lines[index])), start)
    while start - 1 > title and kinds[start - 1] in ("phrase", "subheading") and not lines[start].after_gap:
        start -= 1  # "salt" or "For the dough:" before the first amount
    return start


def _may_be_title(line: Line) -> bool:
    return (
        line.kind == "phrase" or line.marker == "heading" or (line.kind == "subheading" and "recipe" not in line.text)
    )


def _is_listed(lines: Sequence[Line], index: int) -> bool:
    line = lines[index]
    if line.kind == "amount" and index == 0:  # or a title: "3 Bean Chilli"
        return is_measured(line.text) or not (line.marker == "heading" or line.text.istitle())
    return line.kind == "amount" or (line.marker == "bullet" and line.kind == "phrase")


def _ends_list(lines: Sequence[Line], index: int) -> bool:
    """In doubt a line stays an ingredient, where it is read and, if not understood, asked about."""
    line, before, rest = lines[index], lines[index - 1], lines[index + 1 : index + 200]
    if any(later.kind == "steps" for later in rest):
        return False
    if line.kind == "subheading":
        return bool(rest) and _ends_list(lines[index : index + 2], 1)
    if line.marker == "number" and before.marker != "number" and before.kind != "subheading":
        return line.kind != "amount"
    if line.kind == "amount" or (line.marker == before.marker == "bullet" and line.text.count(" ") < 4):
        return False
    if rest and rest[0].kind == "amount" and line.marker == rest[0].marker:
        return False
    return line.kind == "step" or (line.kind == "prose" and line.marker != "bullet")


def _resumes_list(lines: Sequence[Line], index: int) -> bool:
    """A recipe in parts lists more ingredients after the steps of the part before."""
    line = lines[index]
    if line.kind == "subheading" and index + 1 < len(lines):
        line = lines[index + 1]
    return line.kind == "amount" and line.marker != "number" and is_measured(line.text[:15]) and line.text[-1] != "."


def _is_timed_step(line: Line, in_method: bool) -> bool:
    return in_method and bool(re.match(r"(?:cook|prepare|for)\b(?! ?time|:)", line.text, re.IGNORECASE))


def _items(text: str, *, alone: bool) -> list[str]:
    """The ingredients of a line that may list several. "1 onion, chopped" is one; "rice, chopped nuts" is two."""
    pieces = [re.sub(r"^and ", "", piece.strip()) for piece in _SEPARATOR.split(text) if piece.strip()]
    items: list[str] = []
    for piece in pieces:
        if items and (_PREPARATION.fullmatch(piece) or _PREPARATION.fullmatch(items[-1])):
            items[-1] += f", {piece}"
        else:
            items.append(piece)
    return items if alone or any(map(has_amount, items[1:])) else [text]
