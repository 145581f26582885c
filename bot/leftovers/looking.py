"""What the commands share: photos that are looked at only once, the site's model, and refusals that name a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from actions.wording import words
from bot.outputs import note
from engine import folders
from engine.datafiles import DataError
from engine.importers.cleaning import one_line
from engine.importers.faults import Refused
from engine.importers.files import File
from engine.leftovers import backbone
from engine.leftovers.photos import Photo, opened
from engine.leftovers.site import Site
from engine.leftovers.site.storing import Outdated, stored

if TYPE_CHECKING:
    from engine.leftovers.seeing import Scene


class Unopened(DataError):
    """A photo was refused. The message names it."""


@dataclass
class Shot:
    photo: Photo

    @staticmethod
    def at(path: Path) -> "Shot":
        with refusing(path, Unopened):
            return Shot(opened(File.at(path).read()))

    @cached_property
    def scene(self) -> "Scene":
        from engine.leftovers.seeing import Scene  # SciPy is slow to import, and a refusal need not wait for it

        fetch_backbone()
        return Scene.of(self.photo)


@cache
def fetch_backbone() -> None:
    try:
        backbone.prepared()
    except Exception as error:  # the hub's client passes on those of its HTTP library, which share no base with its own
        raise DataError(words("canteen.not_fetched", model=backbone.MODEL, cause=one_line(str(error)))) from error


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
