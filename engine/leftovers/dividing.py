"""Solid food is cut into morsels that each look all alike, and the morsels are gathered into dishes.

Dishes alone would not do. Once a meal has been stirred and picked at, its after photo no longer divides as its before
photo did, but each morsel can still be traced to a dish.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.ndimage import label

from engine.leftovers.backbone import Floats
from engine.leftovers.heads import pooled, spread
from engine.leftovers.rims import cell_places
from engine.leftovers.sighting import Morsel
from engine.leftovers.surveying import TRAY, Mask, Survey, unit

MOST_MORSELS = 40
PATCHES_A_MORSEL = 3
SURE = 0.9
LEAST_CELLS, LEAST_LOOSE_CELLS = 3, 16  # that are surely food, in a blob on a plate and in one on none
ALIKE = 0.62  # the likeness from which two heaps on a plate are one dish
ALIKE_APART = 0.6  # and two that are on none
LEAST_AREA = 0.003  # of a dish
LEAST_SHARE = 0.12  # of the food on its plate. Less is a garnish
CENTRED = 0.4  # how near the middles of two heaps are, for their size, when one is the other's topping


def pieces(survey: Survey, food: Mask) -> list[Mask]:
    """The cells of each morsel."""
    blobs, _ = label(food)
    sure_cells = np.bincount(blobs.ravel(), ((survey.solid + survey.liquid > SURE) & food).ravel())
    food = sure_cells[blobs] >= np.where(survey.owners == TRAY, LEAST_LOOSE_CELLS, LEAST_CELLS)
    is_food = pooled(food.astype(np.float32)) > 0
    numbers = np.zeros(is_food.shape, int)
    if is_food.sum() > 1:
        shares = [
            pooled((food & (survey.owners == owner)).astype(np.float32)) for owner in range(TRAY, len(survey.rims))
        ]
        traits = np.dstack([survey.food_looks, 4 * cell_places(*is_food.shape), 10 * np.argmax(shares, axis=0)])
        most = min(MOST_MORSELS, is_food.sum() // PATCHES_A_MORSEL + 1)
        numbers[is_food] = fcluster(linkage(traits[is_food], "ward"), most, "maxclust")
    cells = spread(numbers)
    return [food & (cells == number) for number in np.unique(cells[food])]


def morsel(survey: Survey, cells: Mask) -> Morsel:
    owner = int(np.bincount(survey.owners[cells] - TRAY).argmax()) + TRAY
    return Morsel(
        look=survey.look(survey.food_looks, cells),
        middle=survey.places[cells].mean(axis=0).astype(float).round(3),
        area=round(survey.area(cells), 6),
        depth_mm=round(float(np.exp(survey.heads.depth(survey.mean(survey.patches, cells))[0])), 1),
        box=survey.box(cells),
        vessel=None if owner == TRAY else owner,
    )


def dishes(morsels: Sequence[Morsel]) -> list[list[int]]:
    """The numbers of each one's morsels. Crumbs are in none."""
    heaps = []
    for vessel in dict.fromkeys(each.vessel for each in morsels):
        single = [Heap(morsels, [n]) for n, each in enumerate(morsels) if each.vessel == vessel]
        heaps += _gathered(single, is_plated=vessel is not None)
    return [each.numbers for each in heaps if each.area >= LEAST_AREA]


class Heap:
    def __init__(self, morsels: Sequence[Morsel], numbers: list[int]) -> None:
        self.morsels, self.numbers = morsels, numbers
        areas = np.array([morsels[n].area for n in numbers])
        self.area = float(areas.sum())
        self.look: Floats = unit(areas @ [morsels[n].look for n in numbers])
        self.middle: Floats = areas @ [morsels[n].middle for n in numbers] / self.area

    def likeness(self, other: "Heap") -> float:
        return float(self.look @ other.look)

    def distance(self, other: "Heap") -> float:
        """In radii of the two together."""
        return float(np.linalg.norm(self.middle - other.middle) / np.sqrt((self.area + other.area) / np.pi))


def _gathered(heaps: list[Heap], *, is_plated: bool) -> list[Heap]:
    while pair := _next_pair(heaps, is_plated=is_plated):
        first, second = pair
        heaps = [*(each for each in heaps if each not in pair), Heap(first.morsels, first.numbers + second.numbers)]
    return heaps


def _next_pair(heaps: list[Heap], *, is_plated: bool) -> tuple[Heap, Heap] | None:
    """Those that look alike come first, then a garnish with what it lies by, and last a topping with its dish."""
    pairs = [(a, b) for a, b in combinations(heaps, 2) if is_plated or a.distance(b) < 3]
    least = max(LEAST_AREA, LEAST_SHARE * sum(each.area for each in heaps) * is_plated)
    alike = [(a, b) for a, b in pairs if a.likeness(b) >= (ALIKE if is_plated else ALIKE_APART)]
    if alike:
        return max(alike, key=lambda pair: Heap.likeness(*pair))
    garnished = [(a, b) for a, b in pairs if min(a.area, b.area) < least and (is_plated or a.distance(b) < 1.5)]
    topped = [(a, b) for a, b in pairs if a.distance(b) < CENTRED]
    return max(garnished or topped, key=lambda pair: Heap.likeness(*pair) - 0.3 * Heap.distance(*pair), default=None)
