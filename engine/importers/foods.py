"""Tables of foods: CoFID as published, and plain ones with a name and nutrients in 100 g."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath

from engine.food.measures import MEASURES
from engine.food.names import key
from engine.food.tables import Food
from engine.importers.cleaning import one_line
from engine.importers.faults import Fault, Refused
from engine.importers.limits import MOST_ROWS
from engine.importers.ratings.files import holds_ratings
from engine.importers.tables.headings import (
    PER_100_G,
    USAGE,
    Column,
    column_named,
    nutrient_columns,
    with_units_in_header,
)
from engine.importers.tables.sheets import Row, Sheet, read_sheets

COFID = "CoFID"
# The most that 100 g can hold. CoFID counts starch and sugar as the glucose they yield, which weighs up to 11% more.
MOST = {"kcal": 950, "g": 111, "mg": 100_000, "µg": 1_000_000}

_COFID_CODES = {measure.cofid: nutrient for nutrient, measure in MEASURES.items() if measure.cofid}
# An estimate is in brackets. "<0.1" counts as 0.1, since people hold these figures against upper limits.
_FIGURE = re.compile(r"[(\[<≤~ ]*(?P<number>.*?) ?(?P<unit>(?<=[\d ])[^\W\d_]+)?[)\]* ]*")
_LONGEST_FIGURE = 40


def read_foods(name: str, content: bytes, *, most: int = MOST_ROWS) -> Iterator[Food | Fault]:
    """A food for each row of each sheet, or a fault where it cannot be read. `merged` brings the sheets together."""
    sheets = read_sheets(name, content, _is_header, most_rows=most)
    if not sheets and holds_ratings(name, content):
        raise Refused("it holds people's ratings, which only the operator can add, with `ladle import ratings FILE`")
    if not sheets:
        raise Refused('it is no CSV or xlsx table of foods, with a header row such as "name, protein (g)"')
    return (each for sheet in sheets for each in _foods_in(sheet, one_line(PurePath(name).stem)))


@dataclass(frozen=True)
class _Layout:
    table: str
    name: int
    code: int | None
    columns: list[Column]
    more_headers: int = 0  # rows under the first header that are no foods


def _is_header(row: Row) -> bool:
    return column_named(row, USAGE.names) is not None and bool(nutrient_columns(row))


def _foods_in(sheet: Sheet, stem: str) -> Iterator[Food | Fault]:
    name = column_named(sheet.header, USAGE.names) or 0
    if not (layout := _cofid_layout(sheet, name)):
        sheet = with_units_in_header(sheet)
        columns, faults = _plain_columns(sheet)
        layout = _Layout(stem, name, column_named(sheet.header, USAGE.codes), columns)
        yield from faults
    if len(sheet.rows) <= layout.more_headers:
        yield sheet.fault(sheet.header, "there are no foods under the header")
    seen: dict[tuple[str, str, str], Food] = {}

    def read(row: Row) -> Food:
        food = _food(sheet, layout, row)
        if seen.setdefault(food.identity, food) != food:
            raise ValueError(f"{food.name} came earlier with other figures")
        return food

    if layout.columns:
        yield from sheet.records(read, skip=layout.more_headers)


def _cofid_layout(sheet: Sheet, name: int) -> _Layout | None:
    """CoFID has a row of codes under its header, then one of long names. Its first heading is sometimes blank."""
    if not sheet.rows or sheet.rows[0][name]:
        return None
    codes = [cell.upper() for cell in sheet.rows[0].cells]
    if len(_COFID_CODES.keys() & codes) < 2:  # One alone may be the "mg" in a plain table's row of units.
        return None
    columns = [
        Column(index, sheet.header[index], _COFID_CODES[code], key(MEASURES[_COFID_CODES[code]].unit))
        for index, code in enumerate(codes)
        if code in _COFID_CODES
    ]
    code = column_named(sheet.header, USAGE.codes) or 0
    return _Layout(COFID, name, code, columns, sum(not row[name] for row in sheet.rows[:2]))


def _plain_columns(sheet: Sheet) -> tuple[list[Column], list[Fault]]:
    """The columns that can be used, with those that need no converting last, so that they prevail."""
    header = sheet.header
    serving = column_named(header, USAGE.servings)
    usable: dict[tuple[str, float], Column] = {}
    faults = []
    for column in nutrient_columns(header):
        try:
            if serving is not None and not PER_100_G.search(column.heading):
                raise ValueError(f'may be for the "{header[serving]}": add "per 100 g" to its heading if it is not')
            if (first := usable.setdefault((column.nutrient, column.factor()), column)) is not column:
                raise ValueError(f'repeats "{first.heading}"')
        except ValueError as error:
            faults.append(sheet.fault(header, f'column "{column.heading}" is left out, as it {error}'))
    return sorted(usable.values(), key=lambda column: column.factor() == 1), faults


def _food(sheet: Sheet, layout: _Layout, row: Row) -> Food:
    name = row[layout.name]
    if not name:
        raise ValueError("the food has no name")
    if key(name) in USAGE.sums:
        raise ValueError(f'"{name}" is no food')
    if not any(row[column.index] for column in layout.columns):
        raise ValueError(f"{name} has no figures")
    nutrients = {}
    for column in layout.columns:
        try:
            if (amount := _amount(sheet, column, row[column.index])) is not None:
                nutrients[column.nutrient] = amount
        except ValueError as error:
            raise ValueError(f"{name}, {column.heading}: {error}") from error
    return Food(
        table=layout.table, code="" if layout.code is None else row[layout.code], name=name, nutrients=nutrients
    )


def _amount(sheet: Sheet, column: Column, cell: str) -> float | None:
    figure = _FIGURE.fullmatch(cell) if len(cell) <= _LONGEST_FIGURE else None
    if figure is None:
        raise ValueError(f'"{cell[:_LONGEST_FIGURE]}..." is not a number')
    if figure["number"].lower() in USAGE.unknown and not figure["unit"]:
        return None
    if figure["number"].lower() in USAGE.trace:
        return 0.0
    amount = sheet.number(figure["number"]) * column.factor(figure["unit"] or "")
    if not 0 <= amount <= MOST[MEASURES[column.nutrient].unit]:
        raise ValueError(f"100 g of a food cannot hold {cell}")
    return round(amount, 6)
