"""Trying the models on one weighed photo after another. Every dish is counted, whether or not it gets an estimate."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from bot.leftovers.looking import Shot, Unopened
from bot.outputs import note
from engine.importers.weighings.rows import WeighedPhoto
from engine.leftovers.agreement import Trial
from engine.leftovers.sighting import Sighting
from engine.leftovers.site import Site
from engine.leftovers.site.examples import digest_of
from engine.leftovers.site.trials import shipped_trials, site_trials, unestimated

Model = Literal["site", "shipped"]


@dataclass
class Run:
    site: Site | None
    in_pairs: bool  # whether the shipped model is tried
    trials: dict[Model, list[Trial]] = field(default_factory=lambda: {"site": [], "shipped": []})
    trained_on: int = 0  # photos that the site's model was therefore not tried on
    unopened: set[Path] = field(default_factory=set)
    _befores: dict[Path, Sighting | None] = field(default_factory=dict)

    def add(self, photo: WeighedPhoto) -> None:
        shot = self._opened(photo.path)
        if self.site:
            self.trials["site"] += self._by_site(self.site, photo, shot)
        if self.in_pairs:
            self.trials["shipped"] += self._by_shipped(photo, shot)

    def _by_site(self, site: Site, photo: WeighedPhoto, shot: Shot | None) -> list[Trial]:
        if not shot:
            return unestimated(photo.name, photo.weighings, "unopened")
        if digest_of(shot.photo) in site.trained_on:
            self.trained_on += 1
            return []
        return site_trials(site, photo.name, site.places(shot.scene), photo.weighings)

    def _by_shipped(self, photo: WeighedPhoto, shot: Shot | None) -> list[Trial]:
        if not photo.before:
            return unestimated(photo.name, photo.weighings, "no_before")
        after = shot.scene.sighting if shot else None
        if photo.before not in self._befores:
            self._befores[photo.before] = first.scene.sighting if (first := self._opened(photo.before)) else None
        if after and (before := self._befores[photo.before]):
            return shipped_trials(photo.name, before, after, photo.weighings)
        return unestimated(photo.name, photo.weighings, "unopened")

    def _opened(self, path: Path) -> Shot | None:
        try:
            return Shot.at(path)
        except Unopened as error:
            note(str(error))
            self.unopened.add(path)
            return None
