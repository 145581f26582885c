"""Fits every head that Ladle ships, on rendered scenes alone."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

import numpy as np

from engine.leftovers import gauging, views
from engine.leftovers.heads import Heads, Network
from engine.leftovers.kinds import KINDS
from engine.leftovers.surveying import gist, unit
from studio import examples, fitting, sets
from studio.examples import CloseUps, Patches
from studio.meshes import Array

WHOLE = {"trays": 200, "cups": 50, "bowls": 15}  # how many meals of each set are looked at whole,
CLOSE = {"cups": 190, "bowls": 44}  # and how many from close by
SERVED = 0.35  # the least share of a vessel that is taken for a helping
PAST_THE_END = 0.04  # where the level is taught to put empty and untouched, so that they come out as just 0 and 10


def trained(folder: Path) -> Heads:
    whole, close = ([path for each in plan.items() for path in sets.rendered(folder, *each)] for plan in (WHOLE, CLOSE))
    return Heads(**_for_trays(examples.patches(whole)), **_for_liquids([*examples.close_ups(close)]))


def _for_trays(seen: Patches) -> dict[str, Network]:
    is_dish, is_rim, is_solid = seen.dish >= 0, seen.rim >= 0, seen.depth > 0
    usual = unit(np.array([gist(seen.features[each]).mean(axis=0) for each in (is_solid, is_rim)]))
    return {
        "cover": fitting.perceptron(seen.features, seen.cover, 192, epochs=6, noise=0.2, as_odds=True),
        "familiar": Network((np.vstack([usual.T, np.zeros(len(usual))]),)),
        "depth": fitting.ridge(seen.features[is_solid], np.log(seen.depth[is_solid].clip(2)), 0.3),
        "kinds": fitting.ridge(seen.features[is_dish], np.eye(len(KINDS))[seen.kind[is_dish]], 0.1),
        "food": fitting.discriminant(seen.features[is_dish], seen.dish[is_dish], 64, 0.04),
        "crockery": fitting.discriminant(seen.features[is_rim], seen.rim[is_rim], 48, 0.04),
    }


def _for_liquids(vessels: Sequence[CloseUps]) -> dict[str, Network]:
    surface, gauge = _readers(vessels)
    pairs, shares = zip(*(pair for each in vessels for pair in _pairs(surface, gauge, each)), strict=True)
    members = [
        fitting.perceptron(np.array(pairs), np.array(shares), 96, epochs=100, noise=0.02, seed=seed)
        for seed in range(8)
    ]
    return {"surface": surface, "gauge": gauge, "level": fitting.committee(members)}


def _readers(vessels: Sequence[CloseUps]) -> tuple[Network, Network]:
    side = views.CLOSE_PATCHES
    is_read = np.hypot(*(np.indices((side, side)) - (side - 1) / 2)) < 0.47 * side  # the corners show other cups
    features, maps, figures = (
        np.concatenate([each[:, is_read].reshape(-1, each.shape[-1]) for each in column])
        for column in zip(*((each.features, each.maps, each.figures) for each in vessels), strict=True)
    )
    return (
        fitting.perceptron(features, maps, 256, epochs=3, noise=0.1, as_odds=True),
        fitting.perceptron(features, figures, 128, epochs=2, noise=0.2),
    )


def _pairs(surface: Network, gauge: Network, vessel: CloseUps) -> Iterator[tuple[Array, float]]:
    """Any take that is full enough does for a before photo."""
    readings = [gauging.reading(surface, gauge, *each) for each in zip(vessel.features, vessel.rims, strict=True)]
    fills = [gauging.fill(each[0, 0]) for each in vessel.figures]
    for before, after in product(range(len(fills)), repeat=2):
        if fills[before] > SERVED and fills[after] <= 1.1 * fills[before] and (before != after or not before):
            share = min(fills[after] / fills[before], 1)
            yield (
                gauging.paired(readings[before], readings[after]),
                share + PAST_THE_END * ((share == 1) - (share == 0)),
            )
