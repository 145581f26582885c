"""The weighed photos that a table lists."""

import re
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from engine.food.names import key
from engine.importers import limits
from engine.importers.faults import Fault, Refused
from engine.importers.tables.asides import is_blank, names_a_sum
from engine.importers.tables.rows import Row
from engine.importers.tables.sheets import Sheet, read_tables
from engine.importers.weighings.columns import is_header
from engine.importers.weighings.layouts import Layout, layout_of
from engine.importers.weighings.paths import PhotoFinder
from engine.leftovers.estimates import Box

MOST_ROWS = 20_000
MOST_DISHES = 500
LONGEST_NAME = 100


@dataclass(frozen=True)
class Weighing:
    dish: str  # as the table first spells it
    left: float  # 10 is untouched
    box: Box | None = None
    visuals: tuple[float, ...] = ()  # people's estimates by eye, on the same scale


@dataclass
class WeighedPhoto:
    path: Path
    name: str  # as the table gives it
    before: Path | None = None
    dishes: dict[str, Weighing] = field(default_factory=dict)

    @property
    def weighings(self) -> list[Weighing]:
        return [*self.dishes.values()]


@dataclass
class Weighings:
    photos: dict[Path, WeighedPhoto] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)  # one for each row that was skipped
    unread_headings: list[str] = field(default_factory=list)
    spellings: dict[str, str] = field(default_factory=dict)  # of the dishes, by their keys


def read_weighings(name: str, content: bytes, folder: Path) -> Weighings:
    """Photos are looked for from `folder`. A row that cannot be used is skipped."""
    whole = read_tables(name, content, is_header, most_rows=MOST_ROWS)
    sheets = [replace(sheet, rows=[row for row in sheet.rows if not _is_an_aside(row)]) for sheet in whole]
    if not any(sheet.rows for sheet in sheets):
        raise Refused('it is no CSV or xlsx table of weighings, with rows under a header such as "photo, dish, left"')
    found, finder = Weighings(), PhotoFinder(folder)
    for sheet in (each for each in sheets if each.rows):
        layout = layout_of(sheet)
        found.unread_headings += layout.unread
        found.faults += filter(None, sheet.records(partial(_add, found, finder, sheet, layout)))
    limits.check_count(len(found.spellings), MOST_DISHES, "different dishes")
    return found


def _is_an_aside(row: Row) -> bool:
    """A note, the heading of a day, or a total, whose figures must not be taken for the top of a scale."""
    return len(row.filled) == 1 or any(map(names_a_sum, row.filled[:2]))


def _add(found: Weighings, finder: PhotoFinder, sheet: Sheet, layout: Layout, row: Row) -> None:
    name = row[layout.dish.index]
    if not key(name):
        raise ValueError(f'it has no name under "{layout.dish.heading}"')
    if len(name) > LONGEST_NAME:
        raise ValueError(f"the name of its dish has more than {LONGEST_NAME} characters")
    path = finder.found(row[layout.photo.index])
    before = None if not layout.before or is_blank(cell := row[layout.before.index]) else finder.found(cell)
    visuals = tuple(gauge(row) for column, gauge in layout.visuals if not is_blank(row[column.index]))
    left, box = layout.left(row), _box(sheet, layout, row)
    photo = found.photos.setdefault(path, WeighedPhoto(path, row[layout.photo.index]))
    if before and photo.before not in (None, before):
        raise ValueError("an earlier row gives this photo another before photo")
    photo.before = before or photo.before
    name = found.spellings.setdefault(key(name), name)
    earlier = photo.dishes.setdefault(name, Weighing(name, left, box))
    if earlier.left != left:
        raise ValueError(f"an earlier row gives another amount of {name} in this photo")
    photo.dishes[name] = replace(earlier, visuals=earlier.visuals + visuals)  # some give each estimate a row


def _box(sheet: Sheet, layout: Layout, row: Row) -> Box | None:
    cells = [cell for column in layout.box if not is_blank(cell := row[column.index])]
    if len(layout.box) == 1:
        cells = [part for cell in cells for part in re.findall(r"[^\s,;()\[\]]+", cell)]
    numbers = [round(sheet.number(cell)) for cell in cells]
    if numbers and (len(numbers) != 4 or min(numbers[2:]) < 2):
        raise ValueError("a box is four numbers of pixels: x, y, width and height")
    return Box(*numbers) if numbers else None
