"""How each kind of dish looks. dishes.yml describes the fields."""

from pathlib import Path
from typing import Literal

from engine.datafiles import Record, read
from studio.meshes import Finish, Span


class Pieces(Record):
    shape: Literal["ball", "cube", "tube", "shell", "leaf", "strand"] = "ball"
    size: tuple[float, float, float]
    colours: tuple[str, ...]
    bend: float = 0
    rough: float = 0.04
    share: float = 1


class Skin(Record):
    colours: tuple[str, ...]
    inside: str | None = None
    bumps: float = 0.3
    grain: float = 6


class Look(Record):
    kind: str
    vessels: tuple[str, ...]
    finish: Finish = "satin"
    pieces: tuple[Pieces, ...] = ()
    skin: Skin | None = None
    sauces: tuple[str, ...] = ()
    specks: tuple[str, ...] = ()
    outline: Literal["heap", "slab", "square", "loaf", "ball"] = "heap"
    radius: Span = (48, 76)
    height: Span = (16, 34)
    stretch: Span = (1, 1.3)
    clarity: Span = (0.3, 1)


LOOKS = read(Path(__file__).with_name("dishes.yml"), list[Look])
