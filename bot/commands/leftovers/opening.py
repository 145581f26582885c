"""Opening a photo or the site's model, with a cause that the operator can act on."""

from pathlib import Path

from bot.commands.outputs import note, refusing
from engine import folders
from engine.datafiles import DataError
from engine.importers.files import File
from engine.leftovers.photos import Photo, opened
from engine.leftovers.site import Site
from engine.leftovers.site.storing import Outdated, stored


class Unopened(DataError):
    """A photo was refused. The message names it."""


def photo_at(path: Path) -> Photo:
    with refusing(path, Unopened):
        return opened(File.at(path).read())


def site_model(*, is_needed: bool) -> Site | None:
    """One that must be trained again stops only a command that cannot do without it."""
    try:
        return stored(folders.home())
    except Outdated as error:
        if is_needed:
            raise
        note(str(error))
        return None
