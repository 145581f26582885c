"""Trying the models on a weighed photo. Every dish is counted, whether or not it gets an estimate."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from bot.commands.leftovers.opening import Unopened, photo_at
from bot.looking import scene_of
from engine.importers.weighings.files import WeighedPhoto
from engine.leftovers.agreement import Trial
from engine.leftovers.photos import Photo
from engine.leftovers.sighting import Sighting
from engine.leftovers.site import Site
from engine.leftovers.site.refining import recognised
from engine.leftovers.site.swatches import is_among, swatch_of
from engine.leftovers.site.trials import pair_trials, site_trials, unestimated

if TYPE_CHECKING:
    from engine.leftovers.site.places import Place

Model = Literal["site", "shipped", "both"]  # the last is what a pair gets where there is a site's model


@dataclass
class Run:
    trials: dict[Model, list[Trial]]
    is_trained_on: bool = False  # so that the site's model was not tried on it
    refusal: str = ""  # of this photo or its before photo


class _Seen(NamedTuple):
    sighting: Sighting
    places: Sequence["Place"]


def run(site: Site | None, models: Sequence[Model], weighed: WeighedPhoto) -> Run:
    name, rows = weighed.name, weighed.weighings
    causes = {each: "unopened" if each == "site" or weighed.before else "no_before" for each in models}
    found = Run({each: unestimated(name, rows, cause) for each, cause in causes.items()})
    try:
        photo = photo_at(weighed.path)
        if site and is_among(swatch_of(photo), site.trained_on):
            found.is_trained_on = True
            found.trials |= {each: [] for each in models if each != "shipped"}
        tried = [each for each in models if found.trials[each] and causes[each] == "unopened"]
        if not tried:
            return found
        after = _seen(photo, site)
        for model in tried:
            if site and model == "site":
                found.trials[model] = site_trials(site, name, after.places, rows)
            elif weighed.before:
                judge, menu = site if model == "both" else None, [each.dish for each in rows]
                pair = _served(weighed.before, site), after
                served, left = (recognised(each.sighting, judge, each.places, menu) for each in pair)
                found.trials[model] = pair_trials(name, served, left, rows)
    except Unopened as error:
        found.refusal = str(error)
    return found


def _seen(photo: Photo, site: Site | None) -> _Seen:
    scene = scene_of(photo)
    return _Seen(scene.sighting, site.places(scene) if site else [])


@lru_cache(maxsize=256)
def _served(before: Path, site: Site | None) -> _Seen:
    """One before photo may serve many portions."""
    return _seen(photo_at(before), site)
