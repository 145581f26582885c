"""What the header of a table of results says: a row for each result, a column for each date, or one for each test."""

import re
from dataclasses import dataclass, field

from engine.importers.dates import readings_of
from engine.importers.labs.cues import PRINTED, TYPED
from engine.importers.labs.entries import LONGEST_LABEL, named
from engine.importers.labs.notation import is_concentration
from engine.importers.labs.particulars import DATE
from engine.importers.tables.headings import column_named, gist
from engine.importers.tables.rows import SEPARATORS, Row
from engine.labs.catalogue import is_ambiguous
from engine.labs.units import unit_of

_MONTH = re.compile(r"[^\W\d_]{3,9} \d{4}|(?P<iso>\d{4}-\d\d)")
_KNOWN = frozenset(gist(name) for names in PRINTED.columns.values() for name in names)


@dataclass(frozen=True)
class Layout:
    columns: dict[str, int]  # by what each holds
    dates: dict[int, str] = field(default_factory=dict)
    tests: dict[int, tuple[str, str]] = field(default_factory=dict)  # the label and unit of each column without a use
    home: bool = False  # every test in it has a meter

    def cell(self, row: Row, use: str) -> str:
        return row[self.columns[use]] if use in self.columns else ""


def is_header_line(line: str) -> bool:
    return any(each in line and layout_of(tuple(cell.strip(' "') for cell in line.split(each))) for each in SEPARATORS)


def layout_of(cells: tuple[str, ...]) -> Layout | None:
    if len(cells) < 2 or any(len(cell) > LONGEST_LABEL for cell in cells):
        return None
    header, headings = Row(0, cells), [*map(gist, cells)]
    columns = {use: at for use, names in PRINTED.columns.items() if (at := column_named(header, names)) is not None}
    if "name" in headings and headings.index("name") < columns["name"]:
        columns.setdefault("patient", headings.index("name"))
    dates = {place: day for place, cell in enumerate(cells) if (day := date_in(cell) or _day_number(cell, columns))}
    if "value" in columns and columns["value"] not in dates and columns.keys() & {"name", "loinc"}:
        return Layout(columns)
    if dates:
        return Layout({"name": 0} | columns, dates) if "name" in columns or not cells[0] else None
    others = {place: label_and_unit(cell) for place, cell in enumerate(cells) if cell and headings[place] not in _KNOWN}
    return _by_test(columns, others)


def _day_number(cell: str, columns: dict[str, int]) -> str:
    """As a spreadsheet keeps a date. Only a heading for the tests' names tells it from a value."""
    return cell if "name" in columns and cell.isdecimal() and readings_of(cell) else ""


def _by_test(columns: dict[str, int], others: dict[int, tuple[str, str]]) -> Layout | None:
    """A table of foods or a diary also has a column of sodium, and the insulin in a meter's log is a dose."""
    others = {place: each for place, each in others.items() if each[0].lower() not in TYPED.seldom or each[1]}
    found = [(label, unit, test.key) for label, unit in others.values() if (test := named(label))]
    if not found or any(re.match(r"[<>]?[\d.]", label) and not named(label) for label, _ in others.values()):
        return None
    dated, home = "date" in columns, all(key in TYPED.home_tests for *_, key in found)
    of_food = "food" in columns or ("name" in columns and not dated)
    likely = any(not is_ambiguous(label) or "hg" in unit.lower() for label, unit, _ in found)
    likely |= dated and (home or len(found) == len(others)) and not any(unit for _, unit, _ in found)
    sure = any(is_concentration(unit) for _, unit, _ in found) or (likely and not of_food)
    return Layout(columns, tests=others, home=home) if sure and (dated or len(found) > 1) else None


def date_in(cell: str) -> str:
    """A month stands for its first day."""
    if found := DATE.search(cell):
        return found[1]
    if month := _MONTH.fullmatch(cell):
        cell = f"{cell}-01" if month["iso"] else f"1 {cell}"
    return cell if len(cell) > len("123456") and readings_of(cell) else ""


def label_and_unit(cell: str) -> tuple[str, str]:
    """Of "Glucose (mg/dL)" or "HbA1c %". The S of "Protein S" is no unit."""
    for gap in re.finditer(r"[ (\[,_]+", cell[:LONGEST_LABEL]):
        written = cell[gap.end() :].rstrip(")] ")
        if (unit := unit_of(written)) and unit.symbol and (len(written) > 1 or written in "%g"):
            return cell[: gap.start()], written
    return cell, ""
