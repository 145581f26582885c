"""Rows of text from a CSV file or an xlsx workbook, and the numbers that people write in them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import TypeVar
from zipfile import ZipFile

import openpyxl

from engine.importers.cleaning import decoded
from engine.importers.faults import Fault, Refused

T = TypeVar("T")

MAX_FILE_MB = 50
MAX_UNZIPPED_MB = 250
MAX_ROWS = 200_000  # in one sheet
MAX_COLUMNS = 1_000
HEADER_WITHIN_ROWS = 30

SEPARATORS = "\t;|,"  # Of two that fit equally the earlier wins, since commas also occur in names and numbers.

_NUMBERS = {
    ".": re.compile(r"[-+]?(?=\.?\d)([1-9]\d{0,2}([, '’]\d{3})+|\d*)(\.\d*)?([eE][-+]?\d{1,2})?"),
    ",": re.compile(r"[-+]?(?=,?\d)([1-9]\d{0,2}([. '’]\d{3})+|\d*)(,\d*)?([eE][-+]?\d{1,2})?"),
}


@dataclass(frozen=True)
class Row:
    number: int  # as an editor or a spreadsheet shows it
    cells: tuple[str, ...]  # trimmed, with single spaces
    flaw: str = ""  # why the line could not be split into cells

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    """A header and the rows under it, without the title above or the empty rows between."""

    place: str
    header: Row
    rows: list[Row]
    separator: str = ""  # none in a workbook

    def fault(self, row: Row, cause: str) -> Fault:
        return Fault(place=f"{self.place}, row {row.number}", cause=cause)

    def records(self, read: Callable[[Row], T], *, skip: int = 0) -> Iterator[T | Fault]:
        """What `read` makes of each row after the first `skip`, or a Fault where it raises ValueError."""
        for row in self.rows[skip:]:
            try:
                self._check(row)
                if row.cells != self.header.cells:  # Joined exports repeat their header.
                    yield read(row)
            except ValueError as error:
                yield self.fault(row, str(error))

    def number(self, text: str) -> float:
        """With a decimal point or comma. Where "1,234" could be either, the sheet's other numbers decide."""
        readings = _readings(text)
        if not readings:
            raise ValueError(f'"{text}" is not a number')
        if len(set(readings.values())) == 1:
            return next(iter(readings.values()))
        mark = self._decimal_mark or ("." if self.separator == "," and "." in text else None)
        if mark is None:
            whole, decimal = max(readings.values(), key=abs), min(readings.values(), key=abs)
            raise ValueError(f'"{text}" could be {whole:g} or {decimal:g}: write {whole:g} or {decimal:.4f}')
        return readings[mark]

    @cached_property
    def _decimal_mark(self) -> str | None:
        readings = (_readings(cell) for row in self.rows for cell in row.cells if "." in cell or "," in cell)
        marks = Counter(mark for reading in readings if len(reading) == 1 for mark in reading)
        return None if marks["."] == marks[","] else marks.most_common(1)[0][0]

    def _check(self, row: Row) -> None:
        if row.flaw:
            raise ValueError(row.flaw)
        if any(row.cells[len(self.header.cells) :]):
            raise ValueError("it has more cells than the header: put quotes round any cell that holds the separator")


def read_sheets(name: str, content: bytes, is_header: Callable[[Row], bool]) -> list[Sheet]:
    """The sheets of a file that have a header near the top. Others, such as pages of notes, are not read on."""
    if len(content) > MAX_FILE_MB * 1e6:
        raise Refused(f"{name} is larger than {MAX_FILE_MB} MB")
    if content.startswith(b"PK\x03\x04"):
        return _workbook(name, content, is_header)
    lines = _lines(name, content)
    separator = max(SEPARATORS, key=lambda each: _rows_alike(name, lines, each))
    sheet = _sheet(name, _split(name, lines, separator), is_header)
    return [replace(sheet, separator=separator)] if sheet else []


def _sheet(place: str, rows: Iterable[Row], is_header: Callable[[Row], bool]) -> Sheet | None:
    filled = (row for row in rows if row.flaw or any(row.cells))
    header = next(filter(is_header, islice(filled, HEADER_WITHIN_ROWS)), None)
    if header is None:
        return None
    body = list(islice(filled, MAX_ROWS + 1))
    if len(body) > MAX_ROWS:
        raise Refused(f"{place} has more than {MAX_ROWS:,} rows")
    return Sheet(place, header, body)


def _row(place: str, number: int, values: Iterable[object]) -> Row:
    cells = tuple(map(_text, islice(values, MAX_COLUMNS + 1)))
    if len(cells) > MAX_COLUMNS:
        raise Refused(f"{place} has more than {MAX_COLUMNS:,} columns in row {number}")
    return Row(number, cells)


def _text(value: object) -> str:
    if isinstance(value, float):  # A fourth decimal keeps a workbook's 1.234 from being taken for a thousand.
        return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{value:.15g}")
    return "" if value is None else " ".join(str(value).split())


def _workbook(name: str, content: bytes, is_header: Callable[[Row], bool]) -> list[Sheet]:
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(content)).infolist()) > MAX_UNZIPPED_MB * 1e6:
            raise Refused(f"{name} is larger than {MAX_UNZIPPED_MB} MB when unzipped")
        sheets = []
        for page in openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
            page.reset_dimensions()  # Some programs record the wrong size.
            place = f'{name}, sheet "{page.title}"'
            rows = (_row(place, number, values) for number, values in enumerate(page.values, 1))
            sheets.append(_sheet(place, rows, is_header))
    except Refused:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
        raise Refused(f"{name} is damaged, or is no xlsx workbook: save it as xlsx or CSV") from error
    return [sheet for sheet in sheets if sheet]


def _lines(name: str, content: bytes) -> list[str]:
    if "\0" in (text := decoded(content)):
        raise Refused(f"{name} is neither text nor an xlsx workbook: save it as xlsx, or as CSV in UTF-8")
    return io.StringIO(text, newline=None).readlines()


def _rows_alike(name: str, lines: list[str], separator: str) -> int:
    """How many of the first rows this separator splits into the same number of cells."""
    widths = Counter(len(row.cells) for row in _split(name, lines[: 4 * HEADER_WITHIN_ROWS], separator))
    return max((count for width, count in widths.items() if width > 1), default=0)


def _split(name: str, lines: list[str], separator: str) -> Iterator[Row]:
    """Each row has a reader of its own, so that a quote left open costs one row and not the rest of the file."""
    start = 0
    while start < len(lines):
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            yield _row(name, start + 1, next(reader))
            start += reader.line_num
        except csv.Error:
            yield Row(start + 1, (), "a quotation mark is left open, or closed in the middle of a cell")
            start += 1


def _readings(text: str) -> dict[str, float]:
    """The number that the text is, by each decimal mark with which it is one."""
    text = text.replace("−", "-")
    return {
        mark: float(re.sub(rf"[^-+\deE{mark}]", "", text).replace(",", "."))
        for mark, pattern in _NUMBERS.items()
        if pattern.fullmatch(text)
    }
