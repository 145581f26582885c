"""What is left of each dish on a tray, on the scale of the paper's Table 3: 10 is untouched, and 0 is all gone."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.datafiles import Record

UNTOUCHED = 10.0


class Box(NamedTuple):
    """In the pixels of the upright photo."""

    x: int
    y: int
    w: int
    h: int

    @staticmethod
    def around(boxes: Sequence["Box"]) -> "Box":
        x, y = min(each.x for each in boxes), min(each.y for each in boxes)
        return Box(x, y, max(each.x + each.w for each in boxes) - x, max(each.y + each.h for each in boxes) - y)


# Why a dish has no number: it has a lid on, its bowl or cup is not in the after photo, or there is no before photo
# and it is unlike all that the site's model was trained on.
Hindrance = Literal["covered", "missing", "unfamiliar"]


class Dish(Record):
    name: str  # the likeliest of `kinds`, until a menu gives a better one
    kinds: dict[str, float]  # how likely each kind of data/leftovers/kinds.yml is; the unlikely are left out
    is_liquid: bool
    share: float  # of all that was served, by how much of the photo it covered
    left: float | None  # None with a hindrance
    hindrance: Hindrance | None = None
    box: Box  # in the before photo; in the after photo if there was no other
    box_after: Box | None = None  # None if there is no trace of it


class Estimate(Record):
    left: float  # of the whole tray, without the dishes that have no number
    dishes: tuple[Dish, ...]  # in reading order


class Unclear(Exception):
    """The photos call for a question, and not a number."""

    def __init__(self, doubt: Literal["no_food", "covered", "different_tray", "reversed", "unfamiliar"]) -> None:
        super().__init__(doubt)
        self.doubt = doubt  # "reversed": the after photo has clearly more food
