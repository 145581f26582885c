"""The small networks that read the backbone's patches. `studio` trains them, on rendered scenes alone."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import BinaryIO, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.folders import DATA, replacing
from engine.leftovers.backbone import Floats

WEIGHTS = DATA / "leftovers" / "heads.npz"
CELLS = 4  # along a patch's side. A patch knows where an edge runs through it

T = TypeVar("T", bound=np.generic)


@dataclass(frozen=True)
class Network:
    layers: tuple[Floats, ...]  # the last row of each is its bias

    def __call__(self, inputs: Floats) -> Floats:
        values = inputs.reshape(-1, inputs.shape[-1]).astype(np.float32)
        for number, layer in enumerate(self.layers):
            values = (np.maximum(values, 0) if number else values) @ layer[:-1] + layer[-1]
        return values.reshape(*inputs.shape[:-1], self.layers[-1].shape[1])


@dataclass(frozen=True)
class Heads:
    cover: Network  # what covers each cell of a patch
    familiar: Network  # how like a patch is to the usual food, and to the usual crockery
    depth: Network  # the logarithm of solid food's, in millimetres
    kinds: Network  # the log odds of each
    food: Network  # a look that is the same all over one dish, before and after
    crockery: Network  # and one that is the same all round one rim
    surface: Network  # where the liquid and the opening are, in a close-up of one vessel
    gauge: Network  # what a patch of that says of its fill, shape and slant
    level: Network  # the share that is left, from the gauge's readings before and after

    def save(self, path: Path) -> None:
        layers = {f"{name} {n}": each for name, head in vars(self).items() for n, each in enumerate(head.layers)}
        with replacing(path) as draft:
            np.savez_compressed(draft, **{name: each.astype(np.float16) for name, each in layers.items()})

    @staticmethod
    def load(file: Path | BinaryIO) -> "Heads":
        with np.load(file) as saved:
            layers = ([saved[key] for key in saved if key.split()[0] == each.name] for each in fields(Heads))
            return Heads(*(Network(tuple(layer.astype(np.float32) for layer in each)) for each in layers))


@cache
def shipped() -> Heads:
    return Heads.load(WEIGHTS)


def as_cells(values: Floats) -> Floats:
    """From rows by columns by each map's cells, to maps by finer rows by finer columns."""
    rows, columns = values.shape[:2]
    return (
        values.reshape(rows, columns, -1, CELLS, CELLS)
        .transpose(2, 0, 3, 1, 4)
        .reshape(-1, rows * CELLS, columns * CELLS)
    )


def as_patches(maps: Floats) -> Floats:
    """The other way."""
    rows, columns = maps.shape[1] // CELLS, maps.shape[2] // CELLS
    return maps.reshape(-1, rows, CELLS, columns, CELLS).transpose(1, 3, 0, 2, 4).reshape(rows, columns, -1)


def pooled(cells: Floats) -> Floats:
    """One map's mean over each patch."""
    return as_patches(cells[None]).mean(axis=-1)


def spread(of_patches: NDArray[T]) -> NDArray[T]:
    """Each patch's value, in all its cells."""
    return of_patches.repeat(CELLS, axis=0).repeat(CELLS, axis=1)
