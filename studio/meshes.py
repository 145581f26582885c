"""Coloured triangles, and the few ways of making them that all of the scenery shares."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray
from scipy.ndimage import map_coordinates
from scipy.spatial.transform import Rotation

T = TypeVar("T")
Array = NDArray[Any]
Finish = Literal["matt", "satin", "gloss", "metal", "clear"]
Span = tuple[float, float]

_LATTICE = np.random.default_rng(0).standard_normal((40, 40, 40)) * 1.8  # interpolating takes the spread back to 1


@dataclass(frozen=True)
class Mesh:
    points: Array
    triangles: Array
    colours: Array  # of each point: linear reflectance
    finish: Finish
    dish: int = -1  # which of the meal's dishes it is the food, the drink or the lid of
    depths: Array | None = None  # of the food under each point

    def placed(self, x: float, y: float, z: float = 0, turn: float = 0) -> "Mesh":
        return replace(self, points=Rotation.from_euler("z", turn).apply(self.points) + np.array([x, y, z]))


def sheets(points: Array, colours: ArrayLike, finish: Finish, keep: Array | None = None) -> Mesh:
    """From a grid of points, or a stack of grids. Only the cells that touch a point in `keep` are made."""
    index = np.arange(points[..., 0].size).reshape(-1, *points.shape[-3:-1])
    corners = np.stack([index[:, :-1, :-1], index[:, :-1, 1:], index[:, 1:, 1:], index[:, 1:, :-1]], -1).reshape(-1, 4)
    if keep is not None:
        corners = corners[keep.ravel()[corners].any(axis=1)]
    triangles = np.concatenate([corners[:, [0, 1, 2]], corners[:, [0, 2, 3]]])
    return Mesh(points.reshape(-1, 3), triangles, np.broadcast_to(colours, points.shape).reshape(-1, 3), finish)


def turned(radii: Array, heights: Array, sides: int = 72, squareness: float = 2) -> Array:
    """The grid of a profile that is spun about the upright axis."""
    angles = np.linspace(0, 2 * np.pi, sides + 1)
    ring = np.stack([np.cos(angles), np.sin(angles)], -1)
    ring /= np.linalg.norm(ring, ord=squareness, axis=1, keepdims=True)
    return np.dstack([radii[:, None, None] * ring, np.broadcast_to(heights[:, None], (len(radii), sides + 1))])


def ball(rows: int, columns: int, roundness: float = 1) -> Array:
    """The grid of a ball one across, about the x axis. As `roundness` nears 0 it becomes a cube."""
    along, around = np.meshgrid(np.linspace(0, np.pi, rows), np.linspace(0, 2 * np.pi, columns), indexing="ij")
    points = np.stack([np.cos(along), np.sin(along) * np.cos(around), np.sin(along) * np.sin(around)], -1)
    return np.sign(points) * np.abs(points) ** roundness / 2


def plane(width: float, length: float, step: float) -> Array:
    x, y = np.meshgrid(np.arange(-width / 2, width / 2, step), np.arange(-length / 2, length / 2, step))
    return np.stack([x, y, np.zeros_like(x)], -1)


def noise(random: Generator, points: Array, grain: ArrayLike, octaves: int = 2) -> Array:
    """Smooth, with a spread of about 1, and features about `grain` across."""
    cells = Rotation.from_euler("z", random.uniform(0, 6.3)).apply(points.reshape(-1, 3)) / np.asarray(grain)
    layers = [
        map_coordinates(_LATTICE, (cells * 2.3**n + random.uniform(0, 40, 3)).T, order=1, mode="grid-wrap") * 0.6**n
        for n in range(octaves)
    ]
    return np.sum(layers, axis=0).reshape(points.shape[:-1])


def mixed(under: ArrayLike, over: ArrayLike, cover: ArrayLike) -> Array:
    share = np.clip(np.asarray(cover, float), 0, 1)[..., None]
    return np.asarray(under) * (1 - share) + np.asarray(over) * share


def colour(random: Generator, code: str, drift: float = 0.06) -> Array:
    """A six-digit sRGB code as a reflectance, a little different each time."""
    exact = (np.array([*bytes.fromhex(code)]) / 255) ** 2.2
    return np.clip(exact * np.exp(random.normal(0, drift, 3) + random.normal(0, drift)), 0.005, 0.88)


def any_colour(random: Generator) -> Array:
    return mixed(random.uniform(0.1, 0.95, 3), random.uniform(0.1, 0.95), random.uniform(-0.3, 0.9)) ** 2.2


def off_white(random: Generator) -> Array:
    return np.clip(random.uniform(0.68, 0.85) * (1 + random.normal(0, 0.03) * np.array([1, 0.3, -1.3])), 0, 0.88)


def one_of(random: Generator, choices: Sequence[T]) -> T:
    return choices[int(random.integers(len(choices)))]
