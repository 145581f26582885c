"""One sheet of a diary: which of its lines are rows, and of which days."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from itertools import filterfalse

from engine.food.names import key
from engine.importers.dates import dates_by_order, readings_of
from engine.importers.diaries.cues import unit_named
from engine.importers.diaries.layouts import Layout, heading_among
from engine.importers.diaries.parts import Dating, Part
from engine.importers.diaries.rows import Rows
from engine.importers.faults import Fault, fault
from engine.importers.tables.rows import Row
from engine.importers.tables.sheets import Sheet

_PORTION = re.compile(r"\d ?(?:g|oz)", re.IGNORECASE)
_SWALLOWED = re.compile(r" \d{4}-\d\d-\d\d,[^,]*,[\d.]+,")


def parts_of(sheet: Sheet, layout: Layout, blank: Part) -> Iterator[Part | Fault]:
    """One for each way in which its dates can be read. `blank` says where it is from."""
    if cause := _why_unfit(sheet, layout):
        yield fault(sheet.place, cause)
    else:
        yield from _readings(sheet, _without_portions(sheet, layout), blank)


def _why_unfit(sheet: Sheet, layout: Layout) -> str | None:
    if layout.app.summary and heading_among(sheet.header, (layout.app.summary,)):
        return "it only adds up the servings, which would count twice; Ladle reads servings.csv"
    if len({layout.cell(row, "person").casefold() for row in sheet.rows} - {""}) > 1:
        return "it holds the diaries of several people; make a file for each"
    if layout.app.loose_notes and any(_SWALLOWED.search(cell) for row in sheet.rows for cell in row.cells[-1:]):
        return "a quotation mark in a note hides the rows after it; take the mark or the notes out"
    return None


def _without_portions(sheet: Sheet, layout: Layout) -> Layout:
    """A "weight" that changes from one food to the next is the food's."""
    if "food" not in layout.columns or layout.units.get("weight") != "":
        return layout
    weights = defaultdict[str, set[str]](set)
    for row, written in _with_dates(layout, sheet.rows):
        weights[written].update(filter(None, [layout.cell(row, "weight")]))
    if not any(len(each) > 1 or any(map(_PORTION.search, each)) for each in weights.values()):
        return layout
    columns = {use: at for use, at in layout.columns.items() if use != "weight"}
    return replace(layout, columns=columns, units={k: unit for k, unit in layout.units.items() if k != "weight"})


def _readings(sheet: Sheet, layout: Layout, blank: Part) -> Iterator[Part]:
    rows = [row for row in sheet.rows if not _is_a_note(layout, row)]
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
    reader, width = Rows(sheet, layout, part), len(sheet.header.cells)
    ends_in_a_note = key(sheet.header.cells[-1]) in ("note", "comment") and layout.app.loose_notes
    for row, written in _with_dates(layout, filterfalse(reader.is_sum, rows)):
        try:
            sheet.check(replace(row, cells=row.cells[:width]) if ends_in_a_note and len(row.cells) > width else row)
            if written not in days:
                raise ValueError(f'"{written[:40]}" is not a whole, plausible date such as 2026-04-23')
            reader.read(row, days[written])
        except ValueError as error:
            part.faults.append(sheet.fault(row, str(error)))


def _with_dates(layout: Layout, rows: Iterable[Row]) -> Iterator[tuple[Row, str]]:
    """A date may be written once for a day's foods and exercise."""
    written = ""
    for row in rows:
        has_entry = layout.cell(row, "food") or layout.cell(row, "exercise")
        yield row, (written := layout.cell(row, "date") or (written if has_entry else ""))


def _note_headings(sheet: Sheet, layout: Layout, rows: list[Row], part: Part) -> None:
    """An app's other columns are its own affair, and too many to name."""
    header, used = sheet.header, layout.used
    part.remark("per_cent", *heading_among(header, layout.app.per_cent))
    part.weighs_in = next((unit_named("weight", each) or "" for each in heading_among(header, layout.app.lifted)), "")
    if not layout.app_name or layout.units:
        unread = (cell for at, cell in enumerate(header.cells) if at not in used and any(row[at] for row in rows))
        part.remark("columns", *filter(None, unread))
