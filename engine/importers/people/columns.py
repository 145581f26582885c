"""What each column of a list of people holds."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from engine.food.measures import Direction
from engine.food.names import key
from engine.importers.labs.entries import named
from engine.importers.labs.layouts import label_and_unit
from engine.importers.people.cues import CUES, Use, is_blank
from engine.importers.people.listings import is_known
from engine.importers.tables.headings import LONGEST_HEADING, spaced, without_asides
from engine.importers.tables.nutrients import NutrientColumn, nutrient_columns
from engine.importers.tables.rows import Row
from engine.importers.tables.sheets import Sheet

IDENTITIES: tuple[Use, ...] = ("name", "id", "bed")
LINE_BREAK = "; "  # within a cell

_USES = {phrase: use for use, phrases in CUES.columns.items() for phrase in phrases}
_UNITS = {key(unit) for units in CUES.units.values() for unit in units} | {"kcal", "kj", "mmhg"}


@dataclass(frozen=True)
class LimitColumn:
    nutrient: NutrientColumn
    direction: Direction
    per_kg: bool
    prescribed: bool


@dataclass(frozen=True)
class LabColumn:
    test: str
    label: str
    unit: str


class Ticks:
    """Its heading is the fact, and each cell says yes or no."""


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    holds: Use | LimitColumn | LabColumn | Ticks | None  # None if that is not known

    @property
    def title(self) -> str:
        return self.heading or f"column {self.index + 1}"


def is_header(row: Row) -> bool:
    """One that says who, and one thing more, which a title above it does not."""
    uses = [_use(cell) for cell in row.cells]
    return any(use in IDENTITIES for use in uses) and (
        sum(bool(use or _other(cell)) for use, cell in zip(uses, row.cells, strict=True) if use != "unread") > 1
    )


def with_units(sheet: Sheet) -> Sheet:
    """A first row with a name in it is someone's, though they be called Lb."""
    first = sheet.rows[0].cells if sheet.rows else ()
    identities = (cell for name, cell in zip(sheet.header.cells, first, strict=False) if _use(name) in IDENTITIES)
    return sheet.with_units() if all(map(is_blank, identities)) else sheet


def columns_of(header: Row, ignored: Collection[str] = ()) -> list[Column]:
    columns = [Column(index, cell, _use(cell) or _other(cell)) for index, cell in enumerate(header.cells)]
    unread = {*map(key, ignored)}
    return [Column(each.index, each.heading, "unread") if key(each.title) in unread else each for each in columns]


def _use(heading: str) -> Use | None:
    if heading.strip(". ") == "#":
        return "unread"
    for text in (heading, without_asides(heading)) if len(heading) <= LONGEST_HEADING else ():
        words = [word for word in key(spaced(text)).split() if not word.isdigit()]
        bare = [word for word in words if word not in CUES.heading_fillers]
        for kept in (words, bare, [word for word in bare if word not in _UNITS]):
            if (use := _USES.get(" ".join(kept))) and not (use == "kcal" and _limit(heading)):
                return use
    return None


def _other(heading: str) -> LimitColumn | LabColumn | Ticks | None:
    if len(heading) > LONGEST_HEADING:
        return None
    heading = heading.replace(LINE_BREAK, " ")  # where it was wrapped
    if limit := _limit(heading):
        return limit
    label, unit = label_and_unit(heading)
    test = named(label.replace("_", " "), unit=unit)
    if is_known(without_choices(heading)) and not unit:
        return Ticks()
    return LabColumn(test.key, label, unit) if test else None


def without_choices(heading: str) -> str:
    return re.sub(r"(?i)\(?\by(es)?/no?\b\)?|\?", " ", heading).strip()


def _limit(heading: str) -> LimitColumn | None:
    words = key(spaced(heading)).split()
    sides: dict[Direction, frozenset[str]] = {"less": CUES.at_most, "more": CUES.at_least}
    directions = [direction for direction, cues in sides.items() if cues.intersection(words)]
    rest = " ".join(word for word in words if word not in CUES.at_most | CUES.at_least | CUES.limit_fillers)
    nutrients = nutrient_columns(Row(0, (rest,)))
    if len(directions) != 1 or not nutrients:
        return None
    return LimitColumn(nutrients[0], directions[0], per_kg="kg" in words, prescribed=key("prescribed") in words)
