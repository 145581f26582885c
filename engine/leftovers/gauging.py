"""How much liquid is left in a bowl or cup.

Its area says little in a steep cup. What tells is how far the surface lies below the rim: it shrinks, it slides away
from the camera, and the wall shows above it. The gauge reads those in a close-up. The level compares readings.
"""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from engine.leftovers.backbone import Floats
from engine.leftovers.heads import Network, as_cells, pooled
from engine.leftovers.rims import Rim, cell_places
from engine.leftovers.views import CLOSE_MARGIN

READING = 40  # how many numbers
RINGS = np.linspace(0.15, 1.05, 7)  # of the rim's radius


def reading(mapper: Network, gauge: Network, close_up: Floats, rim: Rim) -> Floats:
    told = gauge(close_up)
    surface, opening = ((expit(as_cells(mapper(close_up))) - 0.15) / 0.7).clip(0, 1)
    points = (cell_places(*surface.shape) - 0.5) * np.float32(2 * CLOSE_MARGIN)
    is_near = np.linalg.norm(points, axis=-1) < 1.15  # further out is the next cup
    surface, opening = surface * is_near, opening * is_near
    parts = (opening, surface, opening * (1 - surface))
    figures = [_mean(told, pooled(part) + 1e-3 * pooled(opening)) for part in parts]
    return np.concatenate([*figures, _shape(surface, opening, points), [rim.radius]], dtype=np.float32)


def fill(reading: Sequence[float]) -> float:
    """The share of the vessel that is filled."""
    return float(reading[0])


def paired(before: Floats, after: Floats) -> Floats:
    """The level's input. A share is a ratio, which a network finds hard to form for itself."""
    ratio = (np.abs(after) + 0.05) / (np.abs(before) + 0.05)
    return np.concatenate([before, after, after - before, ratio.clip(0, 2)], axis=-1)


def share_left(level: Network, before: Sequence[float], after: Sequence[float]) -> float:
    return float(level(paired(np.array(before), np.array(after)))[0].clip(0, 1))


def _shape(surface: Floats, opening: Floats, points: Floats) -> Floats:
    """The surface's size, place and outline within the opening, whichever way up the photo is."""
    size = np.sqrt(opening.mean() / np.pi) * 2 * CLOSE_MARGIN + 1e-3
    points = (points - _mean(points, opening)) / size
    offset, share = _mean(points, surface), surface.sum() / (opening.sum() + 1)
    spreads = [
        np.sqrt(np.linalg.eigvalsh(_mean(apart[..., None] * apart[..., None, :], part)).clip(0))
        for apart, part in ((points, opening), (points - offset, surface))
    ]
    out = np.linalg.norm(points, axis=-1)
    rings = [_mean(surface, np.exp(-(((out - ring) / 0.1) ** 2))) for ring in RINGS]
    beyond = (surface * (1 - opening)).sum() / (opening.sum() + 1)  # what shows through a glass
    return np.array([share, np.sqrt(share), np.linalg.norm(offset), beyond, *spreads[0], *spreads[1], *rings])


def _mean(values: Floats, weights: Floats) -> Floats:
    return np.tensordot(weights, values, 2) / (weights.sum() + 1e-6)
