"""Which lines of a recipe's text are its head, its ingredients and its method."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.importers.limits import MOST_INGREDIENT_LINES
from engine.importers.patterns import any_of, pattern
from engine.importers.recipes.cues import CUES
from engine.importers.recipes.drafting import heading
from engine.importers.recipes.text.items import items_in
from engine.importers.recipes.text.lines import GROUP, SECTIONS, Line, is_measured
from engine.importers.recipes.text.talk import is_plainly_talk
from engine.importers.recipes.text.titles import names_recipe

_INLINE_GROUP = pattern(rf"({GROUP}): (.+)")
_SOUNDS_LIKE_A_STEP = pattern(rf"[.!?]$|\b{any_of(CUES.cooking_verbs)} (?:the|it|them|in|for|until|everything)\b")
_TIMED_STEP = pattern(r"(?:cook|prepare|serve|for)\b(?! ?time|:)")
_MOST_WORDS_IN_A_FOOD = 4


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
    section = layout.head
    for index, line in enumerate(lines):
        if index == start:
            section = layout.ingredients
        if line.kind in SECTIONS:
            layout.headings.add(line.kind)
            layout.facts += re.findall(r"\(.*\)|for \d.*", line.text)
            section = layout.ingredients if line.kind == "ingredients" else layout.method
            section += [line] if line.kind == "notes" else []
        elif line.kind == "facts" and not (section is layout.method and _TIMED_STEP.match(line.text)):
            layout.facts.append(line.text)
        else:
            if section is layout.ingredients and section and _ends_list(lines, index):
                section = layout.method
            elif section is layout.method and _resumes_list(lines, index):
                section = layout.ingredients
            section.append(line)
    return layout


def ingredient_lines(lines: Sequence[Line]) -> list[str]:
    written: list[str] = []
    for line in lines:
        text = line.text.rstrip(".,;:")
        if line.kind == "subheading" and line is not lines[-1]:
            written += heading(text)
        elif group := _INLINE_GROUP.fullmatch(text):
            written += [*heading(group[1]), *items_in(group[2], is_list=True)]
        else:
            written += items_in(text, is_list=len(lines) == 1)
    return written


def _start(lines: Sequence[Line]) -> int | None:
    """Where the ingredients begin: at their heading, or else with the first list."""
    kinds = [line.kind for line in lines]
    if "ingredients" in kinds:
        return kinds.index("ingredients")
    end = kinds.index("steps") if "steps" in kinds else len(lines)
    start = next((index for index in range(end) if _is_listed(lines, index)), None)
    if start is None:
        start = next((index for index in range(1, end) if kinds[index] == "step"), end)
    title = next((index for index in range(start) if names_recipe(lines[index])), -1)
    while start - 1 > title and _belongs_with_next(lines, start - 1):
        start -= 1
    return start


def _is_listed(lines: Sequence[Line], index: int) -> bool:
    line = lines[index]
    if line.kind != "amount":
        return line.marker == "bullet" and line.kind == "phrase"
    set_apart = line.marker == "heading" or _gap_follows(lines, index) or _kind_at(lines, index + 1) == "facts"
    return is_measured(line.text) or line.marker == "bullet" or not set_apart or any(map(names_recipe, lines[:index]))


def _belongs_with_next(lines: Sequence[Line], index: int) -> bool:
    """Whether a line above the first amount is of the list too, as "salt" or "For the dough:" is."""
    line = lines[index]
    if is_plainly_talk(line.text):
        return False
    return line.kind == "subheading" or (
        line.kind == "phrase" and not line.text.endswith((".", "!")) and not _gap_follows(lines, index)
    )


def _gap_follows(lines: Sequence[Line], index: int) -> bool:
    """Where every line has a gap after it, none means anything."""
    return [line.after_gap for line in lines[index + 1 : index + 3]] == [True, False] and (
        lines[index + 1].kind not in ("step", "steps")
    )


def _ends_list(lines: Sequence[Line], index: int) -> bool:
    """In doubt a line stays an ingredient, where it is read and, if not understood, asked about."""
    if any(later.kind == "steps" for later in lines[index : index + MOST_INGREDIENT_LINES]):
        return False
    if lines[index].kind == "subheading" and index + 1 < len(lines):
        index += 1
    line, before = lines[index], lines[index - 1]
    if line.kind == "amount":
        return False
    if line.marker == "number" and before.marker != "number" and before.kind != "subheading":
        return True
    if _kind_at(lines, index + 1) == "amount" and line.marker == lines[index + 1].marker:
        return False
    listed_alike = line.marker == before.marker == "bullet" and line.text.count(" ") < _MOST_WORDS_IN_A_FOOD
    if line.kind == "step" and not listed_alike:
        return True
    return line.kind in ("step", "prose") and bool(_SOUNDS_LIKE_A_STEP.search(line.text))


def _resumes_list(lines: Sequence[Line], index: int) -> bool:
    """A recipe in parts lists more ingredients after the steps of the part before."""
    headed = lines[index].kind == "subheading" and index + 1 < len(lines)
    line = lines[index + headed]
    if line.marker == "number" or line.text.endswith("."):
        return False
    if headed and line.kind == "phrase":
        return line.text.count(" ") < _MOST_WORDS_IN_A_FOOD
    return line.kind == "amount" and (headed or is_measured(line.text))


def _kind_at(lines: Sequence[Line], index: int) -> str | None:
    return lines[index].kind if index < len(lines) else None
