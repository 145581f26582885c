"""The photos in tests/photos. No head is trained on them."""

import csv
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.random import Generator

from studio.cameras import HELD_OUT_LIGHT, POSITIONS
from studio.meals import Cover, a_liquid, a_meal, a_solid
from studio.sets import TABLE_3, Sitting
from studio.takes import Take

SITE_MENU = {"rice gruel": 250, "chicken": 120, "vegetable soup": 180}  # with the grams that are served


def write(folder: Path) -> None:
    (folder / "site").mkdir(parents=True, exist_ok=True)
    truth, weights = [["photo", "dish", "left"]], [["photo", "dish", "served_g", "left_g"]]
    for name, take in _pairs():
        take.image.save(folder / f"{name}.jpg", quality=85)
        truth += [
            [f"{name}.jpg", each.kind, "" if each.is_covered else f"{10 * each.left:g}"] for each in take.truth.dishes
        ]
    for name, take in _site():
        take.image.save(folder / "site" / f"{name}.jpg", quality=80)
        dishes = zip(SITE_MENU.items(), take.truth.dishes, strict=True)
        weights += [[f"{name}.jpg", dish, str(grams), f"{grams * each.left:g}"] for (dish, grams), each in dishes]
    for path, rows in ((folder / "truth.csv", truth), (folder / "site" / "weights.csv", weights)):
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(rows)


def _pairs() -> Iterator[tuple[str, Take]]:
    random = np.random.default_rng([*b"samples"])
    near, far = POSITIONS[4], POSITIONS[1]
    lunch = _sitting(random, [_solid(random, "rice"), _solid(random, "meat"), _solid(random, "salad")])
    yield "lunch-before", lunch.take([1, 1, 1], near)
    yield "lunch-after", lunch.take([0.5, 0, 0.8], near)
    yield "lunch-after-from-afar", lunch.take([0.5, 0, 0.8], far, moved=1)
    yield "lunch-finished", lunch.take([0, 0, 0], near)
    ward = _sitting(
        random,
        [a_liquid(random, ["porridge"], white=True), a_liquid(random, ["soup"]), a_liquid(random, ["tea or coffee"])],
    )
    yield "ward-before", ward.take([1, 1, 1], near)
    yield "ward-after", ward.take([0.3, 0.8, 0.5], near)
    *bowls, cup = ward.meal.covers
    ward.meal = replace(ward.meal, covers=(*bowls, cup.lidded(random)))
    yield "ward-after-with-a-lid", ward.take([0.3, 0.8, 0.5], near)
    yield "supper-before", _sitting(random, [_solid(random, "pizza"), _solid(random, "fruit")]).take([1, 1], near)


def _site() -> Iterator[tuple[str, Take]]:
    random = np.random.default_rng([*b"site"])
    site = _sitting(
        random,
        [a_liquid(random, ["porridge"], white=True), _solid(random, "meat"), a_liquid(random, ["soup"], white=True)],
    )
    for round_, position in zip("ab", POSITIONS[3:5], strict=True):
        for number, row in enumerate([(10, 10, 10), *TABLE_3]):
            yield f"{round_}{number:02}", site.take([each / 10 for each in row], position, clutter=1)


def _sitting(random: Generator, covers: list[Cover]) -> Sitting:
    return Sitting(random, a_meal(random, covers), HELD_OUT_LIGHT)


def _solid(random: Generator, kind: str) -> Cover:
    """By itself, in a vessel that leaves room for two more."""
    while True:
        cover = a_solid(random)
        if [each.look.kind for each in cover.contents] == [kind] and cover.vessel and cover.radius < 105:
            return cover
