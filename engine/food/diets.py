"""Named diets, as rules over ingredients and servings."""

from pydantic import Field

from engine.datafiles import Record, read
from engine.folders import DATA


class Diet(Record):
    also: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    apart: tuple[tuple[str, str], ...] = ()
    only: str | None = None
    at_most: dict[str, float] = Field(default_factory=dict)
    at_least: dict[str, float] = Field(default_factory=dict)
    but_with: dict[str, str] = Field(default_factory=dict)
    negotiable: bool = False
    note: str | None = None


DIETS = read(DATA / "diets.yml", dict[str, Diet])
FREE_OF = [name for name in DIETS if name.endswith("-free")]  # those that may well be kept for an allergy
SOFT = "soft-food"
