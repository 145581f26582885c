"""What follows a test's name in a report: values, units, ranges, flags and dates, in any order."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.importers import limits
from engine.importers.labs.cues import PRINTED
from engine.importers.labs.notation import BOUND, NUMBER
from engine.importers.labs.when import DATE_AND_TIME, TIME
from engine.importers.patterns import any_of, pattern
from engine.labs.units import is_unit, unit_at, unit_of


class Field(NamedTuple):
    kind: str  # one in labs-reports.yml, or number, bounded, pair, range, unit, date, digits or word
    text: str
    start: int = 0


VALUES = ("number", "bounded", "pair")

_START = re.compile(r"[\w<>≤≥%/]|\.\d|(?<![^\s(\[:])[-−](?=\d)|(?<![^\s:])\+")
_SIGNED = rf"[-−+]?{NUMBER}"
_SHAPES = {
    "date": DATE_AND_TIME,
    "filler": rf"{TIME}|0\d(?![\d.,])",  # a laboratory's own number for its site
    "pair": r"\d{2,3} ?/ ?\d{2,3}(?![\d./])",
    "range": rf"{_SIGNED}%? ?(?:[-–—]{{1,2}}|to|bis|\.\.+) ?{_SIGNED}",
    "bounded": rf"(?:{BOUND}) ?{NUMBER}",
    "positive": r"[1-4]\+(?!\d)|\+{2,4}",
    "digits": r"\d{8,}|\d+[:/]\d+",
    "number": _SIGNED,
}
_SHAPE = pattern("|".join(f"(?P<{kind}>{shape})" for kind, shape in _SHAPES.items()))
_CUES = {kind: pattern(any_of(cues)) for kind, cues in PRINTED.fields.items()}
_WORD = re.compile(r"[^\s(),;:\[\]=<>]+|.")
_POWER = pattern(r"10 ?[\^*e~³⁶⁹¹]")


def fields_in(text: str) -> list[Field]:
    text = text[: limits.MOST_LINE_CHARACTERS]
    fields: list[Field] = []
    position = 0
    while found := _START.search(text, position):
        field = max(_readings(text, found.start(), fields), key=lambda each: len(each.text))
        position = field.start + len(field.text)
        if field.text not in "+/":
            fields.append(field)
    return fields


def unit_fields(written: str) -> list[Field]:
    """Of a unit that has a place of its own, even an unknown one. That of a plain number ("ratio") is none."""
    unit = unit_of(written)
    return [Field("unit", written)] if unit is None or unit.symbol else []


def range_fields(low: str, high: str, text: str) -> list[Field]:
    """Of a range that is given by its ends, or else in words."""
    ends = f"{low} - {high}" if low and high else f"> {low}" if low else f"< {high}" if high else text
    return [field for field in fields_in(ends) if field.kind in ("range", "bounded", "graded", "unit")]


def _readings(text: str, start: int, before: list[Field]) -> Iterator[Field]:
    """The longest counts, and of those the first."""
    if shape := _SHAPE.match(text, start):
        yield Field(shape.lastgroup or "", shape[0], start)
        # "109 /L" is a value and its unit, unless it follows one and has lost its raised 9.
        is_power = shape[0].startswith("10") and (
            _POWER.match(text, start) or any(each.kind in VALUES for each in before)
        )
        if is_power and (unit := unit_at(text, start)):
            yield Field("unit", unit, start)
        return
    yield from (Field(kind, cue[0], start) for kind, cues in _CUES.items() if (cue := cues.match(text, start)))
    word = found[0].rstrip(".*!") if (found := _WORD.match(text, start)) else ""
    in_prose = (
        bool(before) and before[-1].kind == "word" and word.isalpha() and not is_unit(word)
    )  # which is far quicker
    if not in_prose and (unit := unit_at(text, start)):
        yield Field("unit", unit, start)
    yield Field("word", word or text[start], start)
