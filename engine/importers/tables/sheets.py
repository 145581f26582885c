"""Rows of text from a CSV file, gzipped or not, or an xlsx workbook, and the numbers that people write in them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import islice
from typing import Any, TypeVar
from zipfile import ZipFile

from engine.importers import limits
from engine.importers.archives import GZIP, ZIP, gunzipped
from engine.importers.cleaning import decoded, lines_of
from engine.importers.faults import Fault, Refused, fault

T = TypeVar("T")
Clean = Callable[[Any], str]

HEADER_WITHIN_ROWS = 30
REMEMBERED_CELLS = 250_000
SEPARATORS = "\t;|,"  # Commas come last, since they also occur in names and numbers.

_NUMBERS = {
    ".": re.compile(r"[-+]?(?=\.?\d)([1-9]\d{0,2}([, '’]\d{3})+|\d*)(\.\d*)?([eE][-+]?\d{1,2})?"),
    ",": re.compile(r"[-+]?(?=,?\d)([1-9]\d{0,2}([. '’]\d{3})+|\d*)(,\d*)?([eE][-+]?\d{1,2})?"),
}


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as an editor or a spreadsheet shows it
    cells: tuple[str, ...]  # trimmed, with single spaces
    flaw: str = ""  # why the line could not be split into cells

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


Page = tuple[str, Iterable[Row], str]  # its place, its rows and their separator


@dataclass(frozen=True)
class Sheet:
    """A header and the rows under it, without the empty rows between."""

    place: str
    header: Row
    rows: list[Row]
    separator: str = ""  # none in a workbook
    above: tuple[Row, ...] = ()  # the title

    def fault(self, row: Row, cause: str) -> Fault:
        return fault(f"{self.place}, row {row.number}", cause)

    def records(self, read: Callable[[Row], T], *, skip: int = 0) -> Iterator[T | Fault]:
        """What `read` makes of each row after the first `skip`, or a Fault where it raises ValueError."""
        for row in self.rows[skip:]:
            try:
                self.check(row)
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

    def check(self, row: Row) -> None:
        """Raises ValueError if the cells may not be under their headings."""
        if row.flaw:
            raise ValueError(row.flaw)
        if any(row.cells[len(self.header.cells) :]):
            raise ValueError("it has more cells than the header: put quotes round any cell that holds the separator")


def read_sheets(
    name: str,
    content: bytes,
    is_header: Callable[[Row], bool],
    *,
    most_rows: int = limits.MOST_ROWS,
    most_bytes: int | None = None,
    line_break: str = " ",
) -> list[Sheet]:
    """The sheets of a file that have a header near the top. Others, such as pages of notes, are not read on.

    `line_break` takes the place of one within a cell.
    """
    content = _unzipped(content, most_bytes or limits.MOST_TABLE_BYTES)
    limits.check_count(content.count(b"\n") - 1, limits.MOST_LINES, "lines")  # at once, where rows take a minute
    sheets, rows_left = [], most_rows
    for (*above, header), (place, rows, separator) in _headed(name, content, is_header, line_break):
        body = list(islice(rows, rows_left + 1))
        rows_left -= len(body)
        limits.check_count(most_rows - rows_left, most_rows, "rows")
        sheets.append(Sheet(place, header, body, separator, tuple(above)))
    return sheets


def has_header(name: str, content: bytes, is_header: Callable[[Row], bool]) -> bool:
    return any(_headed(name, _unzipped(content, limits.MOST_TABLE_BYTES), is_header))


def _unzipped(content: bytes, most_bytes: int) -> bytes:
    content = gunzipped(content, most_bytes) if content.startswith(GZIP) else content
    limits.check_size(len(content), most_bytes, "a table")
    return content


def _headed(
    name: str, content: bytes, is_header: Callable[[Row], bool], line_break: str = " "
) -> Iterator[tuple[list[Row], Page]]:
    """The rows down to each header, with the rest of its page."""

    def headed(pages: Iterable[Page]) -> Iterator[tuple[list[Row], Page]]:
        for place, rows, separator in pages:
            filled = (row for row in rows if row.flaw or any(row.cells))
            top = []
            for row in islice(filled, HEADER_WITHIN_ROWS):
                top.append(row)
                if is_header(row):
                    yield top, (place, filled, separator)
                    break

    # Cleaning a cell costs more than all else, and most cells repeat. Each file has its own cache, so none is kept.
    is_workbook = content.startswith(ZIP)  # whose 1 is not its TRUE. Text alone is looked up faster without types
    clean = lru_cache(REMEMBERED_CELLS, typed=is_workbook)(partial(_text, line_break))
    if is_workbook:
        return headed(_worksheets(name, content, clean))
    text = io.StringIO(decoded(content), newline=None)
    # The separator is the one that gives a header. csv.Sniffer would be misled by a title above it.
    return islice(headed((name, _csv_rows(text, each, clean), each) for each in SEPARATORS), 1)


def _row(number: int, values: Sequence[Any], text: Clean) -> Row:
    limits.check_count(len(values), limits.MOST_COLUMNS, "columns")
    return Row(number, tuple(map(text, values)))


def _text(line_break: str, value: object) -> str:
    if isinstance(value, float):  # A fourth decimal keeps a workbook's 1.234 from being taken for a thousand.
        return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{value:.15g}")
    if isinstance(value, str) and value.replace(".", "").isdecimal():
        return value
    return "" if value is None else line_break.join(lines_of(str(value)))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Refused:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
        raise Refused("it is damaged, or is no xlsx workbook; save it as xlsx or CSV") from error


def _worksheets(name: str, content: bytes, clean: Clean) -> Iterator[Page]:
    import openpyxl  # slow to load, and seldom needed

    with _refusing_damage():
        unzipped_bytes = sum(part.file_size for part in ZipFile(io.BytesIO(content)).infolist())
        limits.check_size(unzipped_bytes, limits.MOST_UNZIPPED_TABLE_BYTES, "a workbook once unzipped")
        for page in openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
            page.reset_dimensions()  # Some programs record the wrong size.
            yield f'{name}, sheet "{page.title}"', _worksheet_rows(page.values, clean), ""


def _worksheet_rows(rows: Iterable[Sequence[object]], clean: Clean) -> Iterator[Row]:
    with _refusing_damage():
        yield from (_row(number, values, clean) for number, values in enumerate(rows, 1))


def _csv_rows(text: io.StringIO, separator: str, clean: Clean) -> Iterator[Row]:
    """A quote left open costs one row and not the rest of the file, since reading goes on from the next line."""
    text.seek(0)
    number = 1
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        start, lines_read = text.tell(), reader.line_num
        try:
            yield _row(number, next(reader), clean)
            number += reader.line_num - lines_read
        except StopIteration:
            return
        except csv.Error:
            yield Row(number, (), "a quotation mark is left open, or closed in the middle of a cell")
            number += 1
            text.seek(start)
            text.readline()


def _readings(text: str) -> dict[str, float]:
    """The number that the text is, by each decimal mark with which it is one."""
    text = text.replace("−", "-")
    return {
        mark: float(re.sub(rf"[^-+\deE{mark}]", "", text).replace(",", "."))
        for mark, pattern in _NUMBERS.items()
        if pattern.fullmatch(text)
    }
