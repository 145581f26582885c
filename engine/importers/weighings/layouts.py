"""Which columns of a sheet are read, and how. Whatever could be read in two ways refuses the file."""

from dataclasses import dataclass, replace

from engine.importers.faults import Refused
from engine.importers.tables.sheets import Sheet
from engine.importers.weighings import amounts
from engine.importers.weighings.amounts import Gauge
from engine.importers.weighings.columns import Column, columns_of
from engine.leftovers.estimates import UNTOUCHED


@dataclass(frozen=True)
class Layout:
    photo: Column
    before: Column | None
    dish: Column
    box: list[Column]  # none, one with four numbers in a cell, or four
    left: Gauge
    visuals: list[tuple[Column, Gauge]]
    unread: list[str]  # headings


def layout_of(sheet: Sheet) -> Layout:
    columns = [_settled(sheet, each) for each in columns_of(sheet.header)]
    photo, dish = _sole(columns, "photo"), _sole(columns, "dish") or _sole(columns, "name")
    if not photo or not dish:
        raise Refused('it has no column of photos: head one "photo"')
    box = [each for role in "xywh" if (each := _sole(columns, role))]
    if 0 < len(box) < 4:
        raise Refused('a box needs all of "x", "y", "w" and "h", or one column "box" with the four numbers')
    box = box or [each for each in [_sole(columns, "box")] if each]
    left, weighed = _gauge(sheet, columns)
    visuals = [(each, _visual(sheet, each, weighed)) for each in columns if each.role == "visual"]
    before = _sole(columns, "before photo")
    used = {photo, dish, before, *box, *weighed, *dict(visuals)}
    return Layout(photo, before, dish, box, left, visuals, [each.heading for each in columns if each not in used])


def _settled(sheet: Sheet, column: Column) -> Column:
    if column.role not in ("before", "after"):
        return column
    weight, photo = ("served", "before photo") if column.role == "before" else ("left", "photo")
    return replace(column, role=weight if amounts.holds_amounts(sheet, column) else photo)


def _sole(columns: list[Column], role: str) -> Column | None:
    found = [each for each in columns if each.role == role]
    if len(found) > 1:
        raise Refused(f'it has both "{found[0].heading}" and "{found[1].heading}" as headings: rename one of them')
    return found[0] if found else None


def _gauge(sheet: Sheet, columns: list[Column]) -> tuple[Gauge, list[Column]]:
    """Weights come before a score, which is rounded. With the gauge go the columns that it reads."""
    rests = [each for each in columns if each.role in ("left", "eaten")]
    served = _sole(columns, "served")
    weights = [each for each in rests if amounts.is_weighed(sheet, each)]
    bare = [each for each in rests if each not in weights and not amounts.is_scaled(sheet, each)]
    if served and not weights:
        weights = [each for each in bare if amounts.largest(sheet, each) > UNTOUCHED]
        if bare and not weights:
            name = bare[0].heading
            raise Refused(
                f'beside "{served.heading}", "{name}" may be a weight: head it "{name} (0-10)" or "{name} (g)"'
            )
    if served and (rest := _sole(weights, "left") or _sole(weights, "eaten")):
        if unclear := _sole(columns, "unclear"):
            raise Refused(f'"{unclear.heading}" may be the food or what it is in: head it "tare", or take it out')
        tare = _sole(columns, "tare")
        return amounts.by_weight(sheet, served, rest, tare), [each for each in (served, rest, tare) if each]
    scores = [each for each in rests if each not in weights]
    if score := _sole(scores, "left") or _sole(scores, "eaten"):
        return amounts.by_scale(sheet, score), [score]
    raise Refused(
        'it does not say what is left: add a column "left (0-10)" or "left (%)", or "served (g)" and "left (g)"'
    )


def _visual(sheet: Sheet, column: Column, weighed: list[Column]) -> Gauge:
    name = column.heading
    if amounts.is_weighed(sheet, column):
        raise Refused(f'"{name}" is a weight: give visual estimates from 0 to 10, or as percentages')
    if any(each.role == "eaten" for each in weighed) and not column.ideas & {"left", "eaten"}:
        raise Refused(f'"{name}" may be what was eaten or what was left: head it "{name} eaten" or "{name} left"')
    return amounts.by_scale(sheet, column)
