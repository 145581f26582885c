"""Published dietary guidelines, as data."""

from collections.abc import Mapping
from functools import cache, cached_property
from itertools import accumulate
from typing import Any, Literal

from pydantic import Field, model_validator

from engine.datafiles import DataError, Record, read
from engine.folders import DATA
from engine.food.measures import Direction
from engine.health.signs import Signs, When
from engine.health.targets import ENERGY
from engine.labs.results import Range

Care = Literal["soon", "now"]


class Amounts(Record):
    """Of one nutrient, for an adult. `aim` and `ease` are wished for; `floor`, `ceiling` and `meal` are hard."""

    per: Literal["day", "kg", "energy"] = "day"  # "energy" is a percentage of the day's
    aim: float | None = None
    ease: float | None = None
    floor: float | None = None
    ceiling: float | None = None
    meal: float | None = None  # the most in one meal, in the nutrient's unit, where it is not the usual share


class Guideline(Record):
    key: str
    about: str  # follows "because of"
    says: str = ""  # one that says nothing is not listed among those applied
    source: str
    evidence: Literal["strong", "moderate", "weak", "none"]
    when: When | None = None  # None for one that the engine calls on by its key
    steps: tuple["Guideline", ...] = ()  # the last whose `when` holds as well takes its place
    explains: Signs = ()  # further results that it accounts for

    care: Care | None = None
    first_aid: str = ""

    targets: dict[str, Amounts] = Field(default_factory=dict)
    more: tuple[str, ...] = ()
    less: tuple[str, ...] = ()
    extra_kcal: float = 0
    bars: dict[str, tuple[Direction, ...]] = Field(default_factory=dict)  # moves left to a clinician
    waives: tuple[str, ...] = ()  # nutrients whose reference intake does not apply
    least: dict[str, float] = Field(default_factory=dict)  # how low a limit of the person's own may go
    intends: dict[str, Range] = Field(default_factory=dict)  # by test, in place of the usual range
    tolerates: dict[str, Range] = Field(default_factory=dict)  # by test: still out of range, but not critical
    mentions: tuple[str, ...] = ()  # further nutrients that it speaks of

    avoid: tuple[str, ...] = ()
    allows: tuple[str, ...] = ()  # exceptions to `avoid`
    if_eaten: str = ""  # what to do, once one of its foods has been had
    limit: tuple[str, ...] = ()
    favour: tuple[str, ...] = ()
    foods: tuple[str, ...] = ()  # further topics that it speaks of
    refuses: tuple[str, ...] = ()  # diets
    warns: tuple[str, ...] = ()  # diets that are for the prescriber to agree to

    @model_validator(mode="before")
    @classmethod
    def _steps_in_full(cls, written: dict[str, Any]) -> dict[str, Any]:
        """A step is written as what it changes of the one before."""
        _, *steps = accumulate(written.get("steps", ()), dict.__or__, initial=written | {"steps": ()})
        return written | {"steps": steps}

    def __hash__(self) -> int:
        return hash(self.key)

    @cached_property
    def nutrients(self) -> tuple[str, ...]:
        """All that it moves or speaks of."""
        energy = [ENERGY] if self.extra_kcal else []
        return tuple(dict.fromkeys([*self.targets, *self.more, *self.less, *energy, *self.bars, *self.mentions]))

    @property
    def protects(self) -> bool:
        """Whether it stands even when its amounts have to give way."""
        return bool(self.avoid or self.refuses or self.bars or self.first_aid)

    @property
    def moves_diet(self) -> bool:
        return bool(self.targets or self.more or self.less or self.avoid or self.limit or self.favour or self.first_aid)


@cache
def guidelines() -> Mapping[str, Guideline]:
    found: dict[str, Guideline] = {}
    for path in sorted((DATA / "health" / "guidelines").glob("*.yml")):
        for rule in read(path, tuple[Guideline, ...]):
            if found.setdefault(rule.key, rule) is not rule:
                raise DataError(f"{path.name}: there are two guidelines '{rule.key}'")
    return found
