"""One test in a report, whatever the format, and the results that it holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import isclose

from engine.importers.labs.circumstances import is_fasting
from engine.importers.labs.cues import PRINTED, TYPED
from engine.importers.labs.fields import VALUES, Field
from engine.importers.labs.marks import FINDINGS
from engine.importers.labs.notation import (
    ADULT,
    BOUND,
    PRESSURES,
    found,
    is_measured,
    possible,
    pressures,
    range_in,
    readings,
    unit_known,
    valued,
)
from engine.importers.patterns import any_of, pattern
from engine.labs.catalogue import LabTest, find_test, is_ambiguous, lab_tests
from engine.labs.flags import assess
from engine.labs.results import Range, Told
from engine.labs.units import unit_of

LONGEST_LABEL = 120

Dated = tuple[Told, str]  # with its own date, as written

_METHOD = pattern(rf"\b{any_of(PRINTED.methods)}|(?-i:\([X\d][\w.]{{4}}\))")  # or the NHS's code for the test
_VALUE = pattern(rf"(?P<bound>{BOUND})? ?(?P<sign>[-−+])?(?P<number>.+)")


@dataclass(frozen=True)
class Entry:
    written: str  # to show if it is not read
    label: str = ""
    fields: Sequence[Field] = ()
    specimen: str = ""
    dates: Sequence[str] = ()  # that of its section or row, or one for each of its columns
    test: LabTest | None = None  # where a code gives it
    fasting: bool | None = None
    home: bool = False
    told: Sequence[Told] = ()  # where it was a sentence, and is read already

    def texts(self, *kinds: str) -> list[str]:
        return [field.text for field in self.fields if field.kind in kinds]


@lru_cache(4096)
def named(label: str, specimen: str = "", unit: str = "") -> LabTest | None:
    if len(label) > LONGEST_LABEL:
        return None
    if (key := TYPED.names.get(label.lower(), "")) in PRESSURES:
        return lab_tests()[key]
    return find_test(label, specimen, unit) or find_test(_METHOD.sub(" ", label), specimen, unit)


def results_of(entry: Entry, decimal_mark: str = ".") -> list[Dated]:
    """None at all if any part of it is in doubt."""
    day = (entry.texts("date") or entry.dates or [""])[0]
    if entry.told:
        return [(told, day) for told in entry.told]
    test = entry.test or named(entry.label, entry.specimen, next(iter(entry.texts("unit")), ""))
    if not test or _has_strange_words(entry):
        return []
    fasting = is_fasting(entry.label)
    if fasting is None and any(band.group.fasting is not None for band in test.normal):
        fasting = entry.fasting
    told = Told(test=test.key, fasting=fasting, home=entry.home and test.key in TYPED.home_tests)
    if pairs := entry.texts("pair"):
        return [(each, day) for each in pressures(told, pairs[0])] if test.key == PRESSURES[0] else []
    values = _values(entry, test)
    first = next((field for field in entry.fields if field.kind in FINDINGS or field in values), None)
    if first and first.kind in FINDINGS and not entry.texts("number"):
        is_flag = first.kind in ("positive", "negative") or entry.texts("range", "bounded", "digits")
        told = found(told, first.kind, first.text if entry.home else first.kind)
        return [] if is_flag and not test.qualitative else [(told, day)]
    results, days = list(_figures(entry, told, test, values, decimal_mark)), _days(entry, values)
    if entry.specimen and any(_has_range_of_blood(entry.label, told) for told in results):
        return []
    return list(zip(results, days, strict=True)) if len(results) == len(values) == len(days) else []


def _has_range_of_blood(label: str, told: Told) -> bool:
    """Then a section on urine has ended without a heading that is known."""
    blood, printed = named(label), told.printed
    if not (blood and blood.key != told.test and told.unit and printed and printed.low and printed.high):
        return False
    middle = Told(test=blood.key, value=(printed.low + printed.high) / 2, unit=told.unit)
    return any(assess(each, ADULT).flag == "normal" for each in possible(middle)) and printed.high < 2 * printed.low


def _figures(entry: Entry, told: Told, test: LabTest, values: Sequence[Field], decimal_mark: str) -> Iterator[Told]:
    told = told.model_copy(update={"unit": next(iter(entry.texts("unit")), None)})
    unit = unit_of(told.unit) if told.unit else None
    is_weight = unit is not None and unit.amount == "mass" and not unit.per
    everyday = not entry.test and is_ambiguous(entry.label.lower().removeprefix("total "))
    for value in values if not told.unit or unit_known(told) else ():
        if read := _figure(told, value.text, test, decimal_mark):
            read = read.model_copy(update={"printed": _printed(entry, values, read.value)})
            # "CA 94016" is an address, and "Protein 30 g" is on a packet.
            if not everyday or is_measured(read) or (possible(read) and not is_weight):
                yield read
        told = told.model_copy(update={"fasting": is_fasting(entry.label)})  # A report says it of its latest sample.


def _has_strange_words(entry: Entry) -> bool:
    """They may be more of the name, an unknown unit, or a sentence. After a unit they are a method or a remark."""
    kinds, words = [field.kind for field in entry.fields], entry.texts("word")
    if not words:
        return False
    before = set(kinds[: kinds.index("word")])
    if not before & {*VALUES, *FINDINGS} or not before & {"unit", "range", "positive", "negative"}:
        return True
    unknown_unit = "number" in kinds and "unit" not in kinds and any("/" in word for word in words)
    is_sentence = words[0] in PRINTED.sentence or (entry.label.islower() and len(words) > 1)
    return unknown_unit or (is_sentence and not before & {"range", "bounded"})


def _values(entry: Entry, test: LabTest) -> list[Field]:
    numbers = [field for field in entry.fields if field.kind == "number"]
    ranges = entry.texts("range")
    if not numbers:  # "<5" is a value, unless it is called a range or is among grades
        pairs = pairwise([Field("", ""), *entry.fields])
        bounded = [field for before, field in pairs if field.kind == "bounded" and before.kind != "ranged"]
        is_grade = entry.texts("graded") or len(ranges) + len(bounded) > 2
        return [] if is_grade or (entry.fields and entry.fields[-1].kind == "ranged") else bounded[:1]
    if len(numbers) == 1 or entry.texts("date") or len(entry.dates) > 1:
        return numbers
    if len(numbers) == 3 and len(ranges) == 1 and (ends := range_in(ranges[0], None)):
        for rest, pair in ((numbers[0], numbers[1:]), (numbers[2], numbers[:2])):  # A portal's chart shows both ends.
            if [_number(each) for each in pair] == [ends.low, ends.high]:
                return [rest]
    units = [test.spelt(unit) for unit in entry.texts("unit")]
    if len(numbers) == len(units) == 2 and None not in units and units[0] != units[1]:  # "7.1 % (54 mmol/mol)"
        one, other = (test.to_base(_number(number), unit) for number, unit in zip(numbers, units, strict=True))
        return numbers[:1] if isclose(one, other, rel_tol=0.05) else []
    return []


def _number(field: Field) -> float:
    return readings(re.sub(r"^[^\d.]+", "", field.text))[0]


def _days(entry: Entry, values: Sequence[Field]) -> Sequence[str]:
    own, shared = entry.texts("date"), entry.dates or [""]
    if len(own) == len(values):
        return own
    order = [field.kind for field in entry.fields if field.kind == "date" or field in values]
    return [shared[0], *own] if order == ["number", "number", "date"] else shared  # the previous result, and its date


def _figure(told: Told, written: str, test: LabTest, decimal_mark: str) -> Told | None:
    parts = _VALUE.fullmatch(written)
    assert parts
    read = valued(
        told.model_copy(update={"bound": TYPED.bounds.get((parts["bound"] or "").lower())}),
        parts["number"],
        decimal_mark,
    )
    if read and read.value and parts["sign"] in ("-", "−") and (test.plausible.low or 0) < 0:  # else it is a dash
        return read.model_copy(update={"value": -read.value})
    return read


def _printed(entry: Entry, values: Sequence[Field], value: float | None) -> Range | None:
    """None where there are several, or where it may be a grade: "Low <40" is no normal range."""
    ranges = [field.text for field in entry.fields if field.kind in ("range", "bounded") and field not in values]
    units = {unit_of(unit) for unit in entry.texts("unit")}
    if len(ranges) != 1 or len(units) > 1 or entry.texts("graded"):
        return None
    found = range_in(ranges[0], value)
    graded = found and ((found.low is None and entry.texts("low")) or (found.high is None and entry.texts("high")))
    return None if graded else found
