"""Each place with the looks of its food and of its crockery, which hold under another light."""

from typing import NamedTuple

import numpy as np

from engine.leftovers import places as measuring
from engine.leftovers.backbone import Floats
from engine.leftovers.dividing import Heap
from engine.leftovers.estimates import Box
from engine.leftovers.seeing import Scene


class Place(NamedTuple):
    box: Box
    contents: Floats  # zeros if there is no food
    crockery: Floats  # zeros if the food is in no vessel
    measures: Floats
    kinds: dict[str, float]
    fullness: float
    is_covered: bool


def places(scene: Scene) -> list[Place]:
    return [
        Place(each.box, *_looks(scene, each), each.measures, each.kinds, each.fullness, each.is_covered)
        for each in measuring.places(scene)
    ]


def _looks(scene: Scene, place: measuring.Place) -> tuple[Floats, Floats]:
    seen = scene.sighting
    if vessel := next((each for each in seen.vessels if each.box == place.box), None):
        return np.array(vessel.contents, np.float32) * bool(place.kinds), np.array(vessel.look, np.float32)
    loose = [
        n for n, each in enumerate(seen.morsels) if each.dish is not None and seen.dishes[each.dish].box == place.box
    ]
    return Heap(seen.morsels, loose).look, np.zeros_like(scene.survey.heads.crockery(scene.survey.patches[0, 0]))
