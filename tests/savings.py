"""The ways in which people and their spreadsheets save a table. Each takes rows of cells, and gives them back."""

import csv
import io
import re
from datetime import date

import openpyxl

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ID = re.compile(r"user|.*\bid|.*_id", re.IGNORECASE)


def rows_of(text):
    return [*csv.reader(io.StringIO(text))]


def as_csv(rows, separator=",", *, first_line="", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(rows)
    return f"{first_line}{text.getvalue()}".encode()


def as_workbook(rows):
    """With numbers and dates as such, behind a sheet of notes."""
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Data")
    for row in rows:
        sheet.append([*map(_typed, row)])
    book.save(content)
    return content.getvalue()


def _typed(cell):
    return (
        float(cell) if _NUMBER.fullmatch(cell) else date.fromisoformat(cell) if _DATE.fullmatch(cell) else cell or None
    )


def cells(change):
    return lambda rows: [[*map(change, row)] for row in rows]


def numbers(decimal, thousands=""):
    """Ids and dates are left as they are."""

    def written(number):
        whole, point, decimals = number[0].partition(".")
        return f"{int(whole):,}".replace(",", thousands) + decimal * bool(point) + decimals

    def change(heading, cell):
        is_figure = cell[:1].isdigit() and not (_DATE.fullmatch(cell) or _ID.fullmatch(heading))
        return _NUMBER.sub(written, cell) if is_figure else cell

    return lambda rows: [[*map(change, rows[0], row)] for row in rows]


def dates(written):
    """`written` is a format for strftime, or a function of the day."""
    write = written if callable(written) else lambda day: day.strftime(written)
    return cells(lambda cell: write(date.fromisoformat(cell)) if _DATE.fullmatch(cell) else cell)


def above(*lines):
    return lambda rows: [*(_padded(line, rows[0]) for line in lines), *rows]


def below(*lines):
    return lambda rows: [*rows, *(_padded(line, rows[0]) for line in lines)]


def _padded(line, header):
    return [*line, *[""] * (len(header) - len(line))]


def with_total(label):
    def total(heading, *column):
        is_summed = all(map(_NUMBER.fullmatch, filter(None, column))) and not _ID.fullmatch(heading)
        return f"{sum(map(float, filter(None, column))):g}" if is_summed else ""

    return lambda rows: [*rows, [label, *[*map(total, *rows)][1:]]]


def with_units_apart(rows, filler=""):
    names, units = zip(*(re.fullmatch(r"(.*?)(?: \((.*)\))?", cell).groups("") for cell in rows[0]), strict=True)
    return [names, [unit or filler for unit in units], *rows[1:]] if any(units) else rows


def with_gaps(rows):
    return [each for row in rows for each in ([], row, [""] * len(row))]


def with_margins(rows):
    return [["", *row, ""] for row in rows]


def with_header_again(rows):
    return [*rows[:2], rows[0], *rows[2:]]
