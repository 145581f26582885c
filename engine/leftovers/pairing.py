"""Which vessel in the after photo is which in the before photo, and so how much nearer the camera has come."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from engine.leftovers.sighting import Vessel

# What a pair gains from the likeness of its rims and of its contents, and loses by its sizes and its distance.
RIM, CONTENTS, SIZE, DISTANCE = 1, 0.6, 2, 0.4
STILL = 0.3  # what is lost by supposing that the camera moved
FARTHEST = 2.5  # times as far or near


class Pairing(NamedTuple):
    after: dict[int, int]  # by the number in the before photo
    zoom: float  # how many times larger an area looks in the after photo
    likeness: float  # of the rims of the best pair


def paired(before: Sequence[Vessel], after: Sequence[Vessel]) -> Pairing:
    if not before or not after:
        return Pairing({}, 1, 0)
    rims = np.inner([each.look for each in before], [each.look for each in after])
    contents = np.inner([each.contents for each in before], [each.contents for each in after])
    apart = np.array([each.middle for each in before])[:, None] - [each.middle for each in after]
    growth = np.log(np.outer([1 / each.radius for each in before], [each.radius for each in after]))
    gains = RIM * rims + CONTENTS * contents.clip(0) - DISTANCE * np.linalg.norm(apart, axis=-1)

    def attempt(supposed: float) -> tuple[float, list[tuple[int, int]]]:
        net = (gains - SIZE * np.abs(growth - supposed)).clip(0)
        pairs = [(int(a), int(b)) for a, b in zip(*linear_sum_assignment(net, maximize=True), strict=True) if net[a, b]]
        return sum(net[pair] for pair in pairs) - STILL * abs(supposed), pairs

    _, pairs = max(map(attempt, [0, *growth[np.abs(growth) < np.log(FARTHEST)]]))
    if not pairs:
        return Pairing({}, 1, 0)
    zooms, weights = np.array([(after[b].area / before[a].area, before[a].area * gains[a, b]) for a, b in pairs]).T
    return Pairing(
        dict(pairs), float(np.exp(np.average(np.log(zooms), weights=weights))), max(rims[pair] for pair in pairs)
    )
