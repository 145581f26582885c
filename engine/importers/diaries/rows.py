"""One row of a diary, as entries and measurements."""

from collections.abc import Iterator
from datetime import date
from functools import cache

from engine.diary.entries import Entry
from engine.diary.exercise import activity_of
from engine.diary.foods import item_of
from engine.food.measures import MEASURES
from engine.food.names import key
from engine.health.series import SERIES, SeriesName
from engine.importers.diaries.cells import Figures
from engine.importers.diaries.cues import CUES, mealtime
from engine.importers.diaries.estimates import lacks_energy, looked_up
from engine.importers.diaries.layouts import Layout
from engine.importers.diaries.parts import Measurement, Part
from engine.importers.numbers import figure_in
from engine.importers.tables.asides import names_a_sum
from engine.importers.tables.rows import Row
from engine.importers.tables.sheets import Sheet
from engine.plans.brief import Mealtime

LONGEST_NAME = 200
MACROS = ("fat_g", "carbohydrate_g", "protein_g")

_SERIES = {key(name): series for series in SERIES for name in CUES.headings[series]}


class Rows:
    """Reads the rows of one sheet into a part."""

    def __init__(self, sheet: Sheet, layout: Layout, part: Part) -> None:
        self._layout, self._part, self._figures = layout, part, Figures(sheet)
        self._meal, self._in_grams = cache(self._mealtime), cache(_in_grams)
        self._food_item, self._exercise_item, self._looked_up = cache(item_of), cache(activity_of), cache(looked_up)
        self._amounts = [
            (at, name, self._figures.nutrients_in(MEASURES[name].unit, factor)) for at, name, factor in layout.nutrients
        ]
        self._named_within = 1 + max(layout.columns.get(use, 0) for use in ("date", "meal", "food"))
        self._width = len(sheet.header.cells)
        self._has_exercise = bool(layout.columns.keys() & {"exercise", "spent"})
        self._has_measurements = bool(layout.units or "metric" in layout.columns)

    def is_sum(self, row: Row) -> bool:
        return any(map(names_a_sum, row.cells[: self._named_within]))

    def read(self, row: Row, day: date) -> None:
        """All of the row goes in, or ValueError says why none of it does."""
        measurements = [*self._measurements(row, day)] if self._has_measurements else []
        exercise = self._exercise(row, day) if self._has_exercise else []
        self._part.entries += [*exercise, *self._foods(row, day)]
        self._part.measurements += measurements

    def _foods(self, row: Row, day: date) -> list[Entry]:
        layout, name = self._layout, self._text(row, "food")
        is_exercise = layout.cell(row, "exercise") and not name
        if not layout.has_foods or is_exercise:
            return []
        nutrients = self._nutrients(row, kcal := self._energy_kcal(row))
        if kcal is None and not (name or nutrients):
            return []
        if kcal and kcal < 0:
            raise ValueError("a food cannot have less than no energy")
        meal, amount = self._text(row, "meal"), f"{self._text(row, 'amount')} {self._text(row, 'unit')}".strip()
        grams = self._grams(row, amount)
        entry = Entry(
            day,
            "food",
            name and self._food_item(name),
            name or meal,
            kcal,
            meal=self._meal(meal),
            amount=amount or (f"{grams:g} g" if grams else ""),
            grams=grams,
            nutrients=nutrients,
            place=self._text(row, "place") or None,
            source=self._part.source,
            said=name,
        )
        return [entry] if kcal is not None else self._estimated(entry)

    def _estimated(self, entry: Entry) -> list[Entry]:
        """An app's own blank stays one, so that the totals are those that the app shows."""
        found = [] if self._layout.app_name or not entry.item else self._looked_up(entry.amount, entry.name)
        entries = [entry._replace(**each) for each in found] or [entry]
        if len(entries) == 1 and entry.nutrients:
            entries = [entries[0]._replace(nutrients={**entries[0].nutrients, **entry.nutrients})]
        for each in entries:
            self._part.remark("unknown" if each.energy_kcal is None else "estimated", each.said or each.name)
        return entries

    def _exercise(self, row: Row, day: date) -> list[Entry]:
        layout, name = self._layout, self._text(row, "exercise")
        kcal = self._figures.energy_kcal(layout.cell(row, "spent"), "kcal")
        if name and "spent" not in layout.columns and not layout.cell(row, "food"):
            kcal = self._energy_kcal(row)
        if not (name or kcal):
            return []
        if not (is_total := CUES.adjustment in name.lower()):
            kcal = kcal and abs(kcal)  # Cronometer counts it against what is eaten
        elif kcal and kcal < 0:
            self._part.remark("negative", name)
            return []
        minutes = None if is_total else self._figures.minutes(layout.cell(row, "minutes"))
        item = "" if is_total else self._exercise_item(name)
        entry = Entry(day, "exercise", item, name, kcal, minutes=minutes, nutrients={}, source=self._part.source)
        self._part.remark("timed", *[item] * lacks_energy(entry))
        return [entry]

    def _measurements(self, row: Row, day: date) -> Iterator[Measurement]:
        layout = self._layout
        unit = "" if layout.has_foods else layout.cell(row, "unit")
        cells: dict[SeriesName, tuple[str, str]] = {
            series: (layout.cell(row, series), headed or unit * (len(layout.units) == 1))
            for series, headed in layout.units.items()
        }
        if metric := self._text(row, "metric"):
            if series := _SERIES.get(key(metric.partition("(")[0])):
                cells[series] = layout.cell(row, "amount"), unit
            else:
                self._part.remark("metrics", metric)
        for series, written in cells.items():
            if found := self._figures.measured(series, *written):
                yield Measurement(series, day, *found)

    def _energy_kcal(self, row: Row) -> float | None:
        column = self._layout.energy
        return self._figures.energy_kcal(row[column.index], column.unit) if column else None

    def _grams(self, row: Row, amount: str) -> float | None:
        cell = self._layout.cell(row, "grams") or self._in_grams(amount)
        return found[0] if (found := self._figures.split(cell)) and found[0] > 0 else None

    def _nutrients(self, row: Row, kcal: float | None) -> dict[str, float]:
        cells = row.cells + ("",) * (self._width - len(row.cells))
        found = {name: amount for at, name, read in self._amounts if (amount := read(cells[at])) is not None}
        if not self._layout.app.zero_is_unknown:
            return found
        has_macros = not kcal or any(map(found.get, MACROS))  # calories can be added by themselves
        return {name: amount for name, amount in found.items() if amount or (name in MACROS and has_macros)}

    def _mealtime(self, name: str) -> Mealtime | None:
        if not (meal := mealtime(name)) and name.lower() not in CUES.no_meal:
            self._part.remark("meals", name)
        return meal

    def _text(self, row: Row, use: str) -> str:
        """MyFitnessPal puts some names in quotes twice."""
        cell = self._layout.cell(row, use)[:LONGEST_NAME]
        return cell[1:-1] if cell[:1] == cell[-1:] == '"' else cell


def _in_grams(amount: str) -> str:
    """The number, if it is one of grams."""
    return figure.number if (figure := figure_in(amount)) and figure.unit.lower() == "g" and not figure.bound else ""
