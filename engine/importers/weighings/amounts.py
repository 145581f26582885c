"""From grams, percentages or tenths to the scale of the paper's Table 3, on which 10 is untouched."""

import re
from collections.abc import Callable
from contextlib import suppress

from engine.food.names import key
from engine.importers.faults import Refused
from engine.importers.numbers import Figure, figure_in, no_number
from engine.importers.tables.asides import is_blank
from engine.importers.tables.rows import Row
from engine.importers.tables.sheets import Sheet
from engine.importers.weighings.columns import GRAMS_IN, UNTOUCHED_IN, Column
from engine.leftovers.estimates import UNTOUCHED

Gauge = Callable[[Row], float]  # raises ValueError with the cause

SLACK = 0.05  # of a serving, by which scales may pass its weight or fall short of the tare


def holds_amounts(sheet: Sheet, column: Column) -> bool:
    cells = [cell for row in sheet.rows if not is_blank(cell := row[column.index])]
    found = [each for each in map(figure_in, cells) if each and _is_unit(_unit(each))]
    return 2 * len(found) > len(cells)


def is_weighed(sheet: Sheet, column: Column) -> bool:
    """By its heading or its cells' units."""
    named = column.grams or any(key(unit) in GRAMS_IN for unit in _units(sheet, column))
    return not column.untouched and bool(named or "weight" in column.ideas)


def is_scaled(sheet: Sheet, column: Column) -> bool:
    return bool(column.untouched) or any(unit[:1] in ("%", "1") for unit in _units(sheet, column))


def largest(sheet: Sheet, column: Column) -> float:
    """Of the bare numbers."""
    numbers = [0.0]
    for row in sheet.rows:
        with suppress(ValueError):
            numbers.append(sheet.number(row[column.index]))
    return max(numbers)


def by_weight(sheet: Sheet, served: Column, rest: Column, tare: Column | None) -> Gauge:
    """`rest` is what was left or what was eaten. The tare is in what was served and left alike."""
    usual = served.grams or rest.grams or 1

    def grams(row: Row, column: Column) -> float:
        number, unit = _amount(sheet, row, column)
        if unit and key(unit) not in GRAMS_IN:
            raise ValueError(f'"{row[column.index]}" under "{column.heading}" is not a weight')
        return number * (GRAMS_IN[key(unit)] if unit else column.grams or usual)

    def gauge(row: Row) -> float:
        vessel = grams(row, tare) if tare and not is_blank(row[tare.index]) else 0
        if (whole := grams(row, served) - vessel) <= 0:
            raise ValueError("what was served weighs nothing, or no more than the tare")
        share = 1 - grams(row, rest) / whole if rest.role == "eaten" else (grams(row, rest) - vessel) / whole
        if not -SLACK <= share <= 1 + SLACK:
            raise ValueError(f"that leaves {share:.0%} of what was served: check the weights and the tare")
        return UNTOUCHED * min(max(share, 0), 1)

    return gauge


def by_scale(sheet: Sheet, column: Column) -> Gauge:
    usual = _top_of(sheet, column)

    def gauge(row: Row) -> float:
        number, unit = _amount(sheet, row, column)
        top = float(unit) if unit.isdecimal() else UNTOUCHED_IN.get(key(unit) or unit) if unit else usual
        if not top or not 0 <= number <= top:
            raise ValueError(f'"{row[column.index]}" under "{column.heading}" is not from 0 to {top or usual:g}')
        return UNTOUCHED * (1 - number / top if "eaten" in column.ideas else number / top)

    return gauge


def _top_of(sheet: Sheet, column: Column) -> float:
    most, name = largest(sheet, column), column.heading
    if column.untouched:
        return 1 if column.untouched == 100 and 0 < most <= 1 else column.untouched  # a workbook keeps 35% as 0.35
    if most > UNTOUCHED:
        raise Refused(
            f'"{name}" goes up to {most:g}, and its scale is 0 to 10: mend that cell, or head it "{name} (%)", '
            f'or head it "{name} (g)" beside a column "served (g)"'
        )
    if 0 < most <= 1:
        raise Refused(f'"{name}" never passes 1: head it "{name} (0-1)" if 1 is untouched, or else "{name} (0-10)"')
    return 100 if "%" in _units(sheet, column) else UNTOUCHED


def _amount(sheet: Sheet, row: Row, column: Column) -> tuple[float, str]:
    """The number, and its unit or what it is out of."""
    if is_blank(cell := row[column.index]):
        raise ValueError(f'it has nothing under "{column.heading}"')
    if not (figure := figure_in(cell)) or figure.bound:
        raise no_number(cell)
    return sheet.number(figure.number), _unit(figure)


def _units(sheet: Sheet, column: Column) -> set[str]:
    return {_unit(figure) for row in sheet.rows if (figure := figure_in(row[column.index]))}


def _unit(figure: Figure) -> str:
    return whole[1] if (whole := re.fullmatch("/ ?(100?)", figure.unit)) else figure.unit


def _is_unit(unit: str) -> bool:
    return unit in ("", "%", "10", "100") or key(unit) in GRAMS_IN
