"""An operator's price list: a food, a price, and the amount that it buys."""

import re
from collections.abc import Iterable
from functools import partial
from math import isclose

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.lines.reading import read_line
from engine.food.vocabulary import vocabulary
from engine.importers.faults import Fault, Refused
from engine.importers.numbers import NUMERAL
from engine.importers.tables.asides import names_a_sum
from engine.importers.tables.headings import LONGEST_HEADING, column_named, gist, spaced
from engine.importers.tables.rows import Row
from engine.importers.tables.sheets import Sheet, read_tables
from engine.money import currency, money
from engine.shopping.goods import good


class Headings(Record):
    food: tuple[str, ...]
    price: tuple[str, ...]
    amount: tuple[str, ...]
    unit: tuple[str, ...]
    each: frozenset[str]


MOST_TIMES_USUAL = 40  # beyond which grams were taken for pieces, or pence for pounds
HEADINGS = read(DATA / "importing/prices.yml", Headings)
_AMOUNT = re.compile(rf"(?:per |/ ?)?(?:(?P<packs>\d{{1,4}}) ?[x×] ?)?(?P<number>{NUMERAL}(?![\d/]| \d/))?(?P<rest>.*)")
_HEADING = re.compile(r"(?P<name>.*?)(?:(?: per |/)(?P<per>[^()]+))?(?: ?\((?P<aside>.*)\))?")
_SIGNS = re.compile(r"[A-Z]{0,2}[$£€¥₹₩]|(?<![A-Z])[A-Z]{3}(?![A-Z])")


def read_prices(name: str, content: bytes) -> tuple[dict[str, float], list[Fault]]:
    """The price of a kilogram of each food, by its name in the vocabulary."""
    sheets = read_tables(name, content, _is_header)
    if not any(sheet.rows for sheet in sheets):
        raise Refused('it is no CSV or xlsx table of prices, with rows under a header such as "food, price, amount"')
    prices: dict[str, float] = {}
    records = [record for sheet in sheets for record in sheet.records(partial(_add, prices, sheet))]
    return prices, [record for record in records if record]


def _is_header(row: Row) -> bool:
    return None not in (_column(row, HEADINGS.food), _column(row, HEADINGS.price))


def _column(header: Row, names: Iterable[str]) -> int | None:
    return column_named(header, names, lambda heading: gist(_heading_parts(heading)["name"]))


def _heading_parts(heading: str) -> dict[str, str]:
    return _parts(_HEADING, spaced(heading[:LONGEST_HEADING]).lower())


def _parts(pattern: re.Pattern[str], text: str) -> dict[str, str]:
    """For patterns that match any line."""
    found = pattern.fullmatch(text)
    return {name: part.strip() for name, part in found.groupdict("").items()} if found else {}


def _add(prices: dict[str, float], sheet: Sheet, row: Row) -> None:
    def cell(names: Iterable[str], of: Row = row) -> str:
        return "" if (column := _column(sheet.header, names)) is None else of[column]

    def heading(names: Iterable[str]) -> dict[str, str]:
        return _heading_parts(cell(names, sheet.header))

    if not (cell(HEADINGS.price) or cell(HEADINGS.amount)) or names_a_sum(cell(HEADINGS.food)):
        return  # the heading of an aisle, or its total
    if not (price := sheet.number(_SIGNS.sub("", cell(HEADINGS.price)).strip())) > 0:
        raise ValueError("a price must be above 0")
    for sign in _SIGNS.findall(f"{cell(HEADINGS.price, sheet.header).partition('(')[2]} {cell(HEADINGS.price)}"):
        if sign != currency().code and sign not in currency().sign:
            raise ValueError(f"the price is in {sign}, and LADLE_CURRENCY is {currency().code}")
    unit = cell(HEADINGS.unit) or heading(HEADINGS.amount)["aside"]
    amount = f"{cell(HEADINGS.amount)} {unit}".strip() or heading(HEADINGS.price)["per"]
    food, grams = _weighed(sheet, cell(HEADINGS.food), amount)
    usual = (vocabulary()[food].price or 0) * currency().rate
    if usual and not 1 / MOST_TIMES_USUAL < 1000 * price / grams / usual < MOST_TIMES_USUAL:
        raise ValueError(
            f"that is {money(1000 * price / grams)} a kg, and about {money(usual)} is usual: check the unit"
        )
    if not isclose(prices.setdefault(food, 1000 * price / grams), 1000 * price / grams):
        raise ValueError(f"an earlier row gives another price for {food}")


def _weighed(sheet: Sheet, name: str, amount: str) -> tuple[str, float]:
    """The food, and the grams of it that a recipe would count."""
    if not amount:
        raise ValueError('it does not say how much the price buys: give an amount such as "1 kg", "6" or "each"')
    parts = _parts(_AMOUNT, amount.lower())
    times = int(parts["packs"] or 1) * (sheet.number(parts["number"]) if parts["number"] else 1)
    unit = "" if parts["rest"] in HEADINGS.each else parts["rest"]
    line = read_line(f"{unit} {name}" if unit[:1].isdigit() else f"{times:g} {unit} {name}", vocabulary())
    if not line.food or line.others:
        raise ValueError(f'"{amount} {name}" is not an amount of one food that Ladle knows')
    if not line.grams or not times:
        raise ValueError(f'Ladle cannot weigh "{amount}" of {line.food}: give it in g or kg')
    return line.food, line.grams * (good(line.food).sale.drained if line.by_weight else 1)
