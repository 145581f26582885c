"""Kinds of food, and what their household measures weigh. data/diary/portions.yml describes the fields."""

from functools import cache
from typing import Literal

from pydantic import Field, PositiveFloat

from engine.datafiles import Record, read
from engine.folders import DATA


class Kind(Record):
    groups: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    g: dict[str, PositiveFloat]
    beside: dict[str, PositiveFloat] = Field(default_factory=dict)
    form: Literal["flavoured", "mixed"] | None = None
    flavours: tuple[str, ...] = ()
    may_hold: tuple[str, ...] = ()
    filling: bool = False
    cooked: bool = False
    ready: bool = False
    no_ingredient: bool = False
    wet: bool = False
    flesh: bool = False
    comes_in: Literal["", "slice"] | None = None


@cache
def kinds() -> dict[str, Kind]:
    return read(DATA / "diary" / "portions.yml", dict[str, Kind])


@cache
def kind_of_group(group: str) -> str:
    """The longest beginning wins, so "Beef Products" is meat and "Cheese sandwiches" no cheese."""
    fits = ((len(start), name) for name, kind in kinds().items() for start in kind.groups if group.startswith(start))
    return max(fits)[1]
