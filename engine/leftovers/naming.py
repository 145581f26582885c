"""Which of the dishes in a photo are which items of a menu."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from engine.food.names import key
from engine.leftovers.estimates import Dish
from engine.leftovers.kinds import KINDS, kinds_of

# These are added to how likely a dish is to be of an item's kind. The model is surer of what is liquid than of kinds.
SAME_FORM, OTHER_FORM, SOFT_FORM = 0.3, -0.6, -0.1
SAME_NAME = 1  # as a site's model, or a guess, gives
IN_ORDER = 0.02  # people list what they see in the order that they see it
LEAST_FIT = -0.15
ALIKE = 0.5  # the likelihood from which a dish that is over is more of an item, such as a second roll
RESEMBLES, FAINT = 0.2, 0.1  # likelihoods from which a dish bears a name out, and under which it speaks against one


class Item(NamedTuple):
    name: str
    is_a_recipe: bool = False  # so that it may lie in several heaps
    is_certain: bool = False  # it is said of this very photo, and not only planned or logged for its meal


def served_as(items: Sequence[Item], dishes: Sequence[Dish]) -> list[tuple[int, ...]]:
    """For each item, the places of its dishes. An item may have none, and so may a dish belong to none."""
    from scipy.optimize import linear_sum_assignment

    fits = np.array([[fit(item, dish) for dish in dishes] for item in items]).reshape(len(items), len(dishes))
    if not _is_borne_out(items, dishes):
        is_a_choice = len(items) > len(dishes)
        against = [[_is_against(item, dish, is_a_choice=is_a_choice) for dish in dishes] for item in items]
        fits[np.array(against, bool).reshape(fits.shape)] = OTHER_FORM
    places: list[list[int]] = [[] for _ in items]
    gains = np.fmax(fits - LEAST_FIT, 0) * (1 + IN_ORDER * np.eye(*fits.shape))
    for row, column in zip(*linear_sum_assignment(gains, maximize=True), strict=True):
        places[row] += [int(column)] * bool(gains[row, column])
    for column in sorted({*range(len(dishes))}.difference(*places)):
        hosts = [row for row, item in enumerate(items) if gains[row, column] and _spreads_to(item, dishes[column])]
        if hosts:
            places[max(hosts, key=lambda row: fits[row, column])].append(column)
    for row in (row for row, item in enumerate(items) if not places[row] and dishes and not _is_liquid(item)):
        places[row] += [int(fits[row].argmax())] * bool(fits[row].max() >= SAME_FORM)  # as gravy lies on the meat
    return [tuple(sorted(each)) for each in places]


def fit(item: Item, dish: Dish) -> float:
    kinds = [KINDS[each] for each in kinds_of(item.name)]
    if not kinds:
        form = 0.0 if dish.is_liquid else SAME_FORM / 2
    elif kinds[0].is_liquid == dish.is_liquid:
        form = SAME_FORM
    else:
        softness = sum(chance for kind, chance in dish.kinds.items() if KINDS[kind].is_soft)
        form = SOFT_FORM if kinds[0].is_soft and softness >= FAINT else OTHER_FORM
    return likelihood(item.name, dish) + form


def likelihood(name: str, dish: Dish) -> float:
    return sum(dish.kinds.get(each, 0) for each in kinds_of(name)) + SAME_NAME * (key(name) == key(dish.name))


def is_seen(name: str, dishes: Iterable[Dish]) -> bool:
    return any(likelihood(name, each) >= RESEMBLES for each in dishes)


def left_of(dishes: Iterable[Dish]) -> float | None:
    """Of these together, without any that has no number."""
    known = [(each.left, each.share + 1e-9) for each in dishes if each.left is not None]
    return sum(left * share for left, share in known) / sum(share for _, share in known) if known else None


def _is_borne_out(items: Sequence[Item], dishes: Sequence[Dish]) -> bool:
    """If so, a dish that looks like nothing on the menu is the item that is over, and the model has erred."""
    if len(items) >= len(dishes) and all(each.is_certain for each in items):
        return True
    seen = [is_seen(each.name, dishes) for each in items if kinds_of(each.name)]
    return any(seen) and 2 * sum(seen) >= len(seen)


def _is_against(item: Item, dish: Dish, *, is_a_choice: bool) -> bool:
    """A name needs something in its favour, unless it is said of the photo and the model is unsure of the dish."""
    is_excused = not kinds_of(item.name) or (item.is_certain and max(dish.kinds.values(), default=0) < ALIKE)
    return likelihood(item.name, dish) < FAINT and (is_a_choice or not is_excused)


def _spreads_to(item: Item, dish: Dish) -> bool:
    """A recipe takes any solid food but bread, fruit and cake, which are likelier to have come beside it."""
    is_an_extra = dish.is_liquid or sum(dish.kinds.get(each, 0) for each in ("bread", "fruit", "cake")) >= ALIKE
    return likelihood(item.name, dish) >= ALIKE or (item.is_a_recipe and not (_is_liquid(item) or is_an_extra))


def _is_liquid(item: Item) -> bool:
    return any(KINDS[each].is_liquid for each in kinds_of(item.name)[:1])
