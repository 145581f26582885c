"""Trying the models on a weighed photo. Every dish is counted, whether or not it gets an estimate."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Literal

from bot.leftovers.looking import Shot, Unopened, photo_at
from engine.importers.weighings.rows import WeighedPhoto
from engine.leftovers.agreement import Trial
from engine.leftovers.sighting import Sighting
from engine.leftovers.site import Site
from engine.leftovers.site.swatches import is_among, swatch_of
from engine.leftovers.site.trials import shipped_trials, site_trials, unestimated

Model = Literal["site", "shipped"]


@dataclass
class Run:
    trials: dict[Model, list[Trial]] = field(default_factory=dict)
    is_trained_on: bool = False  # so that the site's model was not tried on it
    refusal: str = ""  # of this photo or its before photo


def run(site: Site | None, weighed: WeighedPhoto, *, in_pairs: bool) -> Run:
    """`in_pairs` is whether the shipped model is tried."""
    name, rows = weighed.name, weighed.weighings
    found = Run()
    if site:
        found.trials["site"] = unestimated(name, rows, "unopened")
    if in_pairs:
        found.trials["shipped"] = unestimated(name, rows, "unopened" if weighed.before else "no_before")
    try:
        photo, shot = photo_at(weighed.path), None
        if site and is_among(swatch_of(photo), site.trained_on):
            found.trials["site"], found.is_trained_on = [], True
        elif site:
            shot = Shot.of(photo)
            found.trials["site"] = site_trials(site, name, site.places(shot.scene), rows)
        if in_pairs and weighed.before:
            after = (shot or Shot.of(photo)).scene.sighting
            found.trials["shipped"] = shipped_trials(name, _served(weighed.before), after, rows)
    except Unopened as error:
        found.refusal = str(error)
    return found


@lru_cache(maxsize=256)
def _served(before: Path) -> Sighting:
    """One before photo may serve many portions."""
    return Shot.of(photo_at(before)).scene.sighting
