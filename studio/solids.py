"""A helping of solid food. It is a map of depths, so its volume is a sum, and eating takes an exact share of that."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator
from scipy.ndimage import gaussian_filter
from scipy.optimize import brentq
from scipy.spatial.transform import Rotation

from studio.dishes import Look, Pieces, Skin
from studio.meshes import Array, Finish, Mesh, ball, colour, mixed, noise, one_of, plane, sheets
from studio.vessels import Vessel

STEP = 1.4
MOST_PIECES = 3500
_GRIDS = {"ball": (7, 8), "cube": (7, 9), "tube": (6, 9), "shell": (8, 12), "leaf": (9, 9), "strand": (14, 5)}


@dataclass(frozen=True)
class Helping:
    """It looks the same however much of it is left, since all that is chance about it comes from `seed`."""

    look: Look
    seed: int
    vessel: Vessel | None
    middle: Array  # from the vessel's
    radius: float

    def meshes(self, random: Generator, left: float, dish: int) -> list[Mesh]:
        """`left` is a share of the volume. Crumbs count for nothing."""
        own = np.random.default_rng(self.seed)
        ground = plane(self.radius * 3.4, self.radius * 3.4, STEP) + np.r_[self.middle, 0]
        ground[..., 2] = self.vessel.floor_at(ground) if self.vessel else 0.5
        served = self._depths(own, ground)
        depths, cut = (served, np.zeros_like(served)) if left == 1 else self._eaten(random, ground, served, left)
        sauce, speck = (_perhaps(own, codes) for codes in (self.look.sauces, self.look.specks))
        coating = own.uniform(0.1, 0.7) if sauce is not None else 0
        food = [_skin(own, self.look, self.look.skin, ground, depths, cut)] if self.look.skin else []
        for pieces in self.look.pieces:
            food += strewn(own, pieces, ground, depths, self.look.finish)
        if sauce is not None:  # poured on at first, and stirred in later
            food = [self._sauced(random, each, sauce, coating, is_stirred=left < 1) for each in food]
        if speck is not None:
            food = [replace(m, colours=mixed(m.colours, speck, noise(own, m.points, 2.2) - 1.7)) for m in food]
        crumbs = self._crumbs(random, ground, served, sauce) if left < 1 else []
        return [replace(each, dish=dish) for each in food] + crumbs

    def stain(self, random: Generator, glaze: Array, points: Array) -> Array:
        """What it leaves on its plate."""
        own = self.look.skin.colours if self.look.skin else self.look.pieces[0].colours
        near = np.exp(-((np.linalg.norm(points[..., :2] - self.middle, axis=-1) / self.radius / 1.2) ** 4))
        streaks = noise(random, points, [random.uniform(4, 25), 4, 4], 3) - random.uniform(-0.3, 1)
        cover = np.clip(streaks, 0, 1) * near * random.uniform(0, 0.8)
        return mixed(glaze, colour(random, one_of(random, self.look.sauces or own)), cover)

    def _depths(self, random: Generator, ground: Array) -> Array:
        outline, stretch = self.look.outline, random.uniform(*self.look.stretch) ** 0.5
        offsets = Rotation.from_euler("z", random.uniform(0, 6.3)).apply(
            (ground - np.r_[self.middle, 0]).reshape(-1, 3)
        )
        offsets = offsets.reshape(ground.shape)[..., :2] / [stretch, 1 / stretch] / self.radius
        out = np.linalg.norm(offsets, ord=6 if outline == "square" else 2, axis=-1)
        out = out * (1 + noise(random, ground * [1, 1, 0], 30) * {"heap": 0.1, "slab": 0.08}.get(outline, 0.02))
        steepness, power = {"heap": (2.5, 0.8), "loaf": (2.4, 0.45), "ball": (2, 0.3)}.get(outline, (12, 0.5))
        depths: Array = random.uniform(*self.look.height) * np.clip(1 - out**steepness, 0, None) ** power
        return depths * self._within(ground)

    def _within(self, ground: Array) -> Array:
        room = self.vessel.radius - 8 if self.vessel else np.inf
        return np.clip((room - np.linalg.norm(ground[..., :2], axis=-1)) / 8, 0, 1)

    def _eaten(self, random: Generator, ground: Array, served: Array, left: float) -> tuple[Array, Array]:
        """The depths that remain, and where they were cut. A heap may be thinned or spread, which keeps its volume."""
        if left == 0:
            return np.zeros_like(served), np.zeros_like(served)
        is_heap, flat = self.look.outline == "heap", ground * [1, 1, 0]
        start = self.middle + random.normal(0, self.radius * (0.6 if is_heap else 3), 2)
        order = np.linalg.norm(ground[..., :2] - start, axis=-1) + noise(random, flat, 24) * random.uniform(1, 9)
        slope = random.uniform(8, 40) if is_heap else 3
        base = served
        if is_heap and random.random() < 0.4:
            base = gaussian_filter(served, random.uniform(2, 9)) * np.exp(noise(random, flat, 18) * 0.4)
            base = np.clip(base - 0.5, 0, None) * self._within(ground)
            base *= served.sum() / base.sum()

        def kept(edge: float) -> Array:
            return np.clip((edge - order) / slope, 0, 1)

        share = kept(brentq(lambda edge: (base * kept(edge)).sum() - left * served.sum(), -200, 2000, xtol=1e-3))
        return base * share, gaussian_filter((share < 1) * 1.0, 1.5) * 2

    def _sauced(self, random: Generator, mesh: Mesh, sauce: Array, coating: float, *, is_stirred: bool) -> Mesh:
        poured = 3 - 6 * np.linalg.norm(mesh.points[:, :2] - self.middle, axis=1) / self.radius
        spread = coating if is_stirred or coating > 0.4 else poured
        return replace(mesh, colours=mixed(mesh.colours, sauce, spread + 0.3 * noise(random, mesh.points, 4)))

    def _crumbs(self, random: Generator, ground: Array, served: Array, sauce: Array | None) -> list[Mesh]:
        codes = self.look.skin.colours if self.look.skin else self.look.pieces[0].colours
        crumb = Pieces(size=(2.6, 1.9, 1), colours=codes, rough=0.2)
        film = gaussian_filter((served > 0) * 1.0, 6) * self._within(ground) * random.uniform(0, 1) ** 3
        crumbs = strewn(random, crumb, ground, film * (0.04 if sauce is None else 0.2), "matt")
        return crumbs if sauce is None else [replace(each, colours=each.colours * 0 + sauce) for each in crumbs]


def strewn(random: Generator, pieces: Pieces, ground: Array, depths: Array, finish: Finish) -> list[Mesh]:
    """Only the top layers are made, since no more can be seen."""
    size = np.array(pieces.size) * random.uniform(0.85, 1.2)
    layers = np.minimum(depths / size[2], 4 if pieces.share == 1 else 1) * pieces.share
    count = min(round(layers.sum() * STEP**2 / (size[0] * size[1]) * (1.6 if pieces.share == 1 else 1.1)), MOST_PIECES)
    if not count:
        return []
    size *= max(1, layers.sum() * STEP**2 / (size[0] * size[1]) / MOST_PIECES) ** 0.25
    cells = random.choice(layers.size, count, p=layers.ravel() / layers.sum())
    under = depths.ravel()[cells]
    sunk = random.uniform(0, 1, count) * np.minimum(under, 2 * size[2]) * (pieces.share == 1)
    middles = ground.reshape(-1, 3)[cells] + random.uniform(-0.7, 0.7, (count, 3))
    middles[:, 2] += np.maximum(under - sunk - size[2] * 0.2, size[2] * 0.45)
    shapes = _shapes(random, pieces, size, count)
    tilts = random.normal(0, 1, (count, 3)) * [0.5, min(0.5, 0.8 * size[2] / size[0]), 9]
    points = np.einsum("nij,nrcj->nrci", Rotation.from_euler("xyz", tilts).as_matrix(), shapes) + middles[:, None, None]
    palette = np.array([colour(random, code) for code in pieces.colours])
    colours = palette[random.integers(len(palette), size=count)][:, None, None]
    mesh = sheets(points, colours * np.exp(0.12 * noise(random, points, size[1] / 2, 1))[..., None], finish)
    return [replace(mesh, depths=np.repeat(np.maximum(under, size[2]), shapes[0, ..., 0].size))]


def _shapes(random: Generator, pieces: Pieces, size: Array, count: int) -> Array:
    rows, columns = (4, 5) if size[1] < 4.5 and pieces.shape == "ball" else _GRIDS[pieces.shape]
    rows, columns = (rows * 2, columns * 2) if size[1] > 13 else (rows, columns)
    unit = ball(rows, columns, 0.4 if pieces.shape == "cube" else 1)
    along, around = np.meshgrid(np.linspace(-0.5, 0.5, rows), np.linspace(0, 2 * np.pi, columns), indexing="ij")
    if pieces.shape in ("tube", "strand"):
        unit = np.stack([along + 0.12 * np.cos(around), np.cos(around) / 2, np.sin(around) / 2], -1)
    elif pieces.shape in ("shell", "leaf"):
        width, around = np.sqrt(1.02 - 4 * along**2) / 2, around * (0.8 if pieces.shape == "shell" else 0.4) + 0.3
        unit = np.stack([along, width * np.cos(around), width * np.sin(around)], -1)
    shapes = unit * size * random.uniform(0.78, 1.2, (count, 1, 1, 3))
    curve = pieces.bend * random.uniform(0.8, 4, (count, 1, 1)) / size[0] + 1e-6
    angle, reach = shapes[..., 0] * curve, 1 / curve - shapes[..., 1]
    shapes = np.stack([reach * np.sin(angle), 1 / curve - reach * np.cos(angle), shapes[..., 2]], -1)
    apart = shapes + random.uniform(0, 500, (count, 1, 1, 3))
    bent: Array = (
        shapes + np.stack([noise(random, apart, size[1] / 2.5) for _ in range(3)], -1) * pieces.rough * size[2] / 2
    )
    return bent


def _skin(random: Generator, look: Look, skin: Skin, ground: Array, depths: Array, cut: Array) -> Mesh:
    points = ground.copy()
    bumps = skin.bumps * (1 - np.abs(noise(random, ground, [skin.grain * 2, skin.grain, skin.grain], 3)) * 1.5)
    points[..., 2] += np.where(depths > 0, np.maximum(depths + bumps, 0.3), -0.5)
    colours = mottled(random, skin, ground) * np.exp(0.07 * noise(random, ground, 1.6, 1))[..., None]
    if skin.inside:
        colours = mixed(colours, colour(random, skin.inside), cut)
    return replace(sheets(points, colours, look.finish, keep=depths > 0), depths=depths.ravel())


def mottled(random: Generator, skin: Skin, points: Array) -> Array:
    colours = np.broadcast_to(colour(random, skin.colours[0]), points.shape)
    for code in skin.colours[1:]:
        grain = skin.grain * random.uniform(0.6, 2) * np.array([random.uniform(1, 3), 1, 1])
        colours = mixed(colours, colour(random, code), 0.2 + 0.5 * noise(random, points, grain, 3))
    return colours


def _perhaps(random: Generator, codes: tuple[str, ...]) -> Array | None:
    return colour(random, one_of(random, codes)) if codes and random.random() < 0.65 else None
