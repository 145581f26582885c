"""A list of people in a CSV file or a workbook."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date

from engine.food.names import key
from engine.importers.faults import Refused
from engine.importers.people.columns import (
    LINE_BREAK,
    is_header,
    with_units,
)
from engine.importers.people.rows import Page
from engine.importers.tables.sheets import read_sheets
from engine.ward.people import Person, Unplanned, Who

MOST_PEOPLE = 50_000


def read_people(name: str, content: bytes, today: date, ignored: Collection[str] = ()) -> list[Person | Unplanned]:
    """In the order of the file. `ignored` are the headings of columns that do not matter."""
    # A line break within a cell parts its items: "soya" above "milk" is not soya milk.
    sheets = read_sheets(name, content, is_header, most_rows=MOST_PEOPLE, line_break=LINE_BREAK)
    found = [each for sheet in sheets for each in Page(with_units(sheet), today, ignored).people()]
    if not found:
        raise Refused('it has no people under a header with "name", "id" or "bed" and one more column that Ladle knows')
    return _without_doubles(found)


def _without_doubles(found: list[Person | Unplanned]) -> list[Person | Unplanned]:
    """Each of a person's two rows may hold only some of their allergies."""

    def identity(who: Who) -> tuple[str, ...]:
        return (key(who.name), who.id.casefold()) if who.id else (key(who.name), "", who.bed.casefold())

    rows = defaultdict(list)
    for each in found:
        rows[identity(each.who)].append(each.who)

    def checked(each: Person | Unplanned) -> Person | Unplanned:
        other = next((who for who in rows[identity(each.who)] if who is not each.who), None)
        if not other or isinstance(each, Unplanned):
            return each
        return Unplanned(who=each.who, cause=f"the same person is in {other.place}: join the rows, or give each an id")

    return [*map(checked, found)]
