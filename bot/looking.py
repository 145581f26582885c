"""Looking at a photo, for a message or a command, on any thread."""

from collections.abc import Collection
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

from PIL import Image

from actions.wording import words
from engine.datafiles import DataError
from engine.importers.cleaning import one_line
from engine.leftovers import backbone
from engine.leftovers.photos import Photo
from engine.leftovers.site import Site
from engine.leftovers.site.refining import recognised
from engine.leftovers.site.shots import Shot

if TYPE_CHECKING:
    from engine.leftovers.seeing import Scene

_LOADING = Lock()


def scene_of(photo: Photo) -> "Scene":
    from engine.leftovers.seeing import Scene  # SciPy is slow to import, and a refusal need not wait for it

    with _LOADING:
        load_backbone()
    return Scene.of(photo)


def shot_of(photo: Photo, site: Site | None, menu: Collection[str] = ()) -> Shot:
    scene = scene_of(photo)
    places = site.places(scene) if site else []
    return Shot(photo, recognised(scene.sighting, site, places, menu), places)


def fetch_backbone() -> None:
    try:
        backbone.prepared()
    except Exception as error:  # the hub's client passes on those of its HTTP library, which share no base with its own
        raise DataError(words("canteen.not_fetched", model=backbone.MODEL, cause=one_line(str(error)))) from error


@cache
def load_backbone() -> None:
    """By one patch, so that each thread does not load its own."""
    fetch_backbone()
    backbone.patches(Image.new("RGB", (1, 1)), 1, 1)
