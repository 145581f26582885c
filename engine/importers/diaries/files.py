"""Diaries in a CSV file, a workbook, or a zip of those."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from engine.importers import limits
from engine.importers.archives import ZIP, Unpacked, unpack
from engine.importers.diaries.layouts import is_header, layout_of
from engine.importers.diaries.parts import PLAIN, Part, rows_in
from engine.importers.diaries.sheets import parts_of
from engine.importers.faults import Fault, Refused, fault
from engine.importers.files import is_table, why_unread
from engine.importers.tables.sheets import has_header, read_tables

MOST_TABLES = 200  # in a zip
NO_DIARY = 'it is no CSV or xlsx diary, with a header row such as "date,meal,food,calories" or "date,weight_kg"'

_COPY = re.compile(r" ?\(\d+\)$| (?:- )?copy(?: \d+)?$", re.IGNORECASE)


def read_diary(name: str, content: bytes) -> list[Part | Fault]:
    if not (found := diary_in(name, content)):
        raise Refused(NO_DIARY)
    return found


def may_be_diary(name: str, content: bytes) -> bool:
    """Among files of every kind, where reading each as a table would be slow."""
    is_text = name.lower().endswith(".txt") and len(content) <= limits.MOST_TABLE_BYTES
    return is_table(name) or is_text or (content.startswith(ZIP) and not why_unread(name))


def diary_in(name: str, content: bytes, *, most_rows: int = limits.MOST_ROWS) -> list[Part | Fault]:
    """Nothing for a file of another kind. Within a zip, a file that is refused costs only itself."""
    if is_table(name) or not content.startswith(ZIP):
        return [*_parts(name, PurePath(name), content, most_rows)] if has_header(name, content, is_header) else []
    members = unpack(name, content, tables=True)
    limits.check_count(sum(isinstance(each, tuple) and bool(each[1]) for each in members), MOST_TABLES, "tables")
    if not any(isinstance(each, Fault) or each[1] for each in members):
        return []
    found: list[Part | Fault] = []
    for member in members:
        found += [member] if isinstance(member, Fault) else _in_member(name, *member, most_rows - rows_in(found))
    return found if any(isinstance(each, Part) for each in found) or _only_tables(members, found) else []


def _only_tables(members: list[Unpacked], found: list[Part | Fault]) -> bool:
    """Whether the zip holds nothing that another reader could use, and a table in it has a cause to tell."""
    has_cause = any(isinstance(each, Fault) and each.cause != NO_DIARY for each in found)
    return has_cause and all(isinstance(each, Fault) or each[1] for each in members)


def _in_member(name: str, place: str, content: bytes, most_rows: int) -> list[Part | Fault]:
    try:
        path = PurePath(name, place.removeprefix(f"{name}, "))
        return [*_parts(place, path, content, most_rows)] or [fault(place, NO_DIARY)]
    except Refused as error:
        return [fault(place, str(error))]


def _parts(place: str, path: PurePath, content: bytes, most_rows: int) -> Iterator[Part | Fault]:
    sheets = read_tables(place, content, is_header, most_rows=max(most_rows, 0)) if content else []
    for sheet in sheets:
        layout = layout_of(sheet.header, path.name)
        name = _COPY.sub("", path.stem) + sheet.place.removeprefix(place) * (len(sheets) > 1)
        blank = Part(place=sheet.place, source=layout.app_name or PLAIN + name, folder=str(path.parent))
        yield from parts_of(sheet, layout, blank)
