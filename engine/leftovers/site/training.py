"""Training a site's heads when nobody has said which row of the table is which plate or cup.

Rows are first seated by the kind of food that is seen and by how full each place looks. Then heads are fitted to the
other photos' seats and each photo is seated again by them, until no row moves.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import TYPE_CHECKING

import numpy as np

from engine.leftovers.estimates import UNTOUCHED
from engine.leftovers.kinds import kinds_of
from engine.leftovers.site.examples import Example, Portion
from engine.leftovers.site.heads import Table, fitted
from engine.leftovers.site.likeness import Album
from engine.leftovers.site.matching import holding
from engine.leftovers.site.model import Site, Speciality, is_liquid
from engine.leftovers.site.seating import seated

if TYPE_CHECKING:
    from engine.leftovers.site.places import Place

Seats = dict[str, int]  # the place of each dish in one photo

FOLDS = 5
MOST_ROUNDS = 6
SEATED = 8  # the gain of any seat, since a dish that was weighed is in the photo unless much speaks against it
RIGHT_KIND = 3  # the gain of a place that is surely of the kind that a dish's name gives
USUAL_MISS = 2  # of an amount, at which a seat loses 1
OFTEN = 0.2  # of a dish's photos


def trained(examples: Sequence[Example]) -> tuple[Site, list[Site]]:
    """With the site goes, for each example, one that was fitted without that portion."""
    names = [*dict.fromkeys(row.dish for each in examples for row in each.weighings)]
    seats = [_seats(each, _first_gains(each)) for each in examples]
    for _ in range(MOST_ROUNDS):
        blind = _blind_sites(names, examples, seats)
        earlier, seats = seats, [_seats(each, _gains(each, site)) for each, site in zip(examples, blind, strict=True)]
        if seats == earlier:
            break
    return replace(_site(names, examples, seats), trained_on=b"".join(each.swatch for each in examples)), blind


def _blind_sites(names: Sequence[str], examples: Sequence[Example], seats: Sequence[Seats]) -> list[Site]:
    portions: list[Portion] = sorted({each.portion for each in examples}, key=sorted)
    fold_of = {portion: number % FOLDS for number, portion in enumerate(portions)}
    folds, sites = [fold_of[each.portion] for each in examples], {}
    for fold in set(folds):
        others = [index for index, each in enumerate(folds) if each != fold]
        sites[fold] = _site(names, [examples[each] for each in others], [seats[each] for each in others])
    return [sites[fold] for fold in folds]


def _site(names: Sequence[str], examples: Sequence[Example], seats: Sequence[Seats]) -> Site:
    places = [place for each in examples for place in each.places]
    left, start = np.full((len(names), len(places)), np.nan), 0
    for example, seat in zip(examples, seats, strict=True):
        for row in (row for row in example.weighings if row.dish in seat):
            left[names.index(row.dish), start + seat[row.dish]] = row.left
        start += len(example.places)
    served = ~np.isnan(left)
    is_shared = served.sum(axis=0) > 1
    dishes = tuple(
        _speciality(name, [places[each] for each in where.nonzero()[0]], is_shared[where].sum())
        for name, where in zip(names, served, strict=True)
    )
    return Site(dishes, fitted(places, left), Album.of(places, served))


def _speciality(name: str, places: Sequence["Place"], times_shared: int) -> Speciality:
    seen = [place.kinds for place in places if place.kinds]
    found = Counter(kind for each in seen for kind in each)
    kinds = {kind: fmean(each.get(kind, 0) for each in seen) for kind in found if found[kind] > OFTEN * len(seen)}
    return Speciality(
        name=name, kinds=kinds, is_liquid=is_liquid(kinds), shares_a_plate=times_shared > OFTEN * len(places)
    )


def _first_gains(example: Example) -> Table:
    likelihoods = [
        [sum(place.kinds.get(kind, 0) for kind in kinds_of(row.dish)) for place in example.places]
        for row in example.weighings
    ]
    fullness = np.array([[UNTOUCHED * place.fullness for place in example.places]])
    gains: Table = RIGHT_KIND * np.array(likelihoods) - _misses(example, fullness)
    return gains


def _gains(example: Example, site: Site) -> Table:
    names = [each.name for each in site.dishes]
    rows = [names.index(row.dish) for row in example.weighings]
    return site.heads.log_odds(example.places)[rows] - _misses(example, site.heads.amounts(example.places)[rows])


def _misses(example: Example, amounts: Table) -> Table:
    misses: Table = np.abs(amounts - [[row.left] for row in example.weighings])
    return misses / USUAL_MISS


def _seats(example: Example, gains: Table) -> Seats:
    """A box that was drawn settles it."""
    boxes = [place.box for place in example.places]
    drawn = {row.dish: holding(row.box, boxes) for row in example.weighings if row.box}
    may_share = np.outer(
        [not is_liquid(dict.fromkeys(kinds_of(row.dish)[:1], 1)) for row in example.weighings],
        [not is_liquid(place.kinds) for place in example.places],
    )
    gains = np.where([place.is_covered for place in example.places], -1, gains + SEATED)
    for number, row in enumerate(example.weighings):
        if row.box:
            gains[number] = np.where(np.arange(len(boxes)) == drawn[row.dish], 100 * SEATED, -1)
    found = {example.weighings[row].dish: place for row, place in seated(gains, may_share).items()}
    return found | {dish: place for dish, place in drawn.items() if place is not None}
