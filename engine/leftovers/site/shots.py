"""A photo with all that was seen in it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from engine.leftovers.photos import Photo
    from engine.leftovers.site.places import Place
    from engine.leftovers.site.refining import Recognised


class Shot(NamedTuple):
    photo: "Photo"
    sighting: "Recognised"
    places: Sequence["Place"]  # as a site's model takes it, if there is one
