"""The rims of plates, bowls and cups. They say what is on which plate, and how near the camera is."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import binary_fill_holes, distance_transform_edt, map_coordinates
from scipy.optimize import least_squares

from engine.leftovers.backbone import Floats

INNER = 0.9  # the share of a rim's radius that the map marks, so that plates that touch stay apart
LEAST_CELLS = 3.5  # from the middle to the edge
MOST_RIMS = 12
SURE = 0.9  # a roll on a napkin looks a little like a plate
RAYS = 48


class Rim(NamedTuple):
    """An ellipse, in shares of the photo's longer side."""

    x: float
    y: float
    across: float
    down: float
    shear: float

    @property
    def area(self) -> float:
        return np.pi * self.across * self.down

    @property
    def radius(self) -> float:
        """The longest, which a tilted camera does not shorten."""
        return float(np.linalg.norm([[self.across, 0], [self.shear * self.down, self.down]], ord=2))

    def reach(self, points: Floats) -> Floats:
        """How far out each point is, where the rim is at 1."""
        x, y = (points[..., 0] - self.x) / self.across, (points[..., 1] - self.y) / self.down
        return np.hypot(x, y - self.shear * x)

    def is_on(self, points: Floats) -> NDArray[np.bool_]:
        return np.abs(self.reach(points) - INNER) < 0.2

    def scaled(self, size: float, spread: float = 1) -> "Rim":
        return Rim(self.x * size, self.y * size, self.across * size * spread, self.down * size * spread, self.shear)

    @staticmethod
    def through(points: Floats, middle: Floats, radius: float) -> "Rim":
        """Stray points are ignored, and a short arc is taken for part of a circle."""

        def misses(values: Floats) -> Floats:
            rim = Rim(*values)
            return np.r_[
                (rim.reach(points) - 1) * np.sqrt(abs(rim.area) / np.pi),
                0.1 * (rim.across - rim.down),
                0.1 * radius * rim.shear,
            ]

        fit = least_squares(misses, [*middle, radius, radius, 0], loss="cauchy", f_scale=0.04 * radius, max_nfev=25)
        return Rim(*fit.x.tolist())


def cell_places(rows: int, columns: int) -> Floats:
    """The middle of each cell of a map, in shares of its longer side."""
    return (np.indices((rows, columns), np.float32)[::-1].transpose(1, 2, 0) + 0.5) / max(rows, columns)


def find_rims(inner: Floats) -> list[Rim]:
    """From a map of how likely each cell is to be well inside a rim. The largest come first."""
    cells = np.indices(inner.shape, np.float32)[::-1].transpose(1, 2, 0)
    left = np.where(binary_fill_holes(inner > 0.5) & (inner <= 0.5), 1, inner)  # a roll may hide that it is on a plate
    rims: list[Rim] = []
    for _ in range(2 * MOST_RIMS):
        depths = distance_transform_edt(left > 0.5)
        middle, depth = cells.reshape(-1, 2)[depths.argmax()], depths.max()
        if depth < LEAST_CELLS or len(rims) == MOST_RIMS:
            break
        edge = _edge(left, middle, depth)
        rim = Rim.through(edge, middle, depth) if len(edge) > RAYS / 4 else None
        if rim and _is_a_rim(rim, edge) and _stands_out(inner, rim.reach(cells)):
            rims.append(rim._replace(x=rim.x + 0.5, y=rim.y + 0.5).scaled(1 / max(inner.shape), 1 / INNER))
            left[rim.reach(cells) < 1.08] = 0
        left[np.linalg.norm(cells - middle, axis=-1) < depth] = 0
    return rims


def _edge(inner: Floats, middle: Floats, depth: float) -> Floats:
    """Where rays from the middle leave the vessel. Those that leave the photo first are dropped."""
    angles, steps = np.linspace(0, 2 * np.pi, RAYS, endpoint=False), np.arange(0, 2.6 * depth, 0.25)
    points = middle + steps[:, None, None] * np.c_[np.cos(angles), np.sin(angles)]
    seen = map_coordinates(inner, points[..., ::-1].transpose(2, 0, 1), order=1, cval=np.nan)
    ends, rays = (~(seen > 0.5)).argmax(axis=0), np.arange(RAYS)
    return points[ends, rays][seen[ends, rays] <= 0.5]


def _is_a_rim(rim: Rim, edge: Floats) -> bool:
    is_round = min(rim.across, rim.down) > 0 and rim.area > 0.3 * np.pi * rim.radius**2
    return is_round and bool(np.mean(np.abs(rim.reach(edge) - 1) < 0.12) > 0.55)


def _stands_out(inner: Floats, reach: Floats) -> bool:
    around = inner[np.abs(reach - 1.15) < 0.1]
    return bool(np.median(inner[reach < 1]) > SURE and around.sum() < 0.35 * len(around))
