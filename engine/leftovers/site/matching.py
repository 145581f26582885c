"""Which of the shipped model's dishes are those that a site names, in a table or by its own model."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.leftovers.estimates import Box, Dish
from engine.leftovers.kinds import kinds_of
from engine.leftovers.naming import Item, served_as

WITHIN = 0.5  # of the smaller box


def matched(boxes: Mapping[str, Box | None], dishes: Sequence[Dish]) -> dict[str, list[Dish]]:
    """By a name's box, and else by its words. Two names of one kind, such as two juices, cannot be told apart."""
    drawn = [*{box: None for box in boxes.values() if box}]
    homes = [None if (at := holding(dish.box, drawn)) is None else drawn[at] for dish in dishes]
    found: dict[str, list[Dish]] = {}
    for box in dict.fromkeys(boxes.values()):
        names = [name for name in boxes if boxes[name] == box]
        inside = [dish for dish, home in zip(dishes, homes, strict=True) if home == box]
        found |= {names[0]: inside} if box and len(names) == 1 else _by_words(names, inside)
    return {name: each for name, each in found.items() if each}


def holding(box: Box, others: Sequence[Box]) -> int | None:
    """The one that is most nearly the same, of those that it lies in or that lie in it."""
    fits = {}
    for index, other in enumerate(others):
        wide = min(box.x + box.w, other.x + other.w) - max(box.x, other.x)
        high = min(box.y + box.h, other.y + other.h) - max(box.y, other.y)
        common, areas = max(wide, 0) * max(high, 0), (box.w * box.h, other.w * other.h)
        if common > WITHIN * min(areas):
            fits[index] = common / (sum(areas) - common)
    return max(fits, key=fits.__getitem__, default=None)


def _by_words(names: Sequence[str], dishes: Sequence[Dish]) -> dict[str, list[Dish]]:
    alike = Counter(tuple(kinds_of(name)) for name in names)
    seats = dict(zip(names, served_as([Item(name, is_certain=True) for name in names], dishes), strict=True))
    is_all_named = len(dishes) <= len(names)  # so that the one unknown name is the dish that is over
    return {
        name: [dishes[each] for each in seats[name]]
        for name in names
        if alike[tuple(kinds_of(name))] == 1 and (kinds_of(name) or is_all_named)
    }
