"""Made-up plates and cups, as the shipped model might see them. Each dish has a look, and shows how full it is."""

import numpy as np

from engine.importers.weighings.files import Weighing
from engine.leftovers.estimates import Box
from engine.leftovers.site.examples import Example
from engine.leftovers.site.places import Place
from engine.leftovers.surveying import unit

KINDS = {"rice gruel": "porridge", "miso soup": "soup", "peach juice": "juice", "grape juice": "juice", "kai": "stew"}
MENU = ("rice gruel", "miso soup", "peach juice")
WIDTH = 48


def look(name, random):
    return unit(np.random.default_rng([*name.encode()]).normal(size=WIDTH) + random.normal(0, 0.1, WIDTH))


def place(dish, left, random, at=0, *, is_covered=False, bowl=""):
    """The shipped model's own `fullness` is rough, and only the measures tell the amount well."""
    return Place(
        box=Box(200 * at, 0, 150, 150),
        contents=look(dish, random) * bool(left),
        crockery=look(f"bowl for {bowl or dish}", random),
        measures=(np.array([left, left**2 / 10, 0]) + random.normal(0, 0.2, 3)).astype(np.float32),
        kinds={KINDS.get(dish, "cake"): 0.9} if left else {},
        fullness=float(np.clip(left / 12 + random.normal(0, 0.15), 0, 1)),
        is_covered=is_covered,
    )


def tray(lefts, seed=0):
    random = np.random.default_rng(seed)
    return [place(dish, left, random, at) for at, (dish, left) in enumerate(lefts.items())]


def examples(count=30, menu=MENU):
    """The dishes lie in another order in each photo, and no row says where."""
    found = []
    for number in range(count):
        random = np.random.default_rng([number, len(menu)])
        lefts = {dish: int(random.integers(11)) for dish in menu}
        places = tray({menu[each]: lefts[menu[each]] for each in random.permutation(len(menu))}, number)
        found.append(Example(b"photo %d" % number, places, [Weighing(*each) for each in lefts.items()]))
    return found
