"""Diaries in a CSV file, a workbook, or a zip of those."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import PurePath

from engine.food.names import key
from engine.importers import limits
from engine.importers.archives import ZIP, Unpacked, unpack
from engine.importers.diaries.layouts import Layout, heading_among, is_header, layout_of
from engine.importers.diaries.parts import PLAIN, Dating, Part, rows_in
from engine.importers.diaries.rows import Rows
from engine.importers.diaries.usage import unit_named
from engine.importers.faults import Fault, Refused, fault
from engine.importers.files import is_table, why_unread
from engine.importers.tables.dates import dates_by_order, readings_of
from engine.importers.tables.sheets import Row, Sheet, has_header, read_sheets

MOST_TABLES = 200  # in a zip
NO_DIARY = 'it is no CSV or xlsx diary, with a header row such as "date,meal,food,calories" or "date,weight_kg"'

_COPY = re.compile(r" ?\(\d+\)$| (?:- )?copy(?: \d+)?$", re.IGNORECASE)
_SWALLOWED = re.compile(r" \d{4}-\d\d-\d\d,[^,]*,[\d.]+,")


def read_diary(name: str, content: bytes) -> list[Part | Fault]:
    if not (found := diary_in(name, content)):
        raise Refused(NO_DIARY)
    return found


def may_be_diary(name: str, content: bytes) -> bool:
    """Among files of every kind, where reading each as a table would be slow."""
    is_text = name.lower().endswith(".txt") and len(content) <= limits.MOST_TABLE_BYTES
    return is_table(name) or is_text or (content.startswith(ZIP) and not why_unread(name))


def diary_in(name: str, content: bytes, *, most_rows: int = limits.MOST_ROWS) -> list[Part | Fault]:
    """Nothing for a file of another kind. Within a zip, a file that is refused costs only itself."""
    if is_table(name) or not content.startswith(ZIP):
        return [*_parts(name, PurePath(name), content, most_rows)] if has_header(name, content, is_header) else []
    members = unpack(name, content, tables=True)
    limits.check_count(sum(isinstance(each, tuple) and bool(each[1]) for each in members), MOST_TABLES, "tables")
    if not any(isinstance(each, Fault) or each[1] for each in members):
        return []
    found: list[Part | Fault] = []
    for member in members:
        found += [member] if isinstance(member, Fault) else _in_member(name, *member, most_rows - rows_in(found))
    return found if any(isinstance(each, Part) for each in found) or _only_tables(members, found) else []


def _only_tables(members: list[Unpacked], found: list[Part | Fault]) -> bool:
    """Whether the zip holds nothing that another reader could use, and a table in it has a cause to tell."""
    has_cause = any(isinstance(each, Fault) and each.cause != NO_DIARY for each in found)
    return has_cause and all(isinstance(each, Fault) or each[1] for each in members)


def _in_member(name: str, place: str, content: bytes, most_rows: int) -> list[Part | Fault]:
    try:
        path = PurePath(name, place.removeprefix(f"{name}, "))
        return [*_parts(place, path, content, most_rows)] or [fault(place, NO_DIARY)]
    except Refused as error:
        return [fault(place, str(error))]


def _parts(place: str, path: PurePath, content: bytes, most_rows: int) -> Iterator[Part | Fault]:
    sheets = read_sheets(place, content, is_header, most_rows=max(most_rows, 0)) if content else []
    for sheet in sheets:
        layout = _without_portions(sheet, layout_of(sheet.header, path.name))
        name = _COPY.sub("", path.stem) + sheet.place.removeprefix(place) * (len(sheets) > 1)
        blank = Part(place=sheet.place, source=layout.app_name or PLAIN + name, folder=str(path.parent))
        if cause := _why_unfit(sheet, layout):
            yield fault(sheet.place, cause)
        else:
            yield from _readings(sheet, layout, blank)


def _why_unfit(sheet: Sheet, layout: Layout) -> str | None:
    if layout.app.summary and heading_among(sheet.header, (layout.app.summary,)):
        return "it only adds up the servings, which would count twice; Ladle reads servings.csv"
    if len({layout.cell(row, "person") for row in sheet.rows if row.cells != sheet.header.cells} - {""}) > 1:
        return "it holds the diaries of several people; make a file for each"
    if layout.app.loose_notes and any(_SWALLOWED.search(cell) for row in sheet.rows for cell in row.cells[-1:]):
        return "a quotation mark in a note hides the rows after it; take the mark or the notes out"
    return None


def _without_portions(sheet: Sheet, layout: Layout) -> Layout:
    """A "weight" that changes from one food to the next is the food's."""
    if "food" not in layout.columns or layout.units.get("weight") != "":
        return layout
    weights = defaultdict(set)
    for row in (row for row in sheet.rows if layout.cell(row, "weight")):
        weights[layout.cell(row, "date")].add(layout.cell(row, "weight"))
    if not any(len(each) > 1 or any(map(re.compile(r"\d ?(?:g|oz)").search, each)) for each in weights.values()):
        return layout
    columns = {use: at for use, at in layout.columns.items() if use != "weight"}
    return replace(layout, columns=columns, units={k: unit for k, unit in layout.units.items() if k != "weight"})


