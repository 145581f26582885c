"""What the headings of a diary mean, and which app wrote them."""

import re
from contextlib import suppress
from dataclasses import dataclass

from engine.food.names import key
from engine.health.series import SERIES, SeriesName
from engine.health.targets import ENERGY
from engine.importers.diaries.cues import CUES, App, unit_named
from engine.importers.limits import MOST_COLUMNS
from engine.importers.tables.headings import column_named, gist, spaced, whole
from engine.importers.tables.nutrients import PER_100_G, NutrientColumn, energy_column, nutrient_columns
from engine.importers.tables.rows import Row

_DATE_FORMAT = re.compile(r"\b[dmy]{1,4}\W[dmy]{1,4}\W[dmy]{1,4}\b", re.IGNORECASE)
_BARE = ("date", "meal", "food", "amount", "exercise", "spent", "eaten")  # whatever is in brackets after them


@dataclass(frozen=True)
class Layout:
    app_name: str  # empty for a plain table
    app: App
    columns: dict[str, int]  # by the keys of `headings` in the data
    units: dict[SeriesName, str]  # as the headings give them
    energy: NutrientColumn | None
    nutrients: list[tuple[int, str, float]]  # a column, its nutrient, and what brings it to Ladle's unit

    def cell(self, row: Row, use: str) -> str:
        at = self.columns.get(use, MOST_COLUMNS)
        return row.cells[at] if at < len(row.cells) else ""

    @property
    def has_foods(self) -> bool:
        return "food" in self.columns or (self.energy is not None and "exercise" not in self.columns)

    @property
    def used(self) -> set[int]:
        return {*self.columns.values(), *(each[0] for each in self.nutrients), *(e.index for e in [self.energy] if e)}


def is_header(row: Row) -> bool:
    """Figures for 100 g are a table of foods, though it may say when each was added."""
    if _column(row, "date") is None or any(map(PER_100_G.search, row.cells)):
        return False
    found = layout_of(row, "")
    return found.has_foods or bool(
        found.columns.keys() & {"exercise", *SERIES} or {"metric", "amount"} <= {*found.columns}
    )


def layout_of(header: Row, file_name: str) -> Layout:
    name = next((name for name, app in CUES.apps.items() if _is_from(app, header, file_name)), "")
    app = CUES.apps.get(name, App())
    columns = {use: at for use in CUES.headings.keys() - SERIES.keys() if (at := _column(header, use)) is not None}
    found = [each for each in nutrient_columns(header) if each.index != columns.get("spent")]
    energy = _energy(header, found, columns.get("eaten"))
    if (label := columns.pop("label", None)) is not None:
        is_food = not columns.keys() & {"food", "exercise"} and (energy or "meal" in columns)
        columns |= {"food": label} if is_food else {}
    if columns.get("amount", -1) == columns.get("grams"):
        del columns["amount"]
    measured = {series: each for series in SERIES if (each := _measured(header, series, lifts="exercise" in columns))}
    columns |= {series: at for series, (at, _) in measured.items()}
    units = {series: unit for series, (_, unit) in measured.items()}
    return Layout(name, app, columns, units, energy, _nutrients(header, found, app))


def heading_among(header: Row, names: tuple[str, ...]) -> list[str]:
    return [cell for cell in header.cells if key(cell) in map(key, names)]


def _is_from(app: App, header: Row, file_name: str) -> bool:
    has_signs = any(len(heading_among(header, signs)) == len(signs) for signs in app.signs)
    return has_signs or bool(app.file and key(app.file) in key(file_name))


def _column(header: Row, use: str) -> int | None:
    return column_named(header, CUES.headings[use], _bare if use in _BARE else whole)


def _bare(heading: str) -> str:
    return gist(_DATE_FORMAT.sub("", heading))


def _measured(header: Row, series: SeriesName, *, lifts: bool) -> tuple[int, str] | None:
    """A column and its unit. Beside an exercise, a plain "weight" may be what was lifted."""
    found: dict[str, tuple[int, str]] = {}
    for at, cell in enumerate(header.cells):
        words = key(spaced(cell)).split()
        unit = unit_named(series, words[-1]) if words and words[-2:] != ["weigh", "in"] else None
        found.setdefault(" ".join(words[:-1]).removesuffix(" in") if unit else " ".join(words), (at, unit or ""))
    names = [key(name) for name in CUES.headings[series] if not (lifts and name == "weight" and _has_sets(header))]
    return next(
        (found[name] for name in (*names, *[""] * (not lifts)) if name in found and (name or found[name][1])), None
    )


def _has_sets(header: Row) -> bool:
    return any({"set", "rep"} & {*key(cell).split()} for cell in header.cells)


def _energy(header: Row, found: list[NutrientColumn], eaten: int | None) -> NutrientColumn | None:
    """Kilocalories, if it has both."""
    columns = [each for each in found if each.nutrient == ENERGY]
    if eaten is not None:
        columns.append(energy_column(eaten, header[eaten]))
    return min(columns, key=lambda each: (not each.unit, each.unit in ("kj", "kilojoule")), default=None)


def _nutrients(header: Row, found: list[NutrientColumn], app: App) -> list[tuple[int, str, float]]:
    """One whose unit is missing is not among them."""
    own = {key(heading): meaning for heading, meaning in app.nutrients.items()}
    columns = {own[key(cell)][0]: (at, *own[key(cell)]) for at, cell in enumerate(header.cells) if key(cell) in own}
    for each in (each for each in found if each.nutrient != ENERGY):
        with suppress(ValueError):
            columns.setdefault(each.nutrient, (each.index, each.nutrient, each.factor()))
    return [*columns.values()]
