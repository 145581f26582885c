"""Finding a column by its heading, whatever its case, spacing, plural or aside in brackets."""

import re
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from engine.food.names import key
from engine.importers.tables.rows import Row

LONGEST_HEADING = 120

_JOINT = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]|ID\b)|_")
_ASIDE = re.compile(r"[(\[][^)\]]*[)\]]?")


def spaced(heading: str) -> str:
    """The words of "foodName" and "food_name" are set apart."""
    return _JOINT.sub(" ", heading)


def without_asides(heading: str) -> str:
    return _ASIDE.sub(" ", heading)


@lru_cache(4096)
def whole(heading: str) -> str:
    """What all its spellings have in common."""
    return key(spaced(heading)).replace(" ", "") if len(heading) <= LONGEST_HEADING else ""


def gist(heading: str) -> str:
    return whole(without_asides(heading))


def columns_named(header: Row, names: Iterable[str], by: Callable[[str], Hashable] = gist) -> list[int]:
    """Those that have the earliest of these names."""
    headings = [*map(by, header.cells)]
    best = next((name for name in map(by, names) if name in headings), None)
    return [index for index, heading in enumerate(headings) if heading == best]


def column_named(header: Row, names: Iterable[str], by: Callable[[str], Hashable] = gist) -> int | None:
    return next(iter(columns_named(header, names, by)), None)
