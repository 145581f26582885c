"""A column of dates, as people and programs write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from engine.importers.faults import Refused

EARLIEST_YEAR = 1980
UNIX_EPOCH, SPREADSHEET_EPOCH = date(1970, 1, 1), date(1899, 12, 30)
SECONDS_IN_A_DAY = 86_400

Readings = dict[str, date]  # by the order of day, month and year that gives each

_ORDERS = ("dmy", "mdy", "ymd")
_MONTHS = "january february march april may june july august september october november december"
MONTH_NUMBERS = {name[:end]: number for number, name in enumerate(_MONTHS.split(), 1) for end in (3, 4, None)}
_LONGEST = 60
_TIME = re.compile(r"(?:t|,? (?:at )?)\d\d?:\d\d.*")
_FILLER = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\bof\b")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)(?:[.,]0+)?")
_PART = re.compile(r"\d+|[^\W\d_]+")
_COUNT = re.compile(r"(?P<days>\d{5})(?:[.,]\d+)?|(?P<seconds>\d{9,10})(?:\d{3})?(?:[.,]\d+)?")
_STATED_ORDER = re.compile(r"\b(d)d?\W?(m)m?\W?(y)y+|\b(m)m?\W?(d)d?\W?(y)y+|\b(y)y+\W?(m)m?\W?(d)")


def read_dates(cells: Iterable[str], heading: str = "") -> dict[str, date]:
    """Each cell that is a date, in its own time zone. The column as a whole, or its heading, settles 03/04/2026."""
    days, readings = _column(cells)
    orders = orders_of(readings.values(), heading)
    settled = {day: _settled(day, found, orders) for day, found in readings.items()}
    return {cell: settled[day] for cell, day in days.items() if day in settled}


def dates_by_order(cells: Iterable[str], heading: str = "") -> dict[str, dict[str, date]]:
    """The column in each order that it leaves open. A cell that cannot be read in that order is read as it can be."""
    days, readings = _column(cells)
    orders = orders_of(readings.values(), heading) or set().union(*(e for e in readings.values() if len(e) == 1))
    return {
        order: {
            cell: found.get(order) or min(found.values()) for cell, day in days.items() if (found := readings.get(day))
        }
        for order in sorted(orders or _ORDERS)
    }


def _column(cells: Iterable[str]) -> tuple[dict[str, str], dict[str, Readings]]:
    """Each cell without its time of day, and the readings of those."""
    days = {cell: _TIME.sub("", cell.lower()) for cell in dict.fromkeys(cells) if len(cell) <= _LONGEST}
    return days, {day: found for day in dict.fromkeys(days.values()) if (found := _readings(day))}


def readings_of(cell: str, earliest_year: int = EARLIEST_YEAR) -> Readings:
    """Each day that one date can mean."""
    return _readings(_TIME.sub("", cell.lower()), earliest_year) if len(cell) <= _LONGEST else {}


def orders_of(readings: Iterable[Readings], heading: str = "") -> set[str]:
    """That which the heading states, or those that fit every date. Dates that contradict each other leave none."""
    if stated := _STATED_ORDER.search(heading.lower()):
        return {"".join(filter(None, stated.groups()))}
    return set(_ORDERS).intersection(*readings)


def days_among(readings: Readings, orders: set[str]) -> list[date]:
    """What a date can still mean in a column of those orders, the earliest first."""
    return sorted({readings[order] for order in orders & readings.keys() or readings})


def _settled(text: str, readings: Readings, orders: set[str]) -> date:
    first, *others = days_among(readings, orders)
    if others:
        raise Refused(
            f'the date "{text}" could be {first.day} {first:%B %Y} or {others[0].day} {others[0]:%B %Y}, and the other '
            f'dates do not settle it: write them like {first}, or head the column "date (dd/mm/yyyy)" or '
            '"date (mm/dd/yyyy)"'
        )
    return first


def _readings(text: str, earliest_year: int = EARLIEST_YEAR) -> Readings:
    """A spelling that leaves no doubt reads the same in every order, and so says nothing of the other cells."""
    if count := _COUNT.fullmatch(text):
        epoch = SPREADSHEET_EPOCH if count["days"] else UNIX_EPOCH
        day = epoch + timedelta(days=int(count["days"] or int(count["seconds"]) // SECONDS_IN_A_DAY))
        return dict.fromkeys(_ORDERS, day) if _is_plausible(day, earliest_year) else {}
    parts = compact.groups() if (compact := _COMPACT.fullmatch(text)) else _PART.findall(_FILLER.sub("", text))
    if len(parts) != 3:
        return {}
    named = not "".join(parts).isdigit()
    # A short year comes first only in an ISO date that was cut down: 26-04-03.
    orders = _ORDERS if len(parts[0]) == 4 or ("-" in text and not named) else _ORDERS[:2]
    found = {order: each for order in orders if (each := _date(earliest_year, **dict(zip(order, parts, strict=True))))}
    return dict.fromkeys(_ORDERS, *found.values()) if len(found) == 1 and (named or len(parts[0]) == 4) else found


def _date(earliest_year: int, *, d: str, m: str, y: str) -> date | None:
    with suppress(ValueError, OverflowError):
        year = int(y) if len(y) != 2 else earliest_year + (int(y) - earliest_year) % 100
        day = date(year, MONTH_NUMBERS.get(m) or int(m), int(d))
        return day if _is_plausible(day, earliest_year) else None
    return None


def _is_plausible(day: date, earliest_year: int) -> bool:
    """A slip that put a record far in the future would make it the latest for ever."""
    return earliest_year <= day.year <= date.today().year + 1  # noqa: DTZ011
