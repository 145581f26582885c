"""What was seen in one photo: enough to compare it with another, and too little to draw it again."""

from functools import cache

from engine import folders
from engine.datafiles import Record
from engine.leftovers.estimates import Box, Dish

Look = tuple[float, ...]  # of unit length, so that the product of two is their likeness


class Vessel(Record):
    """A plate, bowl or cup. Lengths here and in a morsel are shares of the photo's longer side."""

    middle: tuple[float, float]
    radius: float
    area: float
    box: Box
    look: Look  # of its rim
    contents: Look  # of what is in it
    is_covered: bool
    liquid: float  # the share of its opening that shows one
    reading: tuple[float, ...] = ()  # the gauge's, unless it holds solid food
    dish: int | None = None  # the number of its liquid or its lid


class Morsel(Record):
    """A small piece of solid food that looks all alike."""

    look: Look
    middle: tuple[float, float]
    area: float
    depth_mm: float
    box: Box
    vessel: int | None
    dish: int | None = None  # None for crumbs


class Sighting(Record):
    model: str
    vessels: tuple[Vessel, ...]
    morsels: tuple[Morsel, ...]
    dishes: tuple[Dish, ...]  # in reading order, and as if untouched

    @property
    def is_tableware(self) -> bool:
        return bool(self.vessels)

    @property
    def is_current(self) -> bool:
        """Looks from two sets of weights cannot be compared."""
        return self.model == current_model()


@cache
def current_model() -> str:
    return folders.digest(["data/leftovers/heads.npz"])
