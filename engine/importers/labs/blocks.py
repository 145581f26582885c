"""The lines of a report, gathered so that each test has its name, value, unit and range together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from engine.importers import limits
from engine.importers.labs.cues import PRINTED, TYPED
from engine.importers.labs.entries import named
from engine.importers.labs.fields import VALUES, Field, fields_in
from engine.importers.labs.particulars import DATE
from engine.importers.patterns import any_of, pattern
from engine.labs.catalogue import specimen_named

MOST_LABEL_WORDS = 14
MOST_LINES_OF_A_TEST = 10

_LEAD = pattern(rf"^(?:[-•*·#]+ ?|\d\d?[.)] |{any_of(PRINTED.columns['name'])} ?: ?)")
_RULES = re.compile(r"\||\*\*|[._]{3,}|-{3,}")
_GLUED = re.compile(r"(?<=[^\W\d_]{2})[-=:](?=[\d<>])")  # "Hb-9.6"
_METHOD = pattern(r"\([^()]*[a-z]{3}[^()]*\)$|method\b|\W*$")


@dataclass
class Block:
    """A line, with those under it that only go on with it."""

    lines: list[int]
    text: str
    label: str  # empty if it starts with no test's name
    fields: list[Field]  # after the label
    role: str = ""  # "result", "unread" or "report", once it is known to be a part of one

    def has(self, *kinds: str) -> bool:
        return any(field.kind in kinds for field in self.fields)


def blocks_of(lines: Sequence[str]) -> Iterator[Block]:
    last: Block | None = None
    for number, written in enumerate(lines):
        block = _block(number, " ".join(_RULES.sub(" ", written[: limits.MOST_LINE_CHARACTERS]).split()))
        if last and len(last.lines) < MOST_LINES_OF_A_TEST and (longer := _joined(last, block)):
            last = longer
            continue
        if last:
            yield last
            if last.label and _is_bare(block) and block.has("date") and block.has(*VALUES):  # a test's history
                block = replace(block, label=last.label, text=f"{last.label} {block.text}")
        last = block
    if last:
        yield last


def _block(number: int, line: str) -> Block:
    """The label is the longest start of the line that names a test: "CA 125 35" is not calcium."""
    text = _GLUED.sub(" ", _LEAD.sub("", line))
    if dated := DATE.match(text):
        text = f"{text[dated.end() :].lstrip(' :,-')} {dated[0]}"
    fields = fields_in(text)
    measured = (
        place for place, (one, other) in enumerate(pairwise(fields)) if one.kind in VALUES and "/" in other.text
    )
    most = min(next(measured, MOST_LABEL_WORDS), MOST_LABEL_WORDS)
    cuts = [field.start for field in fields[1 : most + 1] if field.kind != "word"]
    for cut in reversed([*cuts, len(text)] if len(fields) <= most else cuts):
        label = text[:cut].rstrip(" ([:=,;-–")
        if any(named(label, specimen) for specimen in ("", "urine", "stool")):
            return Block([number], line, label, fields_in(text[cut:]))
    return Block([number], line, "", fields)


def _is_bare(block: Block) -> bool:
    return bool(block.fields) and not block.label and not block.has("word", "graded", "digits")


def _joined(last: Block, block: Block) -> Block | None:
    whole = replace(last, lines=last.lines + block.lines, text=f"{last.text} {block.text}")
    waiting = not last.has("number", "pair", "positive", "negative")
    if _is_bare(block) and _goes_on(last, block, waiting=waiting):
        return replace(whole, fields=last.fields + block.fields)
    if len(last.lines) == 1 and not last.has(*VALUES) and block.has(*VALUES) and not block.label:
        broken = _block(0, whole.text)  # "Alkaline", and under it "Phosphatase 88"
        if len(broken.label) > len(last.label):
            return replace(broken, lines=whole.lines)
    is_method = bool(_METHOD.match(block.text))
    if last.label and (
        block.text.lower().strip("(),") in TYPED.kinds["qualifier"] or (is_method and _is_specimen(block))
    ):
        return replace(whole, label=f"{last.label} {block.text}")
    return replace(last, lines=whole.lines) if is_method and (last.label or last.has("number")) else None


def _is_specimen(block: Block) -> bool:
    return len(block.fields) <= 3 and specimen_named(block.text) not in (None, "blood")


def _goes_on(last: Block, block: Block, *, waiting: bool) -> bool:
    if block.has("date"):  # It may as well head the next results.
        return waiting and bool(last.label) and not block.has(*VALUES)
    if last.has("date") and not last.label:
        return False
    is_chart = len(block.fields) <= 2 and last.has("range") and len(last.lines) > 1  # a portal draws the range's ends
    return waiting or is_chart or not block.has("number", "pair")
