"""Numbers and units, in all the ways that people write them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from engine.food.lines.phrasing import COUNTS, MEASURES, PHRASING, Unit
from engine.food.names import key
from engine.food.scaling import Quantity, in_number


def any_of(phrases: Iterable[str]) -> str:
    """A pattern in which case is ignored only in ASCII, so that what matches can be looked up in lower case."""
    longest_first = sorted(set(phrases), key=len, reverse=True)
    return f"(?a:{'|'.join(phrase.replace(' ', '[ .-]{1,2}') for phrase in longest_first)})"


def _spellings(units: dict[str, Unit]) -> dict[str, str]:
    names = {spelling: name for name, unit in units.items() for spelling in (name, *unit.also)}
    return {in_number(spelling, Fraction(2)): name for spelling, name in names.items() if spelling[1:]} | names


_MEASURE_NAMES, COUNT_NAMES = _spellings(MEASURES), _spellings(COUNTS)
COUNT_BY_KEY = {key(spelling): name for spelling, name in COUNT_NAMES.items()}

END = r"(?![^\W\d_]|['’])"
_VULGAR = "[¼-¾⅐-⅞]"
_FRACTION = r"[0-9]{1,2} ?[/⁄∕] ?[1-9][0-9]?(?![0-9])"
_DIGITS = (
    rf"[0-9]{{1,3}}(?: and | ?& ?|[ -])(?:{_FRACTION}|{_VULGAR})|[0-9]{{0,3}}{_VULGAR}|{_FRACTION}"
    r"|[0-9]{1,3},[0-9]{3}|[0-9]{1,4},[0-9]{1,2}|[0-9]{0,4}\.[0-9]{1,16}|[0-9]{1,5}"
)
NUMBER = (
    rf"(?:{_DIGITS})(?![0-9])|(?:{any_of(PHRASING.numbers)}){END}(?! little| bit\b|[ -](?:and|&|n)[ -]half|[ -]spice)"
)
_UNIT = rf"(?:(?P<fill>{any_of(PHRASING.fills)}) )?(?P<unit>{any_of(_MEASURE_NAMES)}){END}(?:\(s\))?\.?"
_QUANTITY = re.compile(
    rf"(?P<low>{NUMBER})(?:(?: ?[-–—] ?|-? to[ -]| or )(?P<high>{NUMBER}))?(?P<dozen> dozen)?"
    rf"(?: (?:of )?an?(?= ))?(?:[ -]{{0,2}}{_UNIT}|(?P<inches>[\"”″]))?",
    re.I,
)
_BARE_UNIT = re.compile(_UNIT, re.I)
_NO_AMOUNT = re.compile(
    r" ?(?:[%°º]|(?:percent|degrees?|f|count|ct|per|mins?|minutes?|hours?|hrs?|days?|seconds?)\b)|-[a-z]|[a-wyz]|/0",
    re.I,
)


def quantity_at(text: str, at: int, *, bare: bool = False) -> tuple[Quantity, int] | None:
    """A quantity and its end. With `bare`, "pinch" alone is one pinch."""
    if match := _QUANTITY.match(text, at):
        unit = "inch" if match["inches"] else _measure(match["unit"])
        if not unit and _NO_AMOUNT.match(text, match.end()):
            return None
        times = 12 if match["dozen"] else 1
        low, high = _value(match["low"]) * times, match["high"] and _value(match["high"]) * times
        quantity = Quantity(match[0], low, unit, high if high and high > low else None)
    elif bare and (match := _BARE_UNIT.match(text, at)) and len(match["unit"]) > 2:
        quantity = Quantity(match[0], Fraction(1), _measure(match["unit"]))
    else:
        return None
    return (replace(quantity, fill=match["fill"].lower()) if match["fill"] else quantity), match.end()


def _measure(written: str | None) -> str:
    if written == "T":
        return "tbsp"
    return _MEASURE_NAMES.get(re.sub(r"[ .-]+", " ", written.lower()), "") if written else ""


@lru_cache(maxsize=2000)
def _value(written: str) -> Fraction:
    if (words := re.sub(r"[ .-]+", " ", written.casefold())) in PHRASING.numbers:
        return PHRASING.numbers[words]
    digits = unicodedata.normalize("NFKC", re.sub(f"({_VULGAR})", r" \1", written))
    digits = re.sub(r" ?[/⁄∕] ?", "/", re.sub(r"(?<=[1-9]),(?=[0-9]{3})|(?<=[0-9]0),(?=[0-9]{3})", "", digits))
    parts = re.findall(r"[0-9./]+", digits.replace(",", "."))
    return sum(map(Fraction, parts), Fraction()).limit_denominator(1000)


def size_of(quantity: Quantity) -> Fraction:
    measure = MEASURES[quantity.unit]
    return Fraction(str(measure.g or measure.ml))
