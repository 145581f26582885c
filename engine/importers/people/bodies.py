"""Ages, heights and weights, in whichever units they are kept."""

import re
from collections.abc import Callable, Sequence
from datetime import date

from engine.food.names import key
from engine.health.chart import DAYS_IN_A_YEAR
from engine.health.filing import PLAUSIBLE
from engine.importers.dates import Readings, days_among, readings_of
from engine.importers.people.cues import CUES, Measured
from engine.labs.bands import ADULT_YEARS

AGREEMENT = 0.05  # between one figure in two units
TALLEST_M, SHORTEST_CM = 2.5, 100  # a bare height between these could be in inches
OLDEST_YEARS = 120

Number = Callable[[str], float]

_FIELDS: dict[Measured, str] = {"height": "height_cm", "weight": "weight_kg", "age": "age_years"}
_SIZES = {what: {key(unit): size for unit, size in units.items()} for what, units in CUES.units.items()}
_AMOUNT = r"(\d[\d.,]*(?:[eE][-+]\d\d?)?)\s*([^\W\d]*)[\s.]*"
_MARKS = str.maketrans(dict.fromkeys("'’′", " ft ") | dict.fromkeys('"”″', " in "))
# The unit that follows a larger one, as in 5 ft 7 and 11 st 4, and how many of it make the larger.
_PARTS = {"ft": ("in", 12), "st": ("lb", 14), "m": ("cm", 100), "y": ("mo", 12)}


def unit_in(text: str, what: Measured) -> str:
    """The "in" of "height in cm" is no unit, and "ft in" begins with feet."""
    units = [word for word in key(re.sub(r"(?<=[a-z])(?=[A-Z])|\d", " ", text)).split() if word in _SIZES[what]]
    return next((unit for unit in units if unit != "in"), units[0] if units else "")


def measure(what: Measured, cells: Sequence[tuple[str, str]], number: Number, usual: str = "") -> float:
    """Of cells with their headings: one, or feet and inches apart, or the same in two units."""
    amounts = [each for heading, cell in cells for each in _amounts(what, cell, unit_in(heading, what), number, usual)]
    (value, size), *rest = amounts
    part, most = _part(what, size)
    total = value * size
    if rest and rest[0][1] == part and rest[0][0] < most and value.is_integer():
        total += rest.pop(0)[0] * part
    written = " and ".join(f'"{cell}"' for _, cell in cells)
    if any(abs(other * its_size - total) > AGREEMENT * total for other, its_size in rest):
        raise ValueError(f"{written} is more than one {what}")
    if PLAUSIBLE[_FIELDS[what]].place(total) != "normal":
        raise ValueError(f"{written} is not a possible {what}")
    return round(total, 2)


def is_imperial(heading: str, height: str) -> bool:
    unit = unit_in(height.translate(_MARKS), "height") or unit_in(heading, "height")
    return _SIZES["height"].get(unit) in (_SIZES["height"]["ft"], _SIZES["height"]["in"])


def birthdays(cell: str, today: date) -> Readings:
    """A year of two digits is within the last hundred."""
    if re.fullmatch(r"(19|20)\d\d", cell):
        cell = f"{cell}-07-01"
    return readings_of(cell, today.year - 99) or readings_of(cell, today.year - OLDEST_YEARS)


def birthday(cell: str, orders: set[str], today: date) -> date:
    """For an adult, it changes nothing which figure is the month."""
    readings = birthdays(cell, today)
    days = days_among(readings, orders)
    if not days or days[-1] > today:
        raise ValueError(f'"{cell}" is not a date of birth')
    if len(days) > 1 and (days[0].year != days[-1].year or (today - days[-1]).days < ADULT_YEARS * DAYS_IN_A_YEAR):
        raise ValueError(f'"{cell}" could be {days[0]} or {days[-1]}: write it in that form')
    return days[0]


def _part(what: Measured, size: float) -> tuple[float | None, int]:
    sizes = _SIZES[what]
    found = ((sizes[part], most) for unit, (part, most) in _PARTS.items() if part in sizes and sizes[unit] == size)
    return next(found, (None, 0))


def _amounts(what: Measured, cell: str, unit: str, number: Number, usual: str) -> list[tuple[float, float]]:
    """Each figure, with the size of its unit."""
    text, sizes = cell.replace("''", '"').translate(_MARKS).strip(), _SIZES[what]
    if not re.fullmatch(rf"{_AMOUNT}(?:(?<![\d.,]){_AMOUNT})?", text):
        raise ValueError(f'"{cell}" is not understood')
    amounts: list[tuple[float, float]] = []
    for figure, said in re.findall(_AMOUNT, text):
        value = number(figure)
        if said:
            size = sizes.get(key(said))
        elif amounts:
            size = _part(what, amounts[0][1])[0]
        else:
            size = sizes.get(unit or usual or _bare(what, value))
        if size is None:
            example = {"height": '"Height (cm)" or "Height (in)"', "weight": '"Weight (kg)" or "Weight (lb)"'}.get(what)
            raise ValueError(f'"{cell}" has no unit that Ladle knows' + f": head the column {example}" * bool(example))
        amounts.append((value, size))
    return amounts


def _bare(what: Measured, value: float) -> str:
    if what == "height":
        return "m" if value <= TALLEST_M else "cm" if value >= SHORTEST_CM else ""
    return "y" if what == "age" else ""
