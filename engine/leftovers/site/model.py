"""A trained site: what it knows of its dishes, and how it reads a tray."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from engine.datafiles import Record
from engine.food.names import key
from engine.leftovers.estimates import Dish, Estimate, Hindrance, Unclear
from engine.leftovers.kinds import KINDS
from engine.leftovers.naming import left_of
from engine.leftovers.site.heads import Heads
from engine.leftovers.site.likeness import Album
from engine.leftovers.site.seating import seated

if TYPE_CHECKING:
    from engine.leftovers import heads as shipped
    from engine.leftovers.seeing import Scene
    from engine.leftovers.site.places import Place

ON_THE_MENU = 4  # added to a dish's log odds
EMPTY = "empty dish"


class Speciality(Record):
    """A dish that the site serves."""

    name: str
    kinds: dict[str, float]  # what the shipped model takes it for
    is_liquid: bool
    shares_a_plate: bool
    error: float | None = None  # the mean absolute one, by cross-validation


@dataclass(frozen=True, eq=False)
class Site:
    dishes: tuple[Speciality, ...]
    heads: Heads
    album: Album
    trained_on: bytes = b""  # the swatches of its photos
    former: "shipped.Heads | None" = None  # the weights that were shipped when it was trained, if they have changed

    def places(self, scene: "Scene") -> list["Place"]:
        """Through the weights that it was trained over, since its heads mean nothing over what others see."""
        from engine.leftovers.site.places import places

        if self.former:
            scene = replace(scene, survey=scene.survey.of(self.former, scene.survey.patches, scene.survey.size))
        return places(scene)

    def read(self, places: Sequence["Place"], menu: Collection[str] = ()) -> Estimate:
        if not places:
            raise Unclear("no_food")
        dishes = [*self._dishes(places, menu)]
        is_only_empties = all(each.name == EMPTY or each.hindrance for each in dishes)  # which say nothing of the rest
        if (left := left_of(dishes)) is None or (is_only_empties and any(each.hindrance for each in dishes)):
            raise Unclear("unfamiliar" if any(each.hindrance == "unfamiliar" for each in dishes) else "covered")
        return Estimate(left=left, dishes=tuple(dishes))

    def known(self, places: Sequence["Place"], menu: Collection[str] = ()) -> dict[str, Dish]:
        """Those of its own dishes that it finds."""
        names, dishes = {each.name for each in self.dishes}, self._dishes(places, menu) if places else ()
        return {each.name: each for each in dishes if each.name in names and each.left is not None}

    def _dishes(self, places: Sequence["Place"], menu: Collection[str]) -> Iterator[Dish]:
        is_familiar = self.album.knows(places) & [not place.is_covered for place in places]
        planned = {key(name) for name in menu}
        odds = self.heads.log_odds(places) + [[ON_THE_MENU * (key(each.name) in planned)] for each in self.dishes]
        may_share = np.outer([each.shares_a_plate for each in self.dishes], [not is_liquid(p.kinds) for p in places])
        seats, amounts = seated(np.where(is_familiar, odds, -1), may_share), self.heads.amounts(places)
        areas = [place.box.w * place.box.h for place in places]
        for column, place in enumerate(places):
            share, rows = areas[column] / sum(areas), [row for row, seat in seats.items() if seat == column]
            for row in rows:
                known = self.dishes[row].model_dump(include={"name", "kinds", "is_liquid"})
                left = float(amounts[row, column])
                yield Dish(**known, share=share / len(rows), left=left, box=place.box, box_after=place.box)
            if not rows:
                yield _nameless(place, share, is_familiar=bool(is_familiar[:, column].any()))


def is_liquid(kinds: dict[str, float]) -> bool:
    return bool(kinds) and KINDS[max(kinds, key=kinds.__getitem__)].is_liquid


def _nameless(place: "Place", share: float, *, is_familiar: bool) -> Dish:
    """Nothing tells what an emptied bowl held if several dishes come in such bowls, yet all of it is gone."""
    is_emptied = is_familiar and not place.kinds
    hindrance: Hindrance = "covered" if place.is_covered else "unfamiliar"
    return Dish(
        name=max(place.kinds, key=place.kinds.__getitem__, default=EMPTY),
        kinds=place.kinds,
        is_liquid=is_liquid(place.kinds),
        share=share,
        left=0 if is_emptied else None,
        hindrance=None if is_emptied else hindrance,
        box=place.box,
        box_after=place.box,
    )
