"""A site's model as one file of plain arrays, so that opening one runs no code.

It holds a copy of the shipped weights, and so outlives them.
"""

from dataclasses import fields
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from pydantic import TypeAdapter

from engine import folders
from engine.datafiles import DataError
from engine.leftovers import backbone
from engine.leftovers import heads as shipped
from engine.leftovers.kinds import KINDS
from engine.leftovers.site.heads import Heads
from engine.leftovers.site.likeness import Album
from engine.leftovers.site.model import Site, Speciality

FILE = folders.SITE_MODEL
FORMAT = 2

_DISHES = TypeAdapter(tuple[Speciality, ...])


class Outdated(DataError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"the site's model {cause}: train it again with `ladle train leftovers TABLE`")


def store(site: Site, home: Path) -> None:
    blobs = {
        "dishes": _DISHES.dump_json(site.dishes),
        "swatches": site.trained_on,
        "weights": shipped.WEIGHTS.read_bytes(),
    }
    arrays: dict[str, Any] = {name: np.frombuffer(blob, np.uint8) for name, blob in blobs.items()}
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with folders.replacing(home / FILE) as draft:
        np.savez(draft, edition=_edition(), **arrays, **vars(site.heads), **vars(site.album))


def stored(home: Path) -> Site | None:
    """Read again only when the file has changed, so a running server takes up a new training."""
    try:
        status = (home / FILE).stat()
    except FileNotFoundError:
        return None
    return _read(home / FILE, status.st_ino, status.st_mtime_ns)


@lru_cache(maxsize=1)
def _read(path: Path, *_version: int) -> Site:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            arrays = dict(archive)
        if str(arrays["edition"]) == _edition():
            dishes, swatches, weights = (arrays[name].tobytes() for name in ("dishes", "swatches", "weights"))
            heads, album = Heads(**_part(Heads, arrays)), Album(**_part(Album, arrays))
            return Site(_DISHES.validate_json(dishes), heads, album, swatches, _former(weights))
    except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
        raise Outdated(f"in {path} cannot be read") from error
    raise Outdated("was trained by another version of Ladle")


def _part(kind: type[Heads | Album], arrays: dict[str, Any]) -> dict[str, Any]:
    return {field.name: arrays[field.name] for field in fields(kind)}


def _former(weights: bytes) -> shipped.Heads | None:
    return None if weights == shipped.WEIGHTS.read_bytes() else shipped.Heads.load(BytesIO(weights))


def _edition() -> str:
    """What a copy of the weights cannot make up for: the backbone, and the shapes of what is read from it."""
    from engine.leftovers import gauging  # with SciPy, which is slow to import

    networks = [field.name for field in fields(shipped.Heads)]
    return str([FORMAT, backbone.MODEL, backbone.TAPPED, networks, shipped.CELLS, gauging.READING, *KINDS])
