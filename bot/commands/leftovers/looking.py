"""Looking at photos, on every core for a command; the site's model; and refusals that name a file."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from PIL import Image
from threadpoolctl import threadpool_limits

from actions.wording import words
from bot.commands.outputs import note
from engine import folders
from engine.datafiles import DataError
from engine.importers.cleaning import one_line
from engine.importers.faults import Refused
from engine.importers.files import File
from engine.leftovers import backbone
from engine.leftovers.photos import Photo, opened
from engine.leftovers.site import Site
from engine.leftovers.site.refining import recognised
from engine.leftovers.site.shots import Shot
from engine.leftovers.site.storing import Outdated, stored

if TYPE_CHECKING:
    from engine.leftovers.seeing import Scene

T = TypeVar("T")
R = TypeVar("R")

MOST_AT_ONCE = 4  # photos, since one may take hundreds of megabytes to open

_LOADING = Lock()


class Unopened(DataError):
    """A photo was refused. The message names it."""


def scene_of(photo: Photo) -> "Scene":
    from engine.leftovers.seeing import Scene  # SciPy is slow to import, and a refusal need not wait for it

    with _LOADING:
        load_backbone()
    return Scene.of(photo)


def shot_of(photo: Photo, site: Site | None, menu: Collection[str] = ()) -> Shot:
    scene = scene_of(photo)
    places = site.places(scene) if site else []
    return Shot(photo, recognised(scene.sighting, site, places, menu), places)


def photo_at(path: Path) -> Photo:
    with refusing(path, Unopened):
        return opened(File.at(path).read())


@contextmanager
def in_parallel(work: Callable[[T], R], items: Iterable[T]) -> Iterator[Iterator[R]]:
    """The results come in order. Decoders and the backbone let go of the interpreter, so threads are enough."""
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE))
    try:
        with threadpool_limits(1):  # NumPy's own threads would spin on the same cores
            yield pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)


@cache
def load_backbone() -> None:
    """By one patch, so that each thread does not load its own."""
    try:
        backbone.prepared()
    except Exception as error:  # the hub's client passes on those of its HTTP library, which share no base with its own
        raise DataError(words("canteen.not_fetched", model=backbone.MODEL, cause=one_line(str(error)))) from error
    backbone.patches(Image.new("RGB", (1, 1)), 1, 1)


def site_model(*, is_needed: bool) -> Site | None:
    """One that must be trained again stops only a command that cannot do without it."""
    try:
        return stored(folders.home())
    except Outdated as error:
        if is_needed:
            raise
        note(str(error))
        return None


@contextmanager
def refusing(path: Path, kind: type[DataError] = DataError) -> Iterator[None]:
    try:
        yield
    except Refused as error:
        raise kind(f"{shown(path)}: {error}") from error


def shown(path: Path) -> str:
    """Fit for a terminal, whatever a file is called."""
    return one_line(str(path))
