"""What a table holds besides its data: blanks, labels above it, a row of units, totals and footers."""

import re
from functools import lru_cache

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import key
from engine.importers.tables.rows import Row


class Cues(Record):
    """The fields are described in the file."""

    blanks: frozenset[str]
    sums: tuple[str, ...]
    footers: re.Pattern[str]
    no_dishes: re.Pattern[str]
    units: tuple[str, ...]


CUES = read(DATA / "importing" / "tables.yml", Cues)
_SUMS = {*map(key, CUES.sums)}
_UNITS = {key(unit) or unit for unit in CUES.units}


def is_blank(cell: str) -> bool:
    return cell.lower() in CUES.blanks


@lru_cache(4096)
def names_a_sum(cell: str) -> bool:
    return key(cell) in _SUMS


def is_aside(row: Row) -> bool:
    """A footer or a total. With any other word beside it, "Total" may be a yoghurt."""
    worded = (cell for cell in row.cells if cell[:1].isalpha() or cell[:1] == "`")
    if not (first := next(worded, "")) or any(worded):
        return False
    return names_a_sum(first) or (len(row.filled) == 1 and bool(CUES.footers.match(first.lower())))


def is_label(row: Row) -> bool:
    """As a title is, or "Name:" with a name beside it."""
    return [cell.endswith(":") for cell in row.filled] in ([False], [True], [True, False])


def units_in(row: Row) -> list[str] | None:
    """One for each column, if it is a row of units. Some column has none, as a name or a date has not."""
    units = [cell.strip("()[]-–—") for cell in row.cells]
    is_of_units = all(_is_a_unit((key(unit) or unit).split()) for unit in units if unit)
    return units if "" in units and is_of_units else None


def _is_a_unit(words: list[str]) -> bool:
    return words != ["100"] and _UNITS.issuperset(words)
