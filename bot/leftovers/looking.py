"""What the commands share: photos that are looked at only once, the site's model, and refusals that name a file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bot.outputs import note
from engine import folders
from engine.datafiles import DataError
from engine.importers.cleaning import one_line
from engine.importers.faults import Refused
from engine.importers.files import File
from engine.leftovers import seeing
from engine.leftovers.photos import Photo, opened
from engine.leftovers.sighting import Sighting
from engine.leftovers.site import Site
from engine.leftovers.site.storing import Outdated, stored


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
    def sighting(self) -> Sighting:
        return seeing.sight(self.photo)

    @cached_property
    def places(self) -> Sequence[seeing.Place]:
        return seeing.places(self.photo)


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
