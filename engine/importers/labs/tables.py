"""Results in a CSV file or a workbook."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise

from engine.importers import limits
from engine.importers.faults import Refused
from engine.importers.labs.circumstances import is_fasting
from engine.importers.labs.compiling import report_of
from engine.importers.labs.cues import PRINTED
from engine.importers.labs.entries import Entry, named
from engine.importers.labs.fields import Field, fields_in, range_fields, unit_fields
from engine.importers.labs.layouts import Layout, date_in, label_and_unit, layout_of
from engine.importers.labs.notation import figure, readings
from engine.importers.labs.particulars import TAKEN, Particulars, said_fasting
from engine.importers.labs.reports import LabReport
from engine.importers.labs.sections import section_of
from engine.importers.labs.when import minutes_in
from engine.importers.tables.rows import Row
from engine.importers.tables.sheets import Sheet, read_sheets, read_tables
from engine.labs.catalogue import by_loinc

_GROUPING = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")
_EXPONENT = re.compile(r"\d(?:[.,]\d+)?[eE][-+]?\d\d?")
_FIGURE = re.compile(r"[<>]? ?\d")


def read_table(name: str, content: bytes, today: date) -> LabReport:
    """Empty if no sheet has a header of results."""
    sheets = read_tables(name, content, lambda row: bool(layout_of(row.cells)), most_rows=limits.MOST_REPORT_LINES)
    particulars = Particulars()
    # Within a day the last result rules, and a meter may list its newest first.
    timed = (each for sheet in sheets for each in sorted(_entries(sheet, particulars), key=lambda each: each[0]))
    report = report_of((entry for _, entry in timed), particulars, today)
    return report.model_copy(update={"results": tuple(sorted(report.results, key=lambda told: told.day or today))})


def read_rows(name: str, content: bytes) -> list[str]:
    """As lines of text, for a table that has results and no header."""

    def is_result(row: Row) -> bool:
        return any(_FIGURE.match(value) and named(label) for label, value in pairwise(row.cells[:3]))

    sheets = read_sheets(name, content, is_result)
    return [" ".join(row.cells) for sheet in sheets for row in (*sheet.above, sheet.header, *sheet.rows)]


def _entries(sheet: Sheet, particulars: Particulars) -> Iterator[tuple[int, Entry]]:
    """Each after its time of day, in minutes."""
    if not (layout := layout_of(sheet.header.cells)):  # Its row of units has shown it to be of foods.
        return
    if layout.tests and "date" not in layout.columns and len(sheet.rows) > 1:
        raise Refused('it has several rows of results and no dates; add a column "date" if they are all one person\'s')
    particulars.order_hint += " ".join(sheet.header.cells)
    above = {kind: written for row in sheet.above for kind, written in particulars.note(_as_line(row))}
    day = next((above[kind] for kind in TAKEN if kind in above), "")
    section = (section_of(_as_line(sheet.above[-1])) or "") if sheet.above else ""
    for row in sheet.rows:
        if layout.cell(row, "status").lower() in PRINTED.withdrawn:
            continue
        try:
            sheet.check(row)
        except ValueError as error:
            yield 0, Entry(" ".join(row.cells) or f"row {row.number}: {error}")
            continue
        entries = list(_of_tests(sheet, layout, row) if layout.tests else _of_row(sheet, layout, row))
        if not entries and len(row.filled) <= 2 and not named(row[0]):  # a section's heading
            heading = section_of(_as_line(row), section)
            section = section if heading is None else heading
            day = next((written for kind, written in particulars.note(_as_line(row)) if kind in TAKEN), day)
        if not entries:
            continue
        _note_patient(layout, row, particulars)
        when, stated = layout.cell(row, "date"), layout.cell(row, "specimen") or layout.cell(row, "section")
        day = date_in(when) or when or day  # It may be written once for several rows.
        specimen = (section_of(stated) or "") if stated else section
        said = said_fasting(layout.cell(row, "fasting")), is_fasting(layout.cell(row, "meal")), particulars.fasting
        fasting = next((each for each in said if each is not None), None)
        for entry in entries:
            whole = replace(entry, specimen=specimen, dates=entry.dates or [day], fasting=fasting, home=layout.home)
            yield minutes_in(f"{when} {layout.cell(row, 'time')}"), whole


def _as_line(row: Row) -> str:
    return ": ".join(filter(None, (cell.rstrip(":") for cell in row.cells)))


def _note_patient(layout: Layout, row: Row, particulars: Particulars) -> None:
    if patient := layout.cell(row, "patient"):
        particulars.name(patient)
    if born := layout.cell(row, "born"):
        particulars.births.add(born)
    particulars.note(" ".join(f"{use}: {cell}" for use in ("sex", "age") if (cell := layout.cell(row, use))))


def _of_tests(sheet: Sheet, layout: Layout, row: Row) -> Iterator[Entry]:
    """A column that is no known test's is listed once, by its heading."""
    for place, (label, unit) in layout.tests.items():
        if not named(label):
            yield from [Entry(sheet.header[place])] if _FIGURE.match(row[place]) else []
        elif _is_filled(row[place]):
            written = f"{sheet.header[place]} {row[place]} {layout.cell(row, 'date')}"
            yield Entry(written, label, _value(row[place], unit or layout.cell(row, "unit")))


def _of_row(sheet: Sheet, layout: Layout, row: Row) -> Iterator[Entry]:
    name, code = layout.cell(row, "name"), layout.cell(row, "loinc")
    label, own_unit = label_and_unit(name)
    printed = range_fields(*(_plain(layout.cell(row, use)) for use in ("low", "high", "range")))
    for place, day in (layout.dates or {layout.columns["value"]: ""}).items():
        if _is_filled(row[place]):
            unit = layout.cell(row, "unit") or own_unit or label_and_unit(sheet.header[place])[1]
            written = f"{name} {row[place]} {day}" if day else " ".join(row.cells)
            fields = [*_value(row[place], unit), *printed]
            yield Entry(written, label, fields, dates=[day] if day else (), test=by_loinc(code) if code else None)


def _is_filled(cell: str) -> bool:
    return cell.lower().strip("-–—") not in ("", *PRINTED.blanks)


def _plain(cell: str) -> str:
    """Without a spreadsheet's ways of showing a number: "260 000", "2.6E+05"."""
    return figure(readings(cell)[0]) if _EXPONENT.fullmatch(cell) else _GROUPING.sub("", cell)


def _value(cell: str, unit: str) -> list[Field]:
    """In a column of values, "<5" is one."""
    fields = fields_in(_plain(cell))
    if fields and fields[0].kind == "bounded":
        fields[0] = fields[0]._replace(kind="number")
    return fields + (unit_fields(unit) if _is_filled(unit) else [])
