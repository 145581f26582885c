"""A site's model as one file of plain arrays, so that opening one runs no code."""

from dataclasses import fields
from functools import lru_cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from engine import folders
from engine.datafiles import DataError, Record
from engine.leftovers.site.heads import Heads
from engine.leftovers.site.likeness import Album
from engine.leftovers.site.model import Site, Speciality

FILE = "site-model.npz"
FORMAT = 1


class Outdated(DataError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"the site's model {cause}: train it again with `ladle train leftovers TABLE`")


class _About(Record):
    dishes: tuple[Speciality, ...]
    trained_on: frozenset[str]


def store(site: Site, home: Path) -> None:
    about = _About(dishes=site.dishes, trained_on=site.trained_on).model_dump_json()
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with folders.replacing(home / FILE) as draft:
        np.savez(draft, edition=_edition(), about=about, **vars(site.heads), **vars(site.album))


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
            about = _About.model_validate_json(str(arrays["about"]))
            return Site(about.dishes, Heads(**_part(Heads, arrays)), Album(**_part(Album, arrays)), about.trained_on)
    except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
        raise Outdated(f"in {path} cannot be read") from error
    raise Outdated("was trained by another version of Ladle")


def _part(kind: type[Heads | Album], arrays: dict[str, Any]) -> dict[str, Any]:
    return {field.name: arrays[field.name] for field in fields(kind)}


def _edition() -> str:
    """The heads mean nothing over what other weights see."""
    from engine.leftovers.sighting import current_model

    return f"{FORMAT} {current_model()}"
