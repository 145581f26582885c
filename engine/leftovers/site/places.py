"""A photo as a site's heads take it: each plate, bowl or cup, and each food that is on none."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.leftovers import gauging
from engine.leftovers.backbone import Floats
from engine.leftovers.dividing import Heap
from engine.leftovers.estimates import Box, Dish
from engine.leftovers.kinds import KINDS
from engine.leftovers.seeing import Scene
from engine.leftovers.sighting import Morsel


class Place(NamedTuple):
    box: Box
    contents: Floats  # the look of its food, or zeros if there is none
    crockery: Floats  # the look of its rim, or zeros if the food is in no vessel
    measures: Floats  # against its vessel's size, so that they hold however near the camera is
    kinds: dict[str, float]  # empty if there is no food
    fullness: float
    is_covered: bool


def places(scene: Scene) -> list[Place]:
    seen, found = scene.sighting, []
    for number, vessel in enumerate(seen.vessels):
        morsels = [each for each in seen.morsels if each.vessel == number]
        dishes = [seen.dishes[n] for n in {vessel.dish, *(each.dish for each in morsels)} if n is not None]
        solids = _solids(morsels, seen.dishes, vessel.area)
        measures = np.r_[solids, vessel.liquid, vessel.reading or np.zeros(gauging.READING)]
        fullness = solids[0] if vessel.dish is None else vessel.liquid
        contents, crockery = np.array(vessel.contents) * bool(dishes), np.array(vessel.look)
        found.append(Place(vessel.box, contents, crockery, measures, _kinds(dishes), fullness, vessel.is_covered))
    ruler = max((each.area for each in seen.vessels), default=0.1)
    no_rim = np.zeros_like(scene.survey.heads.crockery(scene.survey.patches[0, 0]))
    for number, dish in enumerate(seen.dishes):
        if loose := [n for n, each in enumerate(seen.morsels) if each.dish == number and each.vessel is None]:
            solids = _solids([seen.morsels[n] for n in loose], seen.dishes, ruler)
            contents, measures = Heap(seen.morsels, loose).look, np.r_[solids, np.zeros(1 + gauging.READING)]
            found.append(Place(dish.box, contents, no_rim, measures, dish.kinds, solids[0], False))
    return found


def _solids(morsels: Sequence[Morsel], dishes: Sequence[Dish], ruler: float) -> Floats:
    """Their area, their volume, and the area of each kind."""
    totals = np.zeros(2 + len(KINDS), np.float32)
    for each in morsels:
        kinds = {} if each.dish is None else dishes[each.dish].kinds
        totals += each.area / ruler * np.array([1, each.depth_mm / 20, *(kinds.get(kind, 0) for kind in KINDS)])
    return totals


def _kinds(dishes: Sequence[Dish]) -> dict[str, float]:
    total = sum(each.share for each in dishes)
    chances = {kind: sum(each.kinds.get(kind, 0) * each.share / total for each in dishes) for kind in KINDS}
    return {kind: round(chances[kind], 2) for kind in sorted(KINDS, key=lambda kind: -chances[kind]) if chances[kind]}
