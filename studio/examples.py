"""What each head should make of a rendered photo."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from engine.leftovers import views
from engine.leftovers.heads import CELLS, as_patches, pooled
from engine.leftovers.kinds import KINDS
from engine.leftovers.rims import Rim, cell_places
from studio import features, takes
from studio.meshes import Array
from studio.takes import Take, TrueDish

MOSTLY = 0.3  # of a patch, for it to be an example of a dish


@dataclass(frozen=True)
class Patches:
    """A row for each. A number is -1 where there is no dish or rim."""

    features: Array
    cover: Array
    depth: Array  # 0 where there is no solid food
    kind: Array
    dish: Array  # numbered across all meals
    rim: Array


@dataclass(frozen=True)
class CloseUps:
    """Those of one vessel of liquid, with the untouched one first."""

    features: Array
    rims: list[Rim]
    maps: Array  # of the liquid and of the opening
    figures: Array  # the same in every patch


def patches(paths: Sequence[Path]) -> Patches:
    rows = []
    for number, path in enumerate(paths):
        pair = takes.load(path)[:2]
        rows += [_patches(*each, 100 * number) for each in zip(pair, features.wholes(path, pair), strict=True)]
    return Patches(
        *(np.concatenate([each.reshape(-1, *each.shape[2:]) for each in column]) for column in zip(*rows, strict=True))
    )


def close_ups(paths: Sequence[Path]) -> Iterator[CloseUps]:
    for path in paths:
        meal = takes.load(path)
        seen, rims = features.close_ups(path, meal), [features.slipped_rims(take) for take in meal]
        for n in range(len(meal[0].truth.dishes)):  # each has a vessel to itself
            maps = np.array([_maps(take, n, found[n]) for take, found in zip(meal, rims, strict=True)], np.float16)
            figures = np.array([_figures(take, n) for take in meal], np.float16)[:, None, None]
            everywhere = np.broadcast_to(figures, (*maps.shape[:-1], figures.shape[-1]))
            yield CloseUps(seen[:, n], [each[n] for each in rims], maps, everywhere)


def _patches(take: Take, seen: Array, first: int) -> tuple[Array, ...]:
    dishes, (rows, columns) = take.truth.dishes, seen.shape[:2]

    def cells(values: Array) -> Array:
        return features.averaged(values, rows * CELLS, columns * CELLS)

    covers = np.array([cells(take.dishes == n) for n in range(len(dishes))])
    solid, drink, lid = (covers[[_role(each) == role for each in dishes]].sum(axis=0) for role in range(3))
    cover = as_patches(np.array([solid, drink, lid, cells(features.within(take.truth.vessels))]))
    shares = np.array([pooled(each) * (not dish.is_covered) for each, dish in zip(covers, dishes, strict=True)])
    dish, is_dish = shares.argmax(axis=0), shares.max(axis=0) > MOSTLY
    depth = pooled(cells(take.depths * (take.dishes >= 0))) / pooled(solid).clip(1e-3) * (pooled(solid) > 0.2)
    kind = np.array([list(KINDS).index(each.kind) for each in dishes])[dish]
    rim = np.full((rows, columns), -1)
    for n, vessel in enumerate(take.truth.vessels):
        rim[features.true_rim(vessel).is_on(cell_places(rows, columns))] = first + n
    return seen, cover.astype(np.float16), depth, np.where(is_dish, kind, -1), np.where(is_dish, first + dish, -1), rim


def _role(dish: TrueDish) -> int:
    return 2 if dish.is_covered else int(KINDS[dish.kind].is_liquid)


def _maps(take: Take, n: int, rim: Rim) -> Array:
    masks, side = (take.dishes == n, features.within([take.truth.vessels[n]], 1)), views.CLOSE_PATCHES * CELLS
    crops = (views.cropped(Image.fromarray(each.astype(np.float32)), rim, Image.Resampling.BILINEAR) for each in masks)
    return as_patches(np.array([features.averaged(np.asarray(each), side, side) for each in crops]))


def _figures(take: Take, n: int) -> list[float]:
    """Each is from 0 to about 1. `gauging.fill` reads the first."""
    dish, vessel = take.truth.dishes[n], take.truth.vessels[n]
    drop, reach = dish.drop or 0, (dish.reach or 0) * (dish.left > 0)
    return [
        dish.fill or 0,
        dish.left,
        drop / vessel.depth,
        drop / vessel.radius / 2,
        reach / vessel.radius,
        vessel.depth / vessel.radius / 3,
        vessel.slant_degrees / 60,
        vessel.is_clear / 2,
    ]
