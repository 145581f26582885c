"""A liquid in its vessel, at the level of an exact volume."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from studio.dishes import Look
from studio.meshes import Array, Mesh, colour, mixed, noise, one_of, plane, sheets, turned
from studio.solids import STEP, mottled, strewn
from studio.vessels import Vessel

FILLED = (0.45, 0.9)  # of what the vessel holds, when it is served


@dataclass(frozen=True)
class Serving:
    look: Look
    seed: int
    vessel: Vessel
    volume: float

    @staticmethod
    def poured(random: Generator, look: Look, vessel: Vessel) -> "Serving":
        return Serving(
            look, int(random.integers(2**31)), vessel, vessel.volume_to(vessel.well) * random.uniform(*FILLED)
        )

    def level(self, left: float) -> float:
        return self.vessel.level_of(self.volume * left)

    def meshes(self, random: Generator, left: float, dish: int) -> list[Mesh]:
        if not left or not (skin := self.look.skin):
            return []
        own, level, vessel = np.random.default_rng(self.seed), self.level(left), self.vessel
        radii = np.linspace(0, 1, 44) ** 0.7 * vessel.radius_at(level)
        meniscus = 0.8 * np.exp((radii - radii[-1]) / 1.2)
        points = turned(radii * 1.012, level + meniscus, 150)
        body, clarity = mottled(own, skin, points), own.uniform(*self.look.clarity)
        points[..., 2] += skin.bumps**2 * noise(random, points, skin.grain)
        # Beer and Lambert's law stands in for light scattered within: the vessel shows through the shallows.
        depths = (level + meniscus - np.interp(radii, vessel.radii, vessel.heights))[:, None, None]
        seen = np.exp(-np.maximum(depths, 0) / clarity * (1.6 - 1.2 * body))
        colours = body + (vessel.glaze[0] - body) * seen
        if self.look.specks and own.random() < 0.5:
            colours = mixed(colours, colour(own, one_of(own, self.look.specks)), noise(random, points, 2.5) - 2.1)
        meshes = [sheets(points, colours, "satin" if skin.bumps > 0.25 else "gloss")]
        for pieces in self.look.pieces:
            ground = plane(2 * radii[-1], 2 * radii[-1], STEP) + np.r_[0, 0, level - 0.75 * pieces.size[2]]
            afloat = np.linalg.norm(ground[..., :2], axis=-1) < radii[-1] - pieces.size[0] / 2
            meshes += strewn(random, pieces, ground, afloat * pieces.size[2], "gloss")
        if vessel.finish == "clear":
            under = vessel.heights < level
            side = turned(np.r_[vessel.radii[under], radii[-1]] - 0.3, np.r_[vessel.heights[under] + 0.3, level])
            meshes.append(sheets(side, body.mean(axis=(0, 1)), "matt"))
        return [replace(each, dish=dish, depths=None) for each in meshes]

    def stain(self, random: Generator, glaze: Array, points: Array) -> Array:
        """The film that it leaves up to where it stood. A thick liquid leaves more."""
        own, skin = np.random.default_rng(self.seed), self.look.skin
        body = mottled(own, skin, points) if skin else glaze
        below = self.level(1) - points[..., 2]
        film = (below > 0) * (0.6 + 0.4 * noise(random, points, [7, 7, 30])) + np.exp(-((below / 1.2) ** 2))
        return mixed(glaze, body, film * random.uniform(0, 0.55) / (1 + self.look.clarity[0]))