def _readings(sheet: Sheet, layout: Layout, blank: Part) -> Iterator[Part]:
    rows = [row for row in sheet.rows if row.cells != sheet.header.cells and not _is_a_note(layout, row)]
    by_order = dates_by_order((layout.cell(row, "date") for row in rows), layout.cell(sheet.header, "date"))
    first = next(iter(by_order.values()))
    doubted = next((cell for cell in first if any(days[cell] != first[cell] for days in by_order.values())), None)
    for order, days in by_order.items() if doubted else [("", first)]:
        dating = Dating(order, doubted, days[doubted]) if doubted else None
        part = blank.model_copy(update={"dating": dating}, deep=True)
        _read(sheet, layout, rows, days, part)
        _note_headings(sheet, layout, rows, part)
        yield part


def _is_a_note(layout: Layout, row: Row) -> bool:
    """The second line of one, or a later."""
    if not layout.app.loose_notes or row.flaw:
        return False
    has_figures = sum(cell[:1].isdigit() for cell in row.cells[1:]) > 1 or len(row.cells) > max(layout.used) > 1
    return not has_figures and not (len(row.cells) > 1 and readings_of(layout.cell(row, "date")))


def _read(sheet: Sheet, layout: Layout, rows: list[Row], days: dict[str, date], part: Part) -> None:
    reader, written, width = Rows(sheet, layout, part), "", len(sheet.header.cells)
    ends_in_a_note = key(sheet.header.cells[-1]) in ("note", "comment") and layout.app.loose_notes
    for row in (row for row in rows if not reader.is_sum(row)):
        has_entry = layout.cell(row, "food") or layout.cell(row, "exercise")  # whose date may be written once a day
        written = layout.cell(row, "date") or (written if has_entry else "")
        try:
            sheet.check(replace(row, cells=row.cells[:width]) if ends_in_a_note and len(row.cells) > width else row)
            if written not in days:
                raise ValueError(f'"{written[:40]}" is not a whole, plausible date such as 2026-04-23')
            reader.read(row, days[written])
        except ValueError as error:
            part.faults.append(sheet.fault(row, str(error)))


def _note_headings(sheet: Sheet, layout: Layout, rows: list[Row], part: Part) -> None:
    """An app's other columns are its own affair, and too many to name."""
    header, used = sheet.header, layout.used
    part.remark("per_cent", *heading_among(header, layout.app.per_cent))
    part.weighs_in = next((unit_named("weight", each) or "" for each in heading_among(header, layout.app.lifted)), "")
    if not layout.app_name or layout.units:
        unread = (cell for at, cell in enumerate(header.cells) if at not in used and any(row[at] for row in rows))
        part.remark("columns", *filter(None, unread))
