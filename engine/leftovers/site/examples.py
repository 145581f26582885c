"""A weighed photo as the shipped model sees it, and whether there are enough of them to learn from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import TYPE_CHECKING

import numpy as np

from engine.importers.faults import Refused
from engine.importers.weighings.files import Weighing

if TYPE_CHECKING:
    from engine.leftovers.site.places import Place

FEWEST_PHOTOS = 10  # of a dish
FEWEST_AMOUNTS = 4  # different points of the scale
LEAST_RANGE = 5
BACKWARDS = -0.3  # the correlation between how full photos look and what the table says is left

Portion = frozenset[tuple[str, float]]


@dataclass(frozen=True)
class Example:
    swatch: bytes
    places: Sequence["Place"]
    weighings: Sequence[Weighing]

    @property
    def portion(self) -> Portion:
        """The same for one tray from several sides, which must not be on both sides of a cross-validation."""
        return frozenset((each.dish, each.left) for each in self.weighings)


def scarce(photos: Sequence[Sequence[Weighing]]) -> list[str]:
    """The dishes with too few photos or amounts. Raises Refused if that is all of them."""
    weighings = [each for photo in photos for each in photo]
    counts = Counter(each.dish for each in weighings)
    points = {dish: {round(each.left) for each in weighings if each.dish == dish} for dish in counts}
    found = [
        dish
        for dish, seen in points.items()
        if counts[dish] < FEWEST_PHOTOS or len(seen) < FEWEST_AMOUNTS or max(seen) - min(seen) < LEAST_RANGE
    ]
    if len(found) == len(counts):
        best = "".join(
            f"; {dish} has the most photos, {count}, in {len(points[dish])} amounts from {min(points[dish])} to "
            f"{max(points[dish])}"
            for dish, count in counts.most_common(1)
        )
        raise Refused(
            f"it is too little to learn from: a dish needs {FEWEST_PHOTOS} different photos, in {FEWEST_AMOUNTS} "
            f"amounts or more that span half of the scale{best}"
        )
    return found


def usable(examples: Sequence[Example]) -> list[Example]:
    """One of each photo, without the scarce dishes."""
    distinct = [*{each.swatch: each for each in examples if each.places}.values()]
    few = scarce([each.weighings for each in distinct])
    kept = [replace(each, weighings=[row for row in each.weighings if row.dish not in few]) for each in distinct]
    kept = [each for each in kept if each.weighings]
    check_direction(
        [fmean(row.left for row in each.weighings) for each in kept],
        [fmean(place.fullness for place in each.places) for each in kept],
    )
    return kept


def check_direction(weighed: Sequence[float], seen: Sequence[float]) -> None:
    """The paper's Table 2 counts what was eaten and its Table 3 what is left, so a site may have followed either."""
    is_telling = len(weighed) >= FEWEST_PHOTOS and np.ptp(weighed) and np.ptp(seen)
    if is_telling and np.corrcoef(weighed, seen)[0, 1] < BACKWARDS:
        raise Refused(
            "its fullest photos have the least left, so it seems to count what was eaten: 10 is untouched, and 0 is "
            'all gone. If it does count what was eaten, head that column "eaten"'
        )
