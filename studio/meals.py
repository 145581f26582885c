"""A tray of dishes, which can be set out with any share of each one left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from engine.leftovers.kinds import KINDS
from studio import props
from studio.dishes import LOOKS, Look
from studio.liquids import Serving
from studio.meshes import Array, Mesh, one_of
from studio.solids import Helping
from studio.vessels import Vessel, a_vessel

LIQUIDS = [each for each in LOOKS if KINDS[each.kind].is_liquid]
SOLIDS = [each for each in LOOKS if each not in LIQUIDS]
TRIES = 60


@dataclass(frozen=True)
class Cover:
    """One vessel and what is in it, or food that lies on the tray."""

    vessel: Vessel | None
    contents: tuple[Helping | Serving, ...]
    lid: Mesh | None = None

    @property
    def radius(self) -> float:
        return self.vessel.radius + 12 * self.vessel.is_handled if self.vessel else 50

    def lidded(self, random: Generator) -> "Cover":
        return replace(self, lid=self.vessel.lid(random) if self.vessel else None)

    def meshes(self, random: Generator, left: Sequence[float], first: int) -> list[Mesh]:
        if self.vessel and self.lid:
            return [*self.vessel.meshes(), replace(self.lid, dish=first)]
        meshes = [m for n, each in enumerate(self.contents) for m in each.meshes(random, left[n], first + n)]
        if not self.vessel:
            return meshes
        glaze = self.vessel.glaze[:, None]
        for each, share in zip(self.contents, left, strict=False):
            glaze = each.stain(random, glaze, self.vessel.inside()) if share < 1 else glaze
        is_used = min(left[: len(self.contents)], default=1) < 1
        return meshes + self.vessel.meshes(glaze) + (_left_in(random, self.vessel) if is_used else [])


@dataclass(frozen=True)
class Meal:
    covers: tuple[Cover, ...]
    tray: Mesh | None
    table: Array

    @property
    def dishes(self) -> list[tuple[int, Helping | Serving]]:
        """Each with the number of its cover."""
        return [(n, each) for n, cover in enumerate(self.covers) for each in cover.contents]

    def set_out(self, random: Generator, spots: Array, left: Sequence[float], clutter: int) -> list[Mesh]:
        meshes, first = [self.tray] if self.tray else [], 0
        for cover, (x, y, turn) in zip(self.covers, spots, strict=True):
            meshes += [each.placed(x, y, 0, turn) for each in cover.meshes(random, left[first:], first)]
            first += len(cover.contents)
        return meshes + [
            _put_by(random, one_of(random, props.PROPS)(random), spots, self.covers) for _ in range(clutter)
        ]


def a_meal(random: Generator, covers: Sequence[Cover], table_pixels: int = 900) -> Meal:
    """With as many of the covers as there is room for."""
    areas = np.cumsum([(2 * each.radius) ** 2 for each in covers])
    fitting = tuple(each for each, area in zip(covers, areas, strict=True) if area < 0.92 * np.prod(props.TRAY))
    return Meal(fitting, props.tray(random) if random.random() < 0.75 else None, props.cloth(random, table_pixels))


def a_solid(random: Generator) -> Cover:
    look = _of_any_kind(random, SOLIDS)
    form = one_of(random, look.vessels)
    vessel = None if form == "none" else a_vessel(random, form)
    looks = [look]
    if form == "plate" and look.kind != "pizza":
        others = [each for each in SOLIDS if "plate" in each.vessels and each.kind not in (look.kind, "pizza")]
        looks += {
            each.kind: each for each in [_of_any_kind(random, others) for _ in range(random.integers(3))]
        }.values()
    room, shared = (vessel.radius if vessel else np.inf), len(looks) > 1
    helpings = []
    for n, each in enumerate(looks):
        angle = 2 * np.pi * n / len(looks)
        middle = np.array([np.cos(angle), np.sin(angle)]) * 0.38 * room if shared else random.normal(0, 4, 2)
        radius = min(random.uniform(*each.radius), room * (0.62 - 0.09 * len(looks) if shared else 0.8))
        helpings.append(Helping(each, int(random.integers(2**31)), vessel, middle, radius))
    return Cover(vessel, tuple(helpings))


def a_liquid(random: Generator, kinds: Sequence[str] = (), *, white: bool = False) -> Cover:
    look = _of_any_kind(random, [each for each in LIQUIDS if each.kind in kinds or not kinds])
    vessel = a_vessel(random, one_of(random, look.vessels), white=white)
    return Cover(vessel, (Serving.poured(random, look, vessel),))


def a_covered_cup(random: Generator) -> Cover:
    return a_liquid(random).lidded(random)


def an_empty_cup(random: Generator) -> Cover:
    return Cover(a_vessel(random, one_of(random, ["beaker", "beaker", "beaker", "cup", "side plate"])), ())


def arranged(random: Generator, covers: Sequence[Cover], start: Array | None = None) -> Array:
    """Where each cover stands and how it is turned: anywhere, or near to where it was."""
    radii = np.array([each.radius for each in covers])[:, None]
    heights = np.array([each.vessel.height if each.vessel else 0 for each in covers])[:, None]
    reach = np.array(props.TRAY) / 2 - radii * 0.9 - heights * 0.3
    spots = random.uniform(-1, 1, (len(covers), 3)) * np.c_[reach, np.full(len(covers), np.pi)]
    if start is not None:
        spots = start + random.normal(0, [8, 8, 0.4], start.shape)
    for attempt in range(TRIES):  # push apart those that overlap
        apart = spots[:, None, :2] - spots[None, :, :2]
        distances = np.linalg.norm(apart, axis=-1) + np.eye(len(covers)) * 1e6
        overlaps = np.clip(radii + radii.T + 2 - distances, 0, None)
        inside = spots[:, :2].clip(-reach, reach) if attempt < TRIES * 0.8 else spots[:, :2]
        spots[:, :2] = inside + (apart * (overlaps / distances)[..., None]).sum(axis=1) / 2
    return spots


def _left_in(random: Generator, vessel: Vessel) -> list[Mesh]:
    """Now and then, cutlery that leans on the rim, or a napkin."""
    chance = random.random()
    if chance < 0.05 and vessel.form.endswith("plate"):
        return [props.napkin(random).placed(0.7 * vessel.radius, 0, vessel.height + 2)]
    if chance < 0.82:
        return []
    cutlery, slope = props.cutlery(random), np.arctan2(vessel.height, vessel.radius)
    leaning = Rotation.from_euler("y", slope).apply(cutlery.points - [85, 0, 0])
    return [replace(cutlery, points=leaning).placed(0, 0, 5, random.uniform(0, 6.3))]


def _put_by(random: Generator, prop: Mesh, spots: Array, covers: Sequence[Cover]) -> Mesh:
    """Clear of the covers, or under the edge of one if it is flat."""
    room = np.array([each.radius for each in covers]) * (0.75 if prop.points[:, 2].max() < 15 else 1)
    for attempt in range(TRIES):
        x, y = random.uniform(-1, 1, 2) * props.TRAY * (0.42 + attempt / 200)
        placed = prop.placed(x, y, random.uniform(0, 1), random.uniform(0, 6.3))
        if (np.linalg.norm(placed.points[::37, None, :2] - spots[:, :2], axis=-1) > room).all():
            break
    return placed


def _of_any_kind(random: Generator, looks: Sequence[Look]) -> Look:
    """Kinds with many looks come up more often than others, but not in proportion."""
    weights = np.array([sum(other.kind == each.kind for other in looks) for each in looks]) ** -0.4
    return looks[random.choice(len(looks), p=weights / weights.sum())]
