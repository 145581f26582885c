"""Maps of a photo: where there is food, drink or a lid, and in which vessel."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import label, mean
from scipy.special import expit, softmax

from engine.leftovers.backbone import WIDTH, Floats
from engine.leftovers.estimates import Box
from engine.leftovers.heads import Heads, as_cells, pooled, spread
from engine.leftovers.kinds import KINDS
from engine.leftovers.rims import Rim, cell_places, find_rims
from engine.leftovers.sighting import Look

Mask = NDArray[np.bool_]

SHARPNESS = 9  # turns the kinds head's scores into chances
LEAST_CHANCE = 0.02
PLATE, FOOD, FOOD_BY_A_PLATE = 0.25, 0.18, 0.12  # the least familiar that each may be
TRAY = -1  # the owner of what is in no vessel


@dataclass(frozen=True)
class Survey:
    """A map has a value for each cell, and the backbone's features one for each patch."""

    heads: Heads
    patches: Floats
    size: tuple[int, int]  # of the photo
    solid: Floats
    liquid: Floats
    lid: Floats
    rims: list[Rim]

    @staticmethod
    def of(heads: Heads, patches: Floats, size: tuple[int, int]) -> "Survey":
        """The cover head has seen only meals, and finds food in a cat. So what is nothing like a meal is left out."""
        solid, liquid, lid, inner = expit(as_cells(heads.cover(patches)))
        food, crockery = (spread(each) for each in heads.familiar(gist(patches)).transpose(2, 0, 1))
        places = cell_places(*solid.shape)
        rims = [each for each in find_rims(inner) if np.average(crockery, weights=each.is_on(places) + 1e-9) > PLATE]
        blobs, count = label(solid > 0.5)
        is_food = np.r_[True, mean(food, blobs, np.arange(count) + 1) > (FOOD_BY_A_PLATE if rims else FOOD)]
        return Survey(heads, patches, size, solid * is_food[blobs], liquid, lid, rims)

    @cached_property
    def places(self) -> Floats:
        return cell_places(*self.solid.shape)

    @cached_property
    def owners(self) -> NDArray[np.intp]:
        """The number of the rim that each cell is within. Food may hang a little over it."""
        reaches = [np.full(self.solid.shape, 1.08), *(rim.reach(self.places) for rim in self.rims)]
        return np.argmin(reaches, axis=0) + TRAY

    @cached_property
    def food_looks(self) -> Floats:
        return unit(self.heads.food(self.patches))

    def area(self, cover: Floats | Mask) -> float:
        return float(cover.sum()) / max(self.solid.shape) ** 2

    def mean(self, of_patches: Floats, cover: Floats | Mask) -> Floats:
        """Patches that are wholly covered count for much more than those at the edge."""
        weights = pooled(cover.astype(np.float32)) ** 2
        return np.tensordot(weights, of_patches, 2) / (weights.sum() + 1e-9)

    def look(self, of_patches: Floats, cover: Floats | Mask) -> Look:
        return tuple(round(each, 3) for each in unit(self.mean(of_patches, cover)).tolist())

    def kinds(self, cover: Floats | Mask, *, is_liquid: bool) -> dict[str, float]:
        """The likeliest first."""
        scores = self.heads.kinds(self.mean(self.patches, cover))
        chances = softmax(
            np.where([each.is_liquid == is_liquid for each in KINDS.values()], scores * SHARPNESS, -np.inf)
        )
        ranked = sorted(zip(KINDS, chances.tolist(), strict=True), key=lambda each: -each[1])
        return {kind: round(chance, 2) for kind, chance in ranked if chance >= LEAST_CHANCE}

    def box(self, cells: Mask) -> Box:
        rows, columns = cells.nonzero()
        scale = np.array(self.size) / cells.shape[::-1]
        start, end = (
            np.round(scale * each) for each in ([columns.min(), rows.min()], [columns.max() + 1, rows.max() + 1])
        )
        return Box(*map(int, [*start, *(end - start)]))


def gist(patches: Floats) -> Floats:
    """What each one is, by the last block."""
    return unit(patches[..., -WIDTH:].astype(np.float32))


def unit(vectors: Floats) -> Floats:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
