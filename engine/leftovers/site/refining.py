"""A pair of photos as the shipped model reads it, with a site's names and its second opinion."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from engine.leftovers.estimates import UNTOUCHED, Dish, Estimate
from engine.leftovers.naming import left_of
from engine.leftovers.sighting import Sighting
from engine.leftovers.site.matching import matched
from engine.leftovers.site.model import Site

if TYPE_CHECKING:
    from engine.leftovers.site.places import Place

GOOD_ENOUGH = 0.8  # a cross-validated error, about the shipped model's own on a dish
WHOLE_PORTION = UNTOUCHED - 1.5


class Recognised(Sighting):
    """With all that a site's model makes of the photo, so that a pair can be read without it."""

    # How much there is of each of the site's dishes, where 10 is its usual portion. None if that was poorly learnt.
    portions: dict[str, float | None] = {}  # noqa: RUF012


def recognised(
    sighting: Sighting, site: Site | None, places: Sequence["Place"], menu: Collection[str] = ()
) -> Recognised:
    if not site:
        return Recognised(**dict(sighting))
    known = site.known(places, menu)
    proven = {each.name for each in site.dishes if each.error is not None and each.error <= GOOD_ENOUGH}
    parts = matched({name: each.box for name, each in known.items()}, sighting.dishes)
    dishes = [
        dish.model_copy(update={"name": ", ".join(name for name in parts if dish in parts[name]) or dish.name})
        for dish in sighting.dishes
    ]
    portions = {name: each.left if name in proven else None for name, each in known.items()}
    return Recognised(**dict(sighting) | {"dishes": dishes}, portions=portions)


def estimate_of(before: Recognised, after: Recognised) -> Estimate:
    """What the chat and the commands give for a pair. Raises `Unclear` if a question would be better."""
    from engine.leftovers.comparing import compare  # with SciPy, which a refusal need not wait for

    estimate = compare(before, after)
    dishes = tuple(_seconded(each, before, after) for each in estimate.dishes)
    return estimate if dishes == estimate.dishes else Estimate(left=left_of(dishes) or 0, dishes=dishes)


def _seconded(dish: Dish, before: Recognised, after: Recognised) -> Dish:
    """The mean of two estimates errs no more than they do on average, and mostly less.

    The site's amounts are of its usual portion, so they are not taken for a dish that was served smaller.
    """
    served, left = before.portions.get(dish.name) or 0, after.portions.get(dish.name)
    if dish.left is None or left is None or served < WHOLE_PORTION:
        return dish
    return dish.model_copy(update={"left": (dish.left + left) / 2})
