"""How long a recipe takes and how many it feeds, from the ways in which these are written."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta

from pydantic import TypeAdapter, ValidationError

from engine.food.lines.quantities import quantity_at
from engine.importers.limits import MOST_LINE_CHARACTERS, MOST_MINUTES, MOST_SERVINGS
from engine.importers.patterns import any_of, pattern
from engine.importers.recipes.cues import CUES

_DIGITS = r"(?:\d{1,3} ?)?[¼½¾⅓⅔]|(?:\d{1,3} )?\d/[1-9]|\d{1,6}(?:[.,]\d{1,2})?(?!\d)"
NUMBER = rf"(?:{_DIGITS}|\b{any_of(CUES.numbers)})"
RANGE = rf"{NUMBER}(?: ?(?:[-–—]|to|or) ?{NUMBER})?"
TIME_UNIT = any_of(CUES.minutes_in)
SERVING_WORD = any_of(CUES.serving_words)

_DURATION = TypeAdapter(timedelta)
_SPAN = pattern(rf"(?<![\d.])({NUMBER})[ -]?({TIME_UNIT})(?: ?(\d\d)$)?")
_OTHER_END = pattern(r"(?<=[a-z]) ?(?:[-–—]|\bto\b|\bor\b) ?(?=\d)")
_AND_A_HALF = pattern(rf"(?<=\w)( {TIME_UNIT})? and a half")
_COUNT = rf"(?<![\d.-])({NUMBER})(?: ?(?:[-–—]|to|or) ?{NUMBER})?"
_SERVINGS = pattern(
    rf"\b(?:serves|feeds|servings):? (?:about )?{_COUNT}|{_COUNT} ?(?:[a-z]+ )?(?:{SERVING_WORD}|slices)"
)
_SIZE = pattern(rf"(?<=\d )\([^()]{{1,12}}?{any_of((*CUES.units, *CUES.wholes))}\)? ?")  # "4 (1 cup) servings"
_PIECES = pattern(rf"{_COUNT} ?(dozen)?")
_UNPORTIONED = pattern(rf"(?<![a-z]){any_of((*CUES.units, *CUES.wholes))}|^\D*(?:1|one) [^\W\d]")


def total_minutes(total: object, parts: Iterable[object] = ()) -> int | None:
    minutes = _minutes(total) or sum(map(_minutes, parts))
    return max(round(minutes), 1) if 0 < minutes <= MOST_MINUTES else None


def servings_in(written: object) -> int | None:
    """The lower end of a range, so that a serving's nutrients are not understated. "1 loaf" feeds an unknown number."""
    text = ", ".join(map(_as_text, written)) if isinstance(written, list) else _as_text(written)
    text = _SIZE.sub("", text)
    if stated := _SERVINGS.search(text):
        count = _value(stated[1] or stated[2])
    elif (pieces := _PIECES.search(text)) and not _UNPORTIONED.search(text):
        count = _value(pieces[1]) * (12 if pieces[2] else 1)
    else:
        return None
    return int(count) if 1 <= count <= MOST_SERVINGS else None


def _minutes(written: object) -> float:
    """Of a range, the longer time; 0 if there is none to read."""
    if isinstance(written, dict):
        written = written.get("maxValue", written)
    text = _as_text(written[0] if isinstance(written, list) and written else written).lower()
    text = re.sub(r"^(\d+):(\d\d)$", r"\1 h \2", text)
    if not text or re.fullmatch(_DIGITS, text):
        return _value(text)
    with suppress(ValidationError):
        return max(_DURATION.validate_python(text.upper()).total_seconds() / 60, 0)
    text = re.sub(rf"\ban? (?={TIME_UNIT})", "1 ", re.sub(r"half an? ", "half ", text))
    text = _AND_A_HALF.sub(lambda half: f"{half[1] or ' hour'} 30 min ", text)
    return max(
        sum(_value(count) * CUES.minutes_in.get(unit, 0) + _value(rest) for count, unit, rest in _SPAN.findall(end))
        for end in _OTHER_END.split(text)
    )


def _as_text(written: object) -> str:
    if isinstance(written, dict):  # schema.org's QuantitativeValue
        figure = written.get("value") or written.get("minValue") or written.get("maxValue")
        return f"{_as_text(figure)} {_as_text(written.get('unitText'))}".strip()
    if isinstance(written, bool) or not isinstance(written, str | int | float):
        return ""
    return " ".join(str(written)[:MOST_LINE_CHARACTERS].split())


def _value(number: str) -> float:
    """0 for what is none."""
    found = quantity_at(number, 0)
    return CUES.numbers.get(number.lower(), float(found[0].amount) if found else 0)
