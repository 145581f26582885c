"""The paper's six camera positions (its Figure 2), held in a hand, and the light that they see by."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from studio.meshes import Array
from studio.props import TRAY


class Position(NamedTuple):
    margin: float  # how much wider than the tray the view is
    tilt_degrees: float


SIZE = (672, 504)  # of a photo
RAYS = (896, 672)  # that it is made from
POSITIONS = [Position(*each) for each in product((1.3, 1.05), (0, 15, 30))]
TRAINED_LIGHTS = ("window", "ceiling", "overcast", "lamp")
HELD_OUT_LIGHT = "sun and ceiling"


@dataclass(frozen=True)
class Camera:
    eye: Array
    axes: Array  # right, down and ahead
    view_degrees: float  # across

    @staticmethod
    def held(random: Generator, position: Position, view_degrees: float) -> "Camera":
        tilt, turn = np.radians(position.tilt_degrees + random.normal(0, 2)), random.normal(0, 0.05)
        ahead = np.array([-np.sin(turn) * np.sin(tilt), np.cos(turn) * np.sin(tilt), -np.cos(tilt)])
        right = np.array([np.cos(turn), np.sin(turn), 0])
        span = TRAY[0] * position.margin * random.uniform(0.97, 1.05)
        distance = span / 2 / np.tan(np.radians(view_degrees) / 2) + TRAY[1] / 2 * abs(np.sin(tilt))
        eye = np.r_[random.normal(0, 8, 2), 0] - ahead * distance
        return Camera(eye, np.array([right, np.cross(ahead, right), ahead]), view_degrees)

    def pixels(self, points: Array) -> Array:
        """Where they are in the photo."""
        seen = (points - self.eye) @ self.axes.T
        return seen[..., :2] / seen[..., 2:] * SIZE[0] * self._focal() + np.array(SIZE) / 2

    def rays(self) -> Array:
        """Row by row."""
        down, across = (np.indices(RAYS[::-1], np.float32).reshape(2, -1).T + 0.5 - np.array(RAYS[::-1]) / 2).T
        rays: Array = np.c_[across, down, np.full_like(down, RAYS[0] * self._focal())] @ self.axes
        return (rays / np.sqrt(np.einsum("ij,ij->i", rays, rays))[:, None]).astype(np.float32)

    def _focal(self) -> float:
        return float(0.5 / np.tan(np.radians(self.view_degrees) / 2))


def sky(random: Generator, light: str) -> Array:
    """The light from each direction: rows from overhead to underfoot, and columns all the way round."""
    down, around = np.meshgrid(np.linspace(0, np.pi, 32), np.linspace(0, 2 * np.pi, 64), indexing="ij")

    def source(low: float, high: float, width: float, warmth: float) -> Array:
        at, bearing = random.uniform(low, high), random.uniform(0, 6.3)
        cosine = np.cos(down) * np.cos(at) + np.sin(down) * np.sin(at) * np.cos(around - bearing)
        glow = np.exp(-((np.arccos(np.clip(cosine, -1, 1)) / width) ** 4)) / width**2
        return glow[..., None] * np.exp(random.normal(warmth, 0.06) * np.array([1, 0, -1.3]))

    def ceiling() -> Array:
        return np.mean([source(0.1, 0.9, random.uniform(0.1, 0.2), 0.05) for _ in range(3)], axis=0)

    lights: dict[str, Callable[[], Array]] = {
        "window": lambda: source(0.8, 1.25, random.uniform(0.3, 0.55), -0.05) * 1.6,
        "ceiling": ceiling,
        "overcast": lambda: source(0, 0.7, random.uniform(0.7, 1.2), 0),
        "lamp": lambda: source(0.2, 0.95, random.uniform(0.09, 0.25), 0.12),
        HELD_OUT_LIGHT: lambda: source(0.7, 1.1, random.uniform(0.1, 0.2), 0.03) * 0.6 + ceiling() * 0.6,
    }
    return lights[light]() + random.uniform(0.25, 0.9) * np.exp(random.normal(0, 0.04, 3))
