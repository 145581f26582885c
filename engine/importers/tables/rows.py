"""Rows of text from a CSV file, gzipped or not, or an xlsx workbook."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, NamedTuple
from zipfile import ZipFile

from engine.importers import limits
from engine.importers.archives import GZIP, ZIP, gunzipped
from engine.importers.cleaning import decoded, lines_of
from engine.importers.faults import Refused
from engine.importers.numbers import written

SEPARATORS = "\t;|,"  # Commas come last, since they also occur in names and numbers.
REMEMBERED_CELLS = 250_000
MOST_LINES_READ_AGAIN = 1_000_000

Clean = Callable[[Any], str]

_NARROWED = str.maketrans("０１２３４５６７８９．－／％（）", "0123456789.-/%()")  # as East Asian keyboards type them


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as an editor or a spreadsheet shows it
    cells: tuple[str, ...]  # trimmed, with single spaces
    flaw: str = ""  # why the line could not be split into cells

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [*filter(None, self.cells)]


class Grid(NamedTuple):
    """One way of cutting a page into cells."""

    place: str
    rows: Callable[[], Iterator[Row]]  # from the top. A page's grids share its text, so one is read at a time
    separator: str  # none in a workbook


def pages_of(name: str, content: bytes, most_bytes: int, line_break: str = " ") -> Iterator[list[Grid]]:
    """A worksheet has one grid, and a text has one for each separator. `line_break` replaces those within a cell."""
    content = gunzipped(content, most_bytes) if content.startswith(GZIP) else content
    limits.check_size(len(content), most_bytes, "a table")
    # Cleaning a cell costs more than all else, and most cells repeat. Each file has its own cache, so none is kept.
    is_workbook = content.startswith(ZIP)  # whose 1 is not its TRUE. Text alone is looked up faster without types
    clean = lru_cache(REMEMBERED_CELLS, typed=is_workbook)(partial(_text, line_break))
    if is_workbook:
        yield from ([each] for each in _worksheets(name, content, clean))
        return
    lines = max(content.count(b"\n"), content.count(b"\r")) - 1
    limits.check_count(lines, limits.MOST_LINES, "lines")  # at once, where rows take a minute
    text = io.StringIO(decoded(content), newline=None)
    yield [Grid(name, partial(_csv_rows, text, each, clean), each) for each in SEPARATORS]


def _row(number: int, values: Sequence[Any], clean: Clean) -> Row:
    limits.check_count(len(values), limits.MOST_COLUMNS, "columns")
    return Row(number, tuple(map(clean, values)))


def _text(line_break: str, value: object) -> str:
    if isinstance(value, float):
        return written(value)
    if isinstance(value, str) and value.isascii() and value.replace(".", "").isdecimal():
        return value
    return "" if value is None else line_break.join(lines_of(str(value).translate(_NARROWED)))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Refused:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
        raise Refused("it is damaged, or is no xlsx workbook; save it as xlsx or CSV") from error


def _worksheets(name: str, content: bytes, clean: Clean) -> Iterator[Grid]:
    import openpyxl  # slow to load, and seldom needed

    with _refusing_damage():
        unzipped_bytes = sum(part.file_size for part in ZipFile(io.BytesIO(content)).infolist())
        limits.check_size(unzipped_bytes, limits.MOST_UNZIPPED_TABLE_BYTES, "a workbook once unzipped")
        for page in openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
            page.reset_dimensions()  # Some programs record the wrong size.
            yield Grid(f'{name}, sheet "{page.title}"', partial(_worksheet_rows, page, clean), "")


def _worksheet_rows(page: Any, clean: Clean) -> Iterator[Row]:
    with _refusing_damage():
        for number, values in enumerate(page.values, 1):
            limits.check_count(number - 1, limits.MOST_LINES, "lines")  # Empty rows take no room in the file.
            yield _row(number, values, clean)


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
        except csv.Error as error:
            if reader.line_num - number > MOST_LINES_READ_AGAIN:
                raise Refused("too many of its quotation marks are left open; save it again as CSV") from error
            yield Row(number, (), "a quotation mark is left open, or closed in the middle of a cell")
            number += 1
            text.seek(start)
            text.readline()
