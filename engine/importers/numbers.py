"""Numbers as people write them: with a decimal point or comma, with their thousands set apart, and with a unit."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

LONGEST_FIGURE = 40
NUMERAL = r"[-−+]?[.,]?\d(?:[\d.,'’ ]*\d)?(?:[eE][-+]?\d\d?)?"  # where a number may stand. `readings` tells if one does

_EXPONENT = r"([eE][-+]?\d\d?)?"
_NUMBERS = {
    ".": re.compile(rf"[-+]?(?=\.?\d)([1-9]\d{{0,2}}(,\d\d)*([, '’]\d{{3}})+|\d*)(\.\d*)?{_EXPONENT}"),  # or 2,60,000
    ",": re.compile(rf"[-+]?(?=,?\d)([1-9]\d{{0,2}}([. '’]\d{{3}})+|\d*)(,\d*)?{_EXPONENT}"),
}
_SIGNS = str.maketrans("−·≤≥", "-.<>")
# An estimate may be in brackets, or have a footnote's star.
_FIGURE = re.compile(
    rf"[(\[]?(?:~|about |approx\.? )? ?(?:(?P<bound>[<>])=? ?)?(?P<number>{NUMERAL})\.? ?(?P<unit>.*?)[)\]*. ]*", re.I
)


class Figure(NamedTuple):
    number: str  # as it was written
    unit: str
    bound: str  # "<", ">" or none


def figure_in(cell: str) -> Figure | None:
    found = _FIGURE.fullmatch(cell.translate(_SIGNS)) if len(cell) <= LONGEST_FIGURE else None
    return Figure(**found.groupdict("")) if found else None


def readings(text: str) -> dict[str, float]:
    """The number that the text is, by each decimal mark with which it is one."""
    text = text.translate(_SIGNS)
    return {
        mark: float(re.sub(rf"[^-+\deE{mark}]", "", text).replace(",", "."))
        for mark, pattern in _NUMBERS.items()
        if len(text) <= LONGEST_FIGURE and pattern.fullmatch(text)
    }


def decimal_mark(texts: Iterable[str]) -> str | None:
    """The one that most of the numbers which leave no doubt have."""
    found = (readings(text) for text in texts if "." in text or "," in text)
    marks = Counter(mark for each in found if len(each) == 1 for mark in each)
    return None if marks["."] == marks[","] else marks.most_common(1)[0][0]


def number(text: str, mark: Callable[[], str | None] = lambda: None) -> float:
    """The decimal mark is asked for only where the text reads in two ways, as "1,234" does. Raises ValueError."""
    if not (found := readings(text)):
        raise no_number(text)
    if len(values := sorted({*found.values()}, key=abs)) == 1:
        return values[0]
    if usual := mark():
        return found[usual]
    decimal, whole = values
    raise ValueError(f'"{text}" could be {whole:g} or {decimal:g}: write {whole:g} or {decimal:.4f}')


def no_number(text: str) -> ValueError:
    return ValueError(f'"{text[:LONGEST_FIGURE]}{"..." * (len(text) > LONGEST_FIGURE)}" is not a number')


def written(value: float) -> str:
    """So that it reads back the same. A fourth decimal keeps 1.234 from being taken for a thousand."""
    return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{value:.15g}")
