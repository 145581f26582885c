"""The tables in a file: each a header, and the rows under it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import filterfalse, islice, product, zip_longest
from typing import TypeVar

from engine.importers import limits, numbers
from engine.importers.faults import Fault, fault
from engine.importers.tables.asides import is_aside, is_label, units_in
from engine.importers.tables.rows import Grid, Row, pages_of

T = TypeVar("T")
IsHeader = Callable[[Row], bool]

HEADER_WITHIN_ROWS = 30


@dataclass(frozen=True)
class Sheet:
    """Without empty rows, or the header where joined exports repeat it."""

    place: str
    header: Row
    rows: list[Row]
    separator: str = ""  # none in a workbook
    above: tuple[Row, ...] = ()  # the title

    def without_asides(self) -> "Sheet":
        """Those under the last record. Higher up, "Total" may be a kind of cholesterol."""
        end = len(self.rows)
        while end and (len(self.rows[end - 1].filled) == 1 or is_aside(self.rows[end - 1])):
            end -= 1
        return replace(self, rows=[*self.rows[:end], *filterfalse(is_aside, self.rows[end:])])

    def with_units(self) -> "Sheet":
        """With the units in its header, if they have a row of their own."""
        if not self.rows or not (units := units_in(self.rows[0])):
            return self
        pairs = zip_longest(self.header.cells, units, fillvalue="")
        cells = tuple(name if unit in ("", *re.split(r"[\W_]+", name)) else f"{name} ({unit})" for name, unit in pairs)
        return replace(self, header=replace(self.header, cells=cells), rows=self.rows[1:])

    def fault(self, row: Row, cause: str) -> Fault:
        return fault(f"{self.place}, row {row.number}", cause)

    def records(self, read: Callable[[Row], T], *, skip: int = 0) -> Iterator[T | Fault]:
        """What `read` makes of each row after the first `skip`, or a Fault where it raises ValueError."""
        for row in self.rows[skip:]:
            try:
                self.check(row)
                yield read(row)
            except ValueError as error:
                yield self.fault(row, str(error))

    def check(self, row: Row) -> None:
        """Raises ValueError if the cells may not be under their headings."""
        if row.flaw:
            raise ValueError(row.flaw)
        if any(row.cells[len(self.header.cells) :]):
            raise ValueError("it has more cells than the header: put quotes round any cell that holds the separator")

    def number(self, text: str, *, trusting_commas: bool = False) -> float:
        """Where "1,234" or "1.234" could be either, the sheet's other numbers decide.

        Failing that, commas between its cells mean that a point is a decimal one. With `trusting_commas`, they also
        mean that a comma is not.
        """
        by_separator = "." if self.separator == "," and (trusting_commas or "." in text) else None
        return numbers.number(text, lambda: self._decimal_mark or by_separator)

    @cached_property
    def _decimal_mark(self) -> str | None:
        return numbers.decimal_mark(cell for row in self.rows for cell in row.cells)


def read_tables(name: str, content: bytes, is_header: IsHeader, *, most_rows: int = limits.MOST_ROWS) -> list[Sheet]:
    """Sheets in which each row is a record: the units are in the header, and totals and footers are gone."""
    return [sheet.with_units().without_asides() for sheet in read_sheets(name, content, is_header, most_rows=most_rows)]


def read_sheets(
    name: str,
    content: bytes,
    is_header: IsHeader,
    *,
    most_rows: int = limits.MOST_ROWS,
    most_bytes: int | None = None,
    line_break: str = " ",
) -> list[Sheet]:
    """The sheets of a file that have a header near the top. Others, such as pages of notes, are not read on."""
    sheets, rows_left = [], most_rows
    for grids in pages_of(name, content, most_bytes or limits.MOST_TABLE_BYTES, line_break):
        if found := _headed(grids, is_header):
            sheet, rest = found
            body = list(islice(rest, rows_left + 1))
            rows_left -= len(body)
            limits.check_count(most_rows - rows_left, most_rows, "rows")
            sheets.append(replace(sheet, rows=[row for row in body if row.cells != sheet.header.cells]))
    return sheets


def has_header(name: str, content: bytes, is_header: IsHeader) -> bool:
    return any(_headed(grids, is_header) for grids in pages_of(name, content, limits.MOST_TABLE_BYTES))


def _headed(grids: list[Grid], is_header: IsHeader) -> tuple[Sheet, Iterator[Row]] | None:
    """A page down to its header, and the rest of it. What looks like a label is the header only for want of another.

    The separator is the one that gives a header. csv.Sniffer would be misled by a title above it.
    """
    for of_labels, grid in product((False, True), grids):
        filled = (row for row in grid.rows() if row.flaw or any(row.cells))
        above: list[Row] = []
        for row in islice(filled, HEADER_WITHIN_ROWS):
            if is_label(row) == of_labels and is_header(row):
                return Sheet(grid.place, row, [], grid.separator, tuple(above)), filled
            above.append(row)
    return None
