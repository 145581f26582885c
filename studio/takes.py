"""One rendered photo of a meal, with the truth about it, as it is kept on disk."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from engine.datafiles import Record
from engine.folders import replacing
from studio.meshes import Array


class TrueVessel(Record):
    form: str
    is_clear: bool
    rim: list[tuple[float, float]]  # in the photo's pixels
    radius: float
    depth: float
    capacity: float
    slant_degrees: float  # from upright, of the line to the camera


class TrueDish(Record):
    kind: str
    vessel: int | None
    left: float  # a share of the volume that was served
    is_covered: bool = False
    fill: float | None = None  # a liquid's share of what its vessel holds,
    drop: float | None = None  # how far it lies below the rim,
    reach: float | None = None  # and its radius


class Truth(Record):
    vessels: list[TrueVessel]
    dishes: list[TrueDish]
    position: tuple[float, float]


@dataclass(frozen=True)
class Take:
    image: Image.Image
    truth: Truth
    dishes: Array  # which one each ray met, or -1
    depths: Array  # of the food there


def save(path: Path, takes: Sequence[Take]) -> None:
    """Those of one meal, with the untouched one first."""
    with replacing(path) as draft:
        np.savez_compressed(
            draft,
            images=np.array([each.image for each in takes]),
            truths=[each.truth.model_dump_json() for each in takes],
            dishes=np.array([each.dishes for each in takes], np.int8),
            depths=np.array([each.depths for each in takes]).round().astype(np.uint8),
        )


def load(path: Path) -> list[Take]:
    with np.load(path) as saved:
        rows = zip(*(saved[name] for name in ("images", "truths", "dishes", "depths")), strict=True)
        return [Take(Image.fromarray(image), Truth.model_validate_json(truth), *rest) for image, truth, *rest in rows]
