"""Plates, bowls and cups, no two alike. Each is a profile that is spun, so what it holds at any level is known."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.ndimage import gaussian_filter1d

from studio.meshes import Array, Finish, Mesh, Span, any_colour, mixed, noise, off_white, one_of, sheets, turned

FOOT = 4  # from the tray up to the vessel's floor


class Form(NamedTuple):
    """All but the radius are shares of the radius."""

    radius: Span
    depth: Span
    floor: Span
    bulge: Span  # of the wall: 1 is a cone's, and 2 a ball's
    brim: Span = (0, 0.06)
    handled: float = 0  # how often
    clear: float = 0


FORMS = {
    "plate": Form((90, 135), (0.08, 0.16), (0.5, 0.7), (1, 2), brim=(0.02, 0.28)),
    "side plate": Form((65, 90), (0.1, 0.2), (0.5, 0.7), (1, 2), brim=(0.02, 0.25)),
    "deep plate": Form((95, 120), (0.25, 0.38), (0.35, 0.55), (1.3, 2.2), brim=(0.05, 0.25)),
    "salad bowl": Form((65, 90), (0.45, 0.75), (0.35, 0.6), (1, 2), clear=0.5),
    "bowl": Form((52, 80), (0.6, 1.0), (0.25, 0.55), (1.3, 2.3)),
    "small bowl": Form((40, 56), (0.8, 1.25), (0.45, 0.8), (1.1, 2.2), clear=0.1),
    "cup": Form((38, 50), (1.2, 1.7), (0.45, 0.75), (1.1, 2.2), handled=0.6),
    "mug": Form((37, 45), (1.8, 2.3), (0.8, 0.96), (1, 2), brim=(0, 0.02), handled=1),
    "beaker": Form((33, 42), (1.8, 2.5), (0.62, 0.88), (1, 1.2), clear=0.6),
}


@dataclass(frozen=True)
class Vessel:
    form: str
    radii: Array  # of the inside, from the middle of the floor to the rim,
    heights: Array  # and how far each is above the tray
    well: float  # the height at which the brim begins
    squareness: float
    glaze: Array  # its colour at each radius
    outside: Array
    finish: Finish
    wall: float
    is_handled: bool

    @property
    def radius(self) -> float:
        return float(self.radii[-1]) + self.wall

    @property
    def height(self) -> float:
        return float(self.heights[-1])

    def floor_at(self, points: Array) -> Array:
        return np.interp(np.linalg.norm(points[..., :2], ord=self.squareness, axis=-1), self.radii, self.heights)

    def radius_at(self, level: float) -> float:
        return float(np.interp(level, self.heights, self.radii))

    def volume_to(self, level: float) -> float:
        return float(np.interp(level, self.heights, self._volumes()))

    def level_of(self, volume: float) -> float:
        return float(np.interp(volume, self._volumes(), self.heights))

    def rim(self) -> Mesh:
        """Its points alone."""
        return sheets(turned(np.array([self.radius]), self.heights[-1:], squareness=self.squareness), 0, self.finish)

    def inside(self) -> Array:
        return turned(self.radii, self.heights, 120, self.squareness)

    def meshes(self, stained: Array | None = None) -> list[Mesh]:
        """`stained` is the colours of `inside`."""
        lip, levels = np.linspace(np.pi, -0.5, 9), np.linspace(self.height - 0.5, FOOT, 24)
        wall = gaussian_filter1d(np.interp(levels, self.heights, self.radii), 0.7, mode="nearest") + self.wall
        radii = np.r_[self.radii[-1] + self.wall / 2 * (1 + np.cos(lip)), wall, 0]
        heights = np.r_[self.height + self.wall / 2 * np.sin(lip), levels - FOOT + 1, 1]
        colours = mixed(self.glaze[-1], self.outside, np.arange(len(radii))[:, None] >= len(lip))
        inside = sheets(self.inside(), self.glaze[:, None] if stained is None else stained, self.finish)
        outside = sheets(turned(radii, heights, 120, self.squareness), colours, self.finish)
        return [inside, outside, *([self._handle()] if self.is_handled else [])]

    def lid(self, random: Generator) -> Mesh:
        """Of plastic, with ridges and perhaps a spout, or of printed foil."""
        radii = np.linspace(0, self.radius + 2, 40)
        dome = random.uniform(0, 0.3) * self.radius * np.sqrt(1 - (radii / radii[-1]) ** random.uniform(2, 8))
        steps = sum(random.uniform(-2, 4) * (radii < random.uniform(0.1, 0.95) * self.radius) for _ in range(3))
        points = turned(np.r_[radii, radii[-1]], np.r_[self.height + 7 + dome + steps, self.height - 6])
        colours = off_white(random) if random.random() < 0.5 else any_colour(random)
        if random.random() < 0.4:
            colours = mixed(colours, any_colour(random), noise(random, points, [14, 5, 9]) > 0.4)
        elif random.random() < 0.6:
            spout = np.hypot((points[..., 0] - 0.7 * self.radius) / 4, points[..., 1] / 9) < 1
            colours = mixed(colours, 0.02, spout)
        finishes: list[Finish] = ["satin", "satin", "gloss", "metal"]
        return sheets(points, colours, one_of(random, finishes))

    def _handle(self) -> Mesh:
        reach = 0.3 * self.height
        around = np.linspace(0, 2 * np.pi, 9)
        x, z, y = np.moveaxis(
            turned(reach + 3.5 * np.cos(around), 6 * np.sin(around), 24)[:, [*range(17, 24), *range(8)]], -1, 0
        )
        z = z + 0.58 * self.height
        return sheets(np.dstack([x + np.interp(z, self.heights, self.radii) + 8, y, z]), self.outside, self.finish)

    def _volumes(self) -> Array:
        """Up to each point of the profile, as a stack of frustums."""
        low, high = self.radii[:-1], self.radii[1:]
        return np.r_[0, np.cumsum(np.pi / 3 * np.diff(self.heights) * (low**2 + low * high + high**2))]


def a_vessel(random: Generator, name: str, *, white: bool = False) -> Vessel:
    form = FORMS[name]
    radius, depth, floor, bulge, brim = (random.uniform(*span) for span in form[:5])
    arc = np.linspace(0, np.pi / 2, 36)
    out, up = np.sin(arc) ** (2 / bulge), 1 - np.abs(np.cos(arc)) ** (2 / bulge)
    out = 0.85 * out + 0.15 * up  # no wall is quite upright
    edge = np.linspace(0, brim + 0.005, 9)[1:]
    radii = radius * np.r_[np.linspace(0, floor, 22)[:-1], floor + (1 - brim - floor) * out, 1 - brim + edge]
    heights = FOOT + np.r_[np.linspace(-0.3, 0, 22)[:-1], radius * depth * up, radius * (depth + 0.25 * edge)]
    glaze = off_white(random) if white or random.random() < 0.62 else any_colour(random)
    banded = np.abs(radii / radius - random.uniform(0.85, 1.02)) < random.uniform(0.01, 0.1)
    finishes: list[Finish] = ["gloss", "gloss", "gloss", "satin"]
    vessel = Vessel(
        form=name,
        radii=radii,
        heights=heights,
        well=FOOT + radius * depth,
        squareness=random.uniform(3, 5) if "plate" in name and name != "deep plate" and random.random() < 0.12 else 2,
        glaze=mixed(glaze, any_colour(random), banded * (random.random() < 0.2)),
        outside=any_colour(random) if random.random() < 0.25 else glaze,
        finish=one_of(random, finishes),
        wall=random.uniform(2, 5),
        is_handled=random.random() < form.handled,
    )
    if not white and random.random() < form.clear:
        return replace(vessel, finish="clear", glaze=np.full_like(vessel.glaze, 0.8), outside=np.full(3, 0.8), wall=2)
    return vessel
