"""The names on a menu: a list with a dish on each line, or a table with a column of dishes."""

import re
from operator import itemgetter

from engine.food.names import key
from engine.importers import limits
from engine.importers.cleaning import decoded, lines_of
from engine.importers.faults import Fault, Refused
from engine.importers.files import is_table
from engine.importers.tables.asides import CUES
from engine.importers.tables.rows import Row
from engine.importers.tables.sheets import read_tables
from engine.importers.weighings.columns import Column, columns_of
from engine.importers.weighings.files import LONGEST_NAME, MOST_DISHES, MOST_ROWS

_BULLET = re.compile(r"^(?:[-*•–]|\d{1,3}[.)]) ")


def read_menu(name: str, content: bytes) -> list[str]:
    limits.check_size(len(content), limits.MEGABYTE, "a menu")
    lines = _cells(name, content) if is_table(name) else _lines(decoded(content))
    dishes = [*{key(each): each for each in lines if key(each) and not _is_a_note(each)}.values()]
    if not dishes or any(len(each) > LONGEST_NAME for each in dishes):
        raise Refused('it is no menu: give a text file with a dish on each line, or a table with a column "dish"')
    limits.check_count(len(dishes), MOST_DISHES, "different dishes")
    return dishes


def _is_a_note(line: str) -> bool:
    return bool(CUES.no_dishes.search(line.lower()) or CUES.footers.match(line.lower()))


def _lines(text: str) -> list[str]:
    """None of a file that is not text, such as a PDF or a photo."""
    return [] if "\0" in text else [_BULLET.sub("", each) for each in lines_of(text)]


def _cells(name: str, content: bytes) -> list[str]:
    cells = []
    for sheet in read_tables(name, content, lambda row: bool(_dishes(row)), most_rows=MOST_ROWS):
        for each in sheet.records(itemgetter(_dishes(sheet.header)[0].index)):
            if isinstance(each, Fault):
                raise Refused(f"{each.place.removeprefix(f'{name}, ')}: {each.cause}")
            cells.append(each)
    return cells


def _dishes(header: Row) -> list[Column]:
    return [each for role in ("dish", "name") for each in columns_of(header) if each.role == role]
