"""Tables of foods: CoFID as published, and plain ones with a name and nutrients in 100 g."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath

from engine.food.measures import MEASURES
from engine.food.names import key
from engine.food.tables import Food
from engine.importers.cleaning import one_line
from engine.importers.faults import Fault, Refused
from engine.importers.limits import MOST_ROWS
from engine.importers.numbers import figure_in, no_number
from engine.importers.ratings.files import holds_ratings
from engine.importers.tables.asides import is_blank, names_a_sum
from engine.importers.tables.headings import column_named
from engine.importers.tables.nutrients import CUES, PER_100_G, NutrientColumn, naming_words, nutrient_columns
from engine.importers.tables.rows import Row
from engine.importers.tables.sheets import Sheet, read_sheets

COFID = "CoFID"
# The most that 100 g can hold. CoFID counts starch and sugar as the glucose they yield, which weighs up to 11% more.
MOST = {"kcal": 950, "g": 111, "mg": 100_000, "µg": 1_000_000}

_COFID_CODES = {measure.cofid: nutrient for nutrient, measure in MEASURES.items() if measure.cofid}


def read_foods(name: str, content: bytes, *, most: int = MOST_ROWS) -> Iterator[Food | Fault]:
    """A food for each row of each sheet, or a fault where it cannot be read. `merged` brings the sheets together."""
    sheets = read_sheets(name, content, _is_header, most_rows=most)
    if not sheets and holds_ratings(name, content):
        raise Refused("it holds people's ratings, which only the operator can add, with `ladle import ratings FILE`")
    if any(column_named(sheet.header, CUES.of_people) is not None for sheet in sheets):
        raise Refused("it is a list of people, which the operator plans for with `ladle plan --people FILE`")
    if not sheets:
        raise Refused('it is no CSV or xlsx table of foods, with a header row such as "name, protein (g)"')
    return (each for sheet in sheets for each in _foods_in(sheet, one_line(PurePath(name).stem)))


@dataclass(frozen=True)
class _Layout:
    table: str
    name: int
    code: int | None
    columns: list[NutrientColumn]
    more_headers: int = 0  # rows under the first header that are no foods


def _is_header(row: Row) -> bool:
    return _column(row, CUES.names) is not None and bool(nutrient_columns(row))


def _column(header: Row, names: tuple[str, ...]) -> int | None:
    return column_named(header, names, naming_words)


def _foods_in(sheet: Sheet, stem: str) -> Iterator[Food | Fault]:
    name = _column(sheet.header, CUES.names) or 0
    if not (layout := _cofid_layout(sheet, name)):
        sheet = sheet.with_units().without_asides()
        columns, faults = _plain_columns(sheet)
        layout = _Layout(stem, name, _column(sheet.header, CUES.codes), columns)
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
        NutrientColumn(index, sheet.header[index], _COFID_CODES[code], key(MEASURES[_COFID_CODES[code]].unit))
        for index, code in enumerate(codes)
        if code in _COFID_CODES
    ]
    code = _column(sheet.header, CUES.codes) or 0
    return _Layout(COFID, name, code, columns, sum(not row[name] for row in sheet.rows[:2]))


def _plain_columns(sheet: Sheet) -> tuple[list[NutrientColumn], list[Fault]]:
    """The columns that can be used, with those that need no converting last, so that they prevail."""
    header = sheet.header
    serving = _column(header, CUES.servings)
    usable: dict[tuple[str, float], NutrientColumn] = {}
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
    if names_a_sum(name):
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


def _amount(sheet: Sheet, column: NutrientColumn, cell: str) -> float | None:
    """A bound such as "<0.1" counts as 0.1, since people hold these figures against upper limits."""
    if is_blank(mark := cell.strip("()[]* ")):
        return None
    if mark.lower() in CUES.trace:
        return 0.0
    if not (figure := figure_in(cell)) or figure.bound == ">":
        raise no_number(cell)
    amount = sheet.number(figure.number) * column.factor(figure.unit)
    if not 0 <= amount <= MOST[MEASURES[column.nutrient].unit]:
        raise ValueError(f"100 g of a food cannot hold {cell}")
    return round(amount, 6)
