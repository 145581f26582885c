"""The figure in a cell, which may bring its own unit. Each reader raises ValueError with the cause."""

import re
from functools import cache, partial

from engine.food.names import key
from engine.health.series import SERIES, SeriesName
from engine.importers.diaries.cues import CUES, unit_named
from engine.importers.numbers import LONGEST_FIGURE, figure_in, no_number
from engine.importers.tables import nutrients
from engine.importers.tables.asides import is_blank
from engine.importers.tables.nutrients import GRAMS_IN, KCAL_IN
from engine.importers.tables.sheets import Sheet

MOST_KCAL = 20_000  # of one row, which may be a whole day's
MINUTES_IN_A_DAY = 1440
POUNDS_IN_A_STONE = 14

_UNIT = re.compile(r'[^\W\d_]*|"')
_PLAIN = re.compile(r"\d{1,9}(?:\.\d\d?)?")
_STONES = re.compile(r"(\d\d?) ?st(?:ones?)?,? ?(\d\d?(?:[.,]\d\d?)?) ?(?:lbs?|pounds?)?")
_CLOCK = re.compile(r"(\d\d?):([0-5]\d):([0-5]\d)")


class Figures:
    """Those of one sheet, where most cells repeat."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.split, self.energy_kcal = cache(self._split), cache(self._energy_kcal)
        self.nutrients_in = cache(lambda unit, factor: cache(partial(self._nutrient, unit, factor)))

    def _split(self, cell: str) -> tuple[float, str] | None:
        """The number and its unit, or None for a cell that says nothing."""
        if is_blank(cell):
            return None
        if not (figure := figure_in(cell.lower())) or figure.bound or not _UNIT.fullmatch(figure.unit):
            raise no_number(cell)
        return self._sheet.number(figure.number, trusting_commas=True), figure.unit.replace('"', "in")

    def _energy_kcal(self, cell: str, unit: str) -> float | None:
        if not (found := self.split(cell)):
            return None
        if not (size := KCAL_IN.get(key(found[1]) if found[1] else unit)):
            raise ValueError(f'"{cell}" may be kcal or kJ: head the column "energy (kcal)" or "energy (kJ)"')
        if abs(kcal := found[0] * size) > MOST_KCAL:
            raise ValueError(f'"{cell}" is more than {MOST_KCAL:,} kcal')
        return round(kcal, 2)

    def _nutrient(self, unit: str, factor: float, cell: str) -> float | None:
        if factor == 1 and _PLAIN.fullmatch(cell):  # as nearly all are, and years of rows have 100,000 different ones
            return float(cell)
        if not (found := (0.0, "") if cell.lower() in nutrients.CUES.trace else self.split(cell)):
            return None
        if found[1] and key(found[1]) not in GRAMS_IN:
            raise ValueError(f'"{cell}" is not in g, mg or µg')
        size = GRAMS_IN[key(found[1])] / GRAMS_IN[key(unit)] if found[1] else factor
        return round(found[0] * size, 4) if found[0] >= 0 else None

    def minutes(self, cell: str) -> float | None:
        if clock := _CLOCK.fullmatch(cell):
            return int(clock[1]) * 60 + int(clock[2]) + int(clock[3]) / 60
        if not (found := self.split(cell)):
            return None
        minutes = found[0] * CUES.minutes.get((found[1] or "min").removesuffix("s"), -1)
        if not 0 <= minutes <= MINUTES_IN_A_DAY:
            raise ValueError(f'"{cell}" is not a number of minutes in a day')
        return minutes or None

    def measured(self, series: SeriesName, cell: str, unit: str) -> tuple[float, str] | None:
        """A zero is how a spreadsheet fills a day without one."""
        if series == "weight" and (stones := _STONES.fullmatch(cell.lower())):
            return int(stones[1]) + self._sheet.number(stones[2]) / POUNDS_IN_A_STONE, "stone"
        if not (found := self.split(cell)) or not found[0]:
            return None
        if (said := found[1] or unit) and not unit_named(series, said):
            units = " or ".join(SERIES[series].sizes)
            raise ValueError(f'"{said[:LONGEST_FIGURE]}" is not a unit of {series}: use {units}')
        if found[0] < 0:
            raise ValueError(f'"{cell}" cannot be a {series}')
        return found[0], unit_named(series, said) or ""
