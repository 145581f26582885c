"""Results that are told in a chat message."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from engine.importers.labs.circumstances import CLAUSE_ENDS, circumstances, is_fasting
from engine.importers.labs.cues import TYPED
from engine.importers.labs.levels import is_result
from engine.importers.labs.marks import FINDINGS, Mark, marks_in, unit_after
from engine.importers.labs.notation import PRESSURES, found, is_concentration, pressures, range_in, readings, valued
from engine.importers.labs.pairing import FOREIGN, SOFT, VALUES, Claim, claims_in, kind_at
from engine.importers.labs.reports import Span
from engine.importers.labs.spoken import SPOKEN_WORD
from engine.importers.patterns import any_of, pattern
from engine.labs.catalogue import find_test, lab_tests
from engine.labs.results import Told
from engine.labs.units import unit_of

MOST_WORDS_OF_A_NAME = 5
TOTAL_CHOLESTEROL, LIPOPROTEINS = "total cholesterol", ("ldl cholesterol", "hdl cholesterol")

_FINDING = any_of(cue for kind in (*FINDINGS, "lacks") for cue in TYPED.kinds[kind])
_MAY_HOLD = pattern(rf"[\d+]|\b(?:{_FINDING}|{SPOKEN_WORD})")
_ANSWERS = {"fasting": {"fasting": True}, "fed": {"fasting": False}, "home": {"home": True}, "meter": {"home": True}}
_BEFORE_A_NAME = CLAUSE_ENDS | VALUES | {"owner", "person", "has"}


def find_results(text: str, today: date) -> list[Span]:
    """Of two values of one test the earlier comes first, wherever it stands: "31, up from 9"."""
    if not _MAY_HOLD.search(text):
        return []
    marks = marks_in(text, today)
    _name_the_implied(marks)
    claims = claims_in(marks)
    bare = {claim: told for claim in claims if (told := _told(marks, claim))}
    alone = {claim for claim, told in bare.items() if is_result(marks, claim, told, among_results=False)}
    kept = [
        claim
        for claim, told in bare.items()
        if claim in alone or (alone and is_result(marks, claim, told, among_results=True))
    ]
    spans = [
        Span(start=around.start, end=around.end, told=told)
        for around in circumstances(marks, kept)
        for told in _completed(
            marks, around.claim, bare[around.claim].model_copy(update=around.details), around.printed
        )
    ]
    return spans + list(_strays(marks, {claim.value for claim in kept}))


def read_answer(text: str, about: Told, today: date) -> Told | None:
    """What a short answer or correction adds to a result. None if the message is about something else."""
    marks = marks_in(text, today)
    new: dict[str, object] = {}
    figures, foreign, end = [], False, 0
    for place, mark in enumerate(marks):
        if mark.start < end:
            continue
        unit, unit_end = unit_after(text, mark.start) if mark.kind not in (*VALUES, "aside") else ("", 0)
        is_unit = unit and unit_end >= mark.end and (about.test or mark.kind != "name")
        end = unit_end if is_unit else mark.end
        if kind_at(marks, place - 1, -1, frozenset({"filler", "preposition"})) == "denial":
            continue
        if is_unit:
            new["unit"] = unit
        elif mark.kind in ("intake", "food", "asking", "pair"):
            return None
        else:
            foreign |= mark.kind in FOREIGN
            figures += [mark] if mark.kind == "figure" else []
            new |= _answered(mark, about)
    told = Told.model_validate(new)
    is_another = told.test not in (None, about.test) and about.test and about.value is not None
    if len(figures) > 1 or (figures and is_another) or (foreign and (figures or not is_concentration(told.unit))):
        return None
    for mark in figures:
        unit = mark.unit or told.unit or ""
        read = valued(Told(test=told.test or about.test, unit=unit or about.unit), mark.words)
        figure = {"unit": unit or None, "bound": TYPED.bounds.get(mark.bound), "finding": None}
        return told.model_copy(update=figure | {"value": read.value}) if read else None
    return None if told == Told() else told


def _answered(mark: Mark, about: Told) -> Mapping[str, object]:
    if mark.kind == "name":
        fasting = is_fasting(mark.words)
        return {"test": mark.test} | ({} if fasting is None else {"fasting": fasting})
    if mark.kind in FINDINGS:
        return {"finding": mark.kind} if about.value is None else {}
    if mark.kind == "range":
        return {"printed": range_in(mark.words, about.value)}
    return {"day": mark.day} if mark.day else _ANSWERS.get(mark.kind, {})


def _name_the_implied(marks: list[Mark]) -> None:
    """Glucose is meant in "my fasting is 130" and "PP 210", and cholesterol in "LDL 3.9, total 5.8"."""
    of_lipids = any(mark.test in LIPOPROTEINS for mark in marks)
    for place, mark in enumerate(marks) if of_lipids else ():
        if mark.words == "total" and kind_at(marks, place + 1, 1, SOFT) == "figure":
            mark.kind, mark.test = "name", TOTAL_CHOLESTEROL
    for place, mark in enumerate(marks):
        if mark.kind == "name":
            return
        owned = kind_at(marks, place - 1, -1) == "owner" or mark.words == "pp"
        if mark.kind in ("fasting", "fed") and owned and kind_at(marks, place + 1, 1, SOFT) == "figure":
            mark.kind, mark.test = "name", "glucose"


def _told(marks: Sequence[Mark], claim: Claim) -> Told | None:
    """The test, and its value or finding. A figure that could be either of two numbers is of no test."""
    name, value = marks[claim.name], marks[claim.value]
    key = "glucose" if name.kind == "meter" else name.test
    if value.kind == "pair":
        return Told(test=PRESSURES[0], unit="mmHg") if name.kind != "name" or key == PRESSURES[0] else None
    sides = ((claim.name - 1, -1), (claim.name + 1, 1), (claim.value + 1, 1))
    of_urine = any(kind_at(marks, *side, SOFT - {"urine"} | {"owner"}) == "urine" for side in sides)
    if key and of_urine and lab_tests()[key].specimen == "blood" and not name.words.startswith("blood"):
        key = test.key if (test := find_test(f"urine {name.words}")) else None
    if value.kind == "figure":
        if value.unit == "%" and key in TYPED.called_a_percentage:
            value.unit = ""
        told = Told(test=key, unit=value.unit or None, bound=TYPED.bounds.get(value.bound))
        return valued(told, value.words) or Told(unit=told.unit)
    if not key or key in PRESSURES:  # "high blood pressure" is a condition
        return None
    told = found(Told(test=key), "low" if value.kind == "lacks" else value.kind, value.words)
    return None if name.kind == "meter" and told.finding else told  # "my meter is low" is of its battery


def _completed(marks: Sequence[Mark], claim: Claim, told: Told, printed: Mark | None) -> Iterator[Told]:
    value = marks[claim.value]
    if value.kind == "pair":
        yield from pressures(told, value.words)
        return
    if printed and told.value is not None:
        told = told.model_copy(update={"unit": told.unit or printed.unit or None})
        if not printed.unit or unit_of(printed.unit) == unit_of(told.unit or ""):
            told = told.model_copy(update={"printed": range_in(printed.words, told.value)})
    yield told


def _strays(marks: Sequence[Mark], claimed: set[int]) -> Iterator[Span]:
    """A figure in a laboratory's unit that no known test has, with the words before it."""
    for place, mark in enumerate(marks):
        if mark.kind != "figure" or place in claimed or not is_concentration(mark.unit):
            continue
        if mark.unit in TYPED.multiples.values() or mark.unit.lower() == "g/l":  # a run of 5k, and a brine
            continue
        start = place
        while start > max(place - MOST_WORDS_OF_A_NAME, 0) and marks[start - 1].kind not in _BEFORE_A_NAME:
            start -= 1
        told = Told(value=readings(mark.words)[-1], unit=mark.unit, bound=TYPED.bounds.get(mark.bound))
        yield Span(start=marks[start].start, end=mark.end, told=told)
