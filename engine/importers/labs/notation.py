"""Values and ranges as laboratories write them: "4,3", "2,60,000", "<5", "15 - 150"."""

import re
from datetime import date

from engine.importers import numbers
from engine.importers.labs.cues import TYPED
from engine.importers.patterns import any_of, pattern
from engine.labs.catalogue import lab_tests, namesakes
from engine.labs.flags import assess
from engine.labs.results import Range, Result, Subject, Told
from engine.labs.settling import settle
from engine.labs.units import unit_of

ADULT = Subject(sex="female", age_years=40)  # for a rough idea of what is normal
PRESSURES = ("systolic pressure", "diastolic pressure")

NUMBER = (
    r"(?:[1-9]\d{0,2}(?:(?:,\d\d){0,2}(?:,\d{3}){1,3}(?:\.\d{1,4})?|(?:\.\d{3}){1,3},\d{1,4}|(?:\.\d{3}){2,3})"
    r"|\d{1,9}(?:[.,·]\d{1,6})?|\.\d{1,4})(?!\d)"
)
BOUND = "|".join(re.escape(bound) for bound in sorted(TYPED.bounds, key=len, reverse=True))
RANGE = rf"(?:{NUMBER} ?(?:[-–—]{{1,2}}|to) ?{NUMBER}|(?:{BOUND}) ?{NUMBER})"
RANGE_WORD = any_of(TYPED.range_words)

_ENDS = pattern(
    rf"(?P<bound>{BOUND})? ?(?P<first>[-−+]?{NUMBER})(?:%? ?(?:--?|[–—]|to|bis|\.\.+) ?(?P<second>[-−+]?{NUMBER}))?"
)


def readings(written: str) -> tuple[float, ...]:
    """The one number that it is, or the decimal and then the thousands that "1,250" may be."""
    return tuple(sorted({*numbers.readings(written).values()}))


def figure(number: float) -> str:
    """In no more decimals than a report has, and so without an exponent."""
    return f"{number:.6f}" if 0 < abs(number) < 1e-4 else numbers.written(round(number, 6))


def valued(told: Told, written: str, decimal_mark: str = "") -> Told | None:
    """With the value filled in. None where neither the test's limits nor the report's other numbers settle it."""
    decimal, *others = (told.model_copy(update={"value": value}) for value in readings(written))
    if not others:
        return decimal
    small, large = possible(decimal), possible(whole := others[0])
    if bool(small) != bool(large):
        return decimal if small else whole
    if decimal_mark or not small:
        return decimal if (decimal_mark or ".") in written else whole
    # Nobody gives three decimals of a value that is far under its range, so a ferritin of "1,250" is no 1.25.
    unlikely = all(assess(each, ADULT).flag == "low" for each in small)
    if "," in written:
        return whole if unlikely or small[0].unit != large[0].unit else None
    return None if unlikely and small[0].unit == large[0].unit else decimal


def pressures(told: Told, pair: str) -> list[Told]:
    """Of "148/92"."""
    both = zip(PRESSURES, map(float, pair.split("/")), strict=True)
    return [told.model_copy(update={"test": test, "value": value, "unit": "mmHg"}) for test, value in both]


def found(told: Told, finding: str, written: str) -> Told:
    """With its finding. A glucose meter's HI or LO is a value off its scale, and so is urgent."""
    beyond = TYPED.off_scale.get(written.lower().split()[-1]) if told.test == "glucose" else None
    return told.model_copy(update=beyond.model_dump(exclude_defaults=True) if beyond else {"finding": finding})


def possible(told: Told) -> tuple[Result, ...]:
    """What it may be, in each unit in which a living person can have it."""
    settled = settle(told, date.max)
    if isinstance(settled, Result):
        return (settled,)
    return settled.candidates if settled.gap == "unit" else ()


def unit_known(told: Told) -> bool:
    test = lab_tests().get(told.test or "")
    return test is not None and any(each.spelt(told.unit or "") is not None for each in namesakes(test))


def is_concentration(written: str | None) -> bool:
    """A food's label has grams, per cents, and amounts in 100 mL."""
    unit = unit_of(written) if written and "100" not in written else None
    return unit is not None and unit.per in ("volume", "substance")


def is_measured(told: Told) -> bool:
    return told.printed is not None or is_concentration(told.unit)


def range_in(written: str, value: float | None) -> Range | None:
    """Of two readings of an end, the one nearer to the value, which is written in the same way."""
    if not (ends := _ENDS.match(written)):
        return None
    first, second = (_nearest(end, value) if end else None for end in (ends["first"], ends["second"]))
    if ends["bound"]:
        return Range(high=first) if TYPED.bounds.get(ends["bound"].lower()) == "<" else Range(low=first)
    return Range(low=first, high=second) if first is not None and second is not None and first <= second else None


def _nearest(written: str, value: float | None) -> float:
    size, sign = abs(value or 1), -1 if written[0] in "-−" else 1
    return sign * min(readings(written.lstrip("-−+")), key=lambda number: max(number / size, size / (number or 1)))
