"""From a photo to its vessels and dishes. This is the slow part, so it is for a thread of its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from PIL import Image

from engine.leftovers import dividing, gauging, views
from engine.leftovers.estimates import UNTOUCHED, Box, Dish, Hindrance
from engine.leftovers.heads import shipped
from engine.leftovers.photos import Photo
from engine.leftovers.rims import Rim
from engine.leftovers.sighting import Morsel, Sighting, Vessel, current_model
from engine.leftovers.surveying import Mask, Survey

LIDDED = 0.5  # of its opening
WET = 0.1  # the share of an opening that must show liquid for a drink to be there,
DREGS = 0.12  # and the share of the vessel that it must fill
CRUMBS = 0.15  # the share of an opening that may show solid food in a vessel that is gauged
MOST_GAUGED = 8
COVERED = "covered cup"


class _Found(NamedTuple):
    dish: Dish
    morsels: list[int]
    vessel: int | None = None


@dataclass
class Scene:
    """All that is seen in a photo. Only its sighting is ever kept."""

    image: Image.Image
    survey: Survey

    @staticmethod
    def of(photo: Photo) -> "Scene":
        image = views.as_trained(photo.image)
        return Scene(image, Survey.of(shipped(), views.whole(image), photo.size))

    @cached_property
    def sighting(self) -> Sighting:
        found = sorted([*self._solids(), *self._drinks()], key=lambda each: _reading_order(each.dish.box, self.survey))
        total = sum(each.dish.share for each in found)
        of_morsel = {morsel: number for number, each in enumerate(found) for morsel in each.morsels}
        of_vessel = {each.vessel: number for number, each in enumerate(found)}
        return Sighting(
            model=current_model(),
            vessels=tuple(each.model_copy(update={"dish": of_vessel.get(n)}) for n, each in enumerate(self._vessels)),
            morsels=tuple(each.model_copy(update={"dish": of_morsel.get(n)}) for n, each in enumerate(self._morsels)),
            dishes=tuple(each.dish.model_copy(update={"share": each.dish.share / total}) for each in found),
        )

    @cached_property
    def _vessels(self) -> list[Vessel]:
        survey = self.survey
        vessels: list[Vessel] = []
        crockery = survey.heads.crockery(survey.patches)
        for number, rim in enumerate(survey.rims):
            inside = survey.owners == number
            solid, liquid, lid = (float(each[inside].mean()) for each in (survey.solid, survey.liquid, survey.lid))
            is_gauged = (
                lid < LIDDED and solid < max(liquid, CRUMBS) and sum(bool(v.reading) for v in vessels) < MOST_GAUGED
            )
            vessels.append(
                Vessel(
                    middle=(rim.x, rim.y),
                    radius=rim.radius,
                    area=rim.area,
                    box=survey.box(rim.reach(survey.places) < 1),
                    look=survey.look(crockery, rim.is_on(survey.places)),
                    contents=survey.look(survey.food_looks, inside * (survey.solid + survey.liquid)),
                    is_covered=lid >= LIDDED,
                    liquid=liquid,
                    reading=self._reading(rim) if is_gauged else (),
                )
            )
        return vessels

    @cached_property
    def pieces(self) -> list[Mask]:
        """In a vessel that is not gauged, what is liquid is gravy or sauce."""
        survey = self.survey
        others = [n for n, each in enumerate(self._vessels) if each.is_covered or _is_a_drink(each)]
        plates = [n for n, each in enumerate(self._vessels) if not each.reading]
        food = survey.solid + survey.liquid * np.isin(survey.owners, plates) > 0.5
        return dividing.pieces(survey, food & ~np.isin(survey.owners, others))

    @cached_property
    def _morsels(self) -> list[Morsel]:
        return [dividing.morsel(self.survey, each) for each in self.pieces]

    def _reading(self, rim: Rim) -> tuple[float, ...]:
        heads = self.survey.heads
        reading = gauging.reading(heads.surface, heads.gauge, views.close_up(self.image, rim), rim)
        return tuple(round(float(each), 3) for each in reading)

    def _solids(self) -> Iterator[_Found]:
        for numbers in dividing.dishes(self._morsels):
            cells = np.any([self.pieces[n] for n in numbers], axis=0)
            kinds = self.survey.kinds(cells, is_liquid=False)
            yield _Found(_untouched(kinds, self.survey.area(cells), self.survey.box(cells)), numbers)

    def _drinks(self) -> Iterator[_Found]:
        for number, vessel in enumerate(self._vessels):
            if vessel.is_covered:
                yield _Found(_untouched({}, vessel.area, vessel.box, is_liquid=True), [], number)
            elif _is_a_drink(vessel):
                kinds = self.survey.kinds((self.survey.owners == number) * self.survey.liquid, is_liquid=True)
                yield _Found(_untouched(kinds, vessel.area * vessel.liquid, vessel.box, is_liquid=True), [], number)


def sight(photo: Photo) -> Sighting:
    return Scene.of(photo).sighting


def _is_a_drink(vessel: Vessel) -> bool:
    return bool(vessel.reading) and vessel.liquid >= WET and gauging.fill(vessel.reading) >= DREGS


def _untouched(kinds: dict[str, float], area: float, box: Box, *, is_liquid: bool = False) -> Dish:
    """Without kinds, it is under a lid."""
    hindrance: Hindrance | None = None if kinds else "covered"
    left = None if hindrance else UNTOUCHED
    return Dish(
        name=next(iter(kinds), COVERED),
        kinds=kinds,
        is_liquid=is_liquid,
        share=area,
        left=left,
        hindrance=hindrance,
        box=box,
    )


def _reading_order(box: Box, survey: Survey) -> tuple[int, float]:
    return int(2 * (box.y + box.h / 2) / survey.size[1]), box.x + box.w / 2
