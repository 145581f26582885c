"""A pair of photos as the shipped model reads it, with a site's names and its second opinion."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from engine.leftovers.estimates import UNTOUCHED, Dish, Estimate, Unclear
from engine.leftovers.naming import left_of
from engine.leftovers.site.matching import matched
from engine.leftovers.site.model import Site

if TYPE_CHECKING:
    from engine.leftovers.site.places import Place

GOOD_ENOUGH = 0.8  # a cross-validated error, about the shipped model's own on a dish
WHOLE_PORTION = UNTOUCHED - 1.5


def refined(
    site: Site, estimate: Estimate, before: Sequence["Place"], after: Sequence["Place"], menu: Collection[str] = ()
) -> Estimate:
    """The mean of two estimates errs no more than they do on average, and mostly less.

    The site's amounts are of its usual portion, so they are not taken for a dish that was served smaller.
    """
    served = _named(site, before, menu)
    left = _named(site, after, served)
    proven = {each.name for each in site.dishes if each.error is not None and each.error <= GOOD_ENOUGH}
    parts = matched({name: each.box for name, each in served.items()}, estimate.dishes)
    known = {name: each.left for name, each in left.items() if name in proven and _is_whole(served.get(name))}
    dishes = []
    for dish in estimate.dishes:
        names = [name for name in parts if dish in parts[name]]
        second = known.get(names[0]) if len(names) == 1 else None
        amount = dish.left if dish.left is None or second is None else (dish.left + second) / 2
        dishes.append(dish.model_copy(update={"name": ", ".join(names) or dish.name, "left": amount}))
    is_changed = [each.left for each in dishes] != [each.left for each in estimate.dishes]
    return Estimate(left=(left_of(dishes) or 0) if is_changed else estimate.left, dishes=tuple(dishes))


def _is_whole(served: Dish | None) -> bool:
    return bool(served and served.left and served.left >= WHOLE_PORTION)


def _named(site: Site, places: Sequence["Place"], menu: Collection[str]) -> dict[str, Dish]:
    with suppress(Unclear):
        return site.named(site.read(places, menu))
    return {}
