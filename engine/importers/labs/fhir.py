"""Results in FHIR R4 JSON: Observations alone, in a Bundle, or contained in a DiagnosticReport."""

import json
import re
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from engine.importers.faults import Refused
from engine.importers.labs.circumstances import is_fasting
from engine.importers.labs.compiling import report_of
from engine.importers.labs.cues import PRINTED
from engine.importers.labs.entries import Entry, named
from engine.importers.labs.fields import Field, fields_in, range_fields, unit_fields
from engine.importers.labs.notation import NUMBER, figure
from engine.importers.labs.particulars import Particulars, several_patients
from engine.importers.labs.reports import LabReport
from engine.importers.labs.sections import section_of
from engine.importers.labs.when import minutes_in
from engine.labs.catalogue import by_loinc
from engine.labs.units import unit_of

LOINC = "http://loinc.org"

Json = Mapping[str, Any]

_TIMES = ("effectiveDateTime", "effectiveInstant", "effectivePeriod")
_VALUE = re.compile(rf"(?:[<>]=?)?-?{NUMBER}")
_LOINC_DETAIL = re.compile(r"\[[^\]]*\]| by .*| in .*")  # "Glucose [Mass/volume] in Urine by Test strip"


def read_fhir(text: str, today: date) -> LabReport:
    try:
        report = _report(list(_resources(json.loads(text))), today)
    except json.JSONDecodeError as error:
        raise Refused(f"its JSON is broken at line {error.lineno}: {error.msg}") from error
    except (AttributeError, TypeError, LookupError, ArithmeticError, ValueError, RecursionError) as error:
        raise Refused("it is not laid out as FHIR R4 is; export it again") from error
    if not report.results and not report.unread:
        raise Refused("it is FHIR, but holds no Observation with a result")
    return report


def _resources(value: Any, address: str = "") -> Iterator[tuple[str, Json]]:
    """Each with the full address that its Bundle gives it."""
    for each in value if isinstance(value, list) else [value]:
        yield address, each
        for entry in each.get("entry", ()):
            yield from _resources(entry.get("resource", []), entry.get("fullUrl", ""))
        yield from _resources(each.get("contained", [])) if "contained" in each else ()


def _report(resources: list[tuple[str, Json]], today: date) -> LabReport:
    by_name = {name: each for address, each in resources for name in (address, each.get("id")) if name}

    def linked(reference: Json) -> Json:
        address = reference.get("reference", "")
        return by_name.get(address) or by_name.get(re.split("[/#]", address.partition("/_history")[0])[-1]) or {}

    def of_type(kind: str) -> list[Json]:
        return [each for _, each in resources if each.get("resourceType") == kind]

    reports = {id(linked(result)): each for each in of_type("DiagnosticReport") for result in each.get("result", ())}
    observations = of_type("Observation")
    subjects = [each["subject"] for each in observations if each.get("subject", {}).get("reference")]
    if len({id(patient) if (patient := linked(each)) else each["reference"] for each in subjects}) > 1:
        raise several_patients()
    particulars = Particulars()
    for patient in [linked(subjects[0])] if subjects else of_type("Patient")[:1]:
        particulars.sex = PRINTED.sexes.get(patient.get("gender", ""))
        particulars.births.update([_day(patient["birthDate"])] if "birthDate" in patient else [])
    timed = []
    for each in observations:
        report = reports.get(id(each), {})
        if each.get("status") in PRINTED.withdrawn or report.get("status") in PRINTED.withdrawn:
            continue
        specimen = linked(each.get("specimen", {}))
        times = [source.get(key) for source in (each, report) for key in _TIMES]
        times += [specimen.get("collection", {}).get("collectedDateTime"), each.get("issued"), report.get("issued")]
        time = next((time.get("start", "") if isinstance(time, dict) else time for time in times if time), "")
        where = " ".join([*_names(specimen.get("type", {})), each.get("specimen", {}).get("display", "")])
        parts = (each, *each.get("component", ()))
        timed += [(_day(time), minutes_in(time), entry) for part in parts if (entry := _entry(part, where, _day(time)))]
    return report_of((entry for *_, entry in sorted(timed, key=lambda each: each[:2])), particulars, today)


def _day(time: str) -> str:
    """A year or a month stands for its first day."""
    return f"{time}-01-01"[:10] if time else ""


def _names(concept: Json) -> list[str]:
    return list(filter(None, [concept.get("text"), *(each.get("display") for each in concept.get("coding", ()))]))


def _entry(part: Json, specimen: str, day: str) -> Entry | None:
    """None for a panel, or a test that has no result yet."""
    key = next((key for key in part if key.startswith("value")), None)
    if key is None:
        return None
    fields, code = _value(part[key]), part.get("code", {})
    names = _names(code)
    codes = [each.get("code", "") for each in code.get("coding", ()) if each.get("system") == LOINC]
    test = next(filter(None, map(by_loinc, codes)), None)
    # A code that is not ours may be of any specimen, and LOINC's name for it says which.
    stated = (name.partition("] in ")[2].partition(" by ")[0] for name in names)
    coded = next((place if (known := section_of(place)) is None else known for place in stated if place), "")
    where = section_of(specimen) or coded
    label = next((label for name in names for label in (name, _LOINC_DETAIL.sub("", name)) if named(label, where)), "")
    written = " ".join([next(iter(names + codes), "?"), *(field.text for field in fields)])
    fasting = next((said for name in names if (said := is_fasting(name)) is not None), None)
    return Entry(written, label, [*fields, *_range(part)], where, [day], test, fasting)


def _value(value: Any) -> list[Field]:
    if isinstance(value, dict) and "value" in value:
        written = value.get("comparator", "") + _figure(value)
        return [Field("number" if _VALUE.fullmatch(written) else "word", written), *_unit(value)]
    if isinstance(value, bool):
        return [Field("positive" if value else "negative", str(value))]
    return fields_in(next(iter(_names(value)), json.dumps(value)) if isinstance(value, dict) else str(value))


def _figure(quantity: Json) -> str:
    number = quantity.get("value")
    return figure(number) if isinstance(number, int | float) else str(number or "")


def _unit(quantity: Json) -> list[Field]:
    """As it is shown, or else as UCUM has it. A plain number has none."""
    spellings = [quantity[key] for key in ("unit", "code") if quantity.get(key)]
    written = next((each for each in spellings if unit_of(each)), next(iter(spellings), ""))
    return unit_fields(written)


def _range(part: Json) -> list[Field]:
    """The normal one. Of several, none is taken."""
    fields = []
    for each in part.get("referenceRange", ()):
        kinds = [coding.get("code") for coding in each.get("type", {}).get("coding", ())]
        if kinds and not {"normal", "recommended"} & {*kinds}:
            continue
        low, high = (_figure(each.get(end, {})) for end in ("low", "high"))
        fields += range_fields(low, high, each.get("text", ""))
        if _unit(part.get("valueQuantity", {})):
            fields += _unit(each.get("low", {})) + _unit(each.get("high", {}))
    return fields
