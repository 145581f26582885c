"""The backbone's view of each rendered photo, which is kept beside it, and what the heads should make of that view."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from engine.folders import replacing
from engine.leftovers import views
from engine.leftovers.rims import INNER, Rim
from studio.cameras import RAYS, SIZE
from studio.meshes import Array
from studio.takes import Take, TrueVessel

SLIP = 0.025  # of its radius, by which a rim that is found misses the true one


def kept(path: Path, name: str, make: Callable[[], Array]) -> Array:
    if not (beside := path.with_suffix(f".{name}.npy")).exists():
        with replacing(beside) as draft:
            np.save(draft, make().astype(np.float16))
    return np.load(beside, mmap_mode="r")


def wholes(path: Path, takes: list[Take]) -> Array:
    return kept(path, f"whole{len(takes)}", lambda: np.array([views.whole(each.image) for each in takes]))


def close_ups(path: Path, takes: list[Take]) -> Array:
    """By take, and by vessel."""

    def make() -> Array:
        return np.array([[views.close_up(take.image, rim) for rim in slipped_rims(take)] for take in takes])

    return kept(path, "close", make)


def slipped_rims(take: Take) -> list[Rim]:
    random, rims = np.random.default_rng(round(abs(take.truth.vessels[0].rim[0][0]) * 100)), []
    for rim in map(true_rim, take.truth.vessels):
        x, y, wider = random.normal(0, SLIP, 3)
        rims.append(rim._replace(x=rim.x + x * rim.radius, y=rim.y + y * rim.radius).scaled(1, 1 + wider))
    return rims


def true_rim(vessel: TrueVessel) -> Rim:
    points = np.array(vessel.rim[:-1]) / SIZE[0]
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    return Rim.through(points, middle, float(np.linalg.norm(points - middle, axis=1).mean()))


def within(vessels: list[TrueVessel], share: float = INNER) -> Array:
    """Whether each ray passes within that share of a rim's radius."""
    drawing = ImageDraw.Draw(image := Image.new("1", RAYS))
    for each in vessels:
        points = np.array(each.rim) * RAYS[0] / SIZE[0] - 0.5
        middle = (points.min(axis=0) + points.max(axis=0)) / 2
        drawing.polygon((middle + (points - middle) * share).ravel().tolist(), fill=1)
    return np.asarray(image)


def averaged(values: Array, rows: int, columns: int) -> Array:
    return np.asarray(Image.fromarray(values.astype(np.float32)).resize((columns, rows), Image.Resampling.BOX))
