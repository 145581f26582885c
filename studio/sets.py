"""The sets of scenes. A meal comes of its set's name and its number, so no two sets share a vessel or a light."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator

from studio import takes
from studio.cameras import HELD_OUT_LIGHT, POSITIONS, TRAINED_LIGHTS, Camera, Position, sky
from studio.liquids import Serving
from studio.meals import Cover, Meal, a_covered_cup, a_liquid, a_meal, a_solid, an_empty_cup, arranged
from studio.meshes import Array, one_of
from studio.takes import Take, TrueDish, TrueVessel, Truth

# The paper's Table 3: staple, first side dish and second side dish.
TABLE_3 = [(1, 9, 8), (3, 8, 6), (5, 7, 3), (7, 6, 1), (9, 5, 5), (0, 4, 2), (8, 3, 0), (6, 2, 7), (4, 1, 4), (2, 0, 9)]


@dataclass
class Sitting:
    """One meal, photographed by one phone."""

    random: Generator
    meal: Meal
    light: str

    def __post_init__(self) -> None:
        self._sky, self._view = sky(self.random, self.light), self.random.uniform(45, 68)
        self._spots = arranged(self.random, self.meal.covers)

    def take(self, left: Sequence[float], position: Position, *, clutter: int = 2, moved: float = 0) -> Take:
        """`moved` is the chance that the dishes, and the light, are not where they were."""
        from studio.rendering import shoot  # which needs LLVM

        random, meal = self.random, self.meal
        spots = arranged(random, meal.covers, None if random.random() < moved else self._spots)
        light = sky(random, self.light) if random.random() < moved else self._sky
        camera = Camera.held(random, position, self._view)
        shot = shoot(random, meal.set_out(random, spots, left, clutter), meal.table, light, camera)
        return Take(shot.image, _truth(meal, spots, left, camera, position), shot.dishes, shot.depths)

    def untouched(self) -> list[float]:
        return [1] * len(self.meal.dishes)

    def eaten(self) -> list[float]:
        return [float(np.clip(self.random.uniform(-0.13, 1.08), 0, 1)) for _ in self.meal.dishes]


def trays(random: Generator, number: int) -> list[Take]:
    """Mostly solid food, before and after; some are one plate from close by."""
    is_close = random.random() < 0.15
    extras = [one_of(random, [a_solid, a_solid, a_liquid, a_covered_cup, an_empty_cup]) for _ in range(5)]
    covers = [make(random) for make in ([a_solid] if is_close else [a_solid, a_solid, *extras])]
    sitting = Sitting(random, a_meal(random, covers), one_of(random, TRAINED_LIGHTS))
    tilt = one_of(random, [0, 0, 0, 15, 15, 30, 42])
    positions = [Position(random.uniform(0.8, 1) if is_close else random.uniform(0.95, 1.35), tilt) for _ in range(2)]
    return [
        sitting.take(sitting.untouched(), positions[0], clutter=int(random.integers(1, 6))),
        sitting.take(sitting.eaten(), positions[1], clutter=int(random.integers(2, 8)), moved=0.4),
    ]


def cups(random: Generator, number: int) -> list[Take]:
    """As many liquids as fit, before and thrice after, one of them white gruel in a white bowl."""
    covers = [a_liquid(random, ["porridge"], white=True), *(a_liquid(random) for _ in range(14))]
    return _drunk(random, [each for each in covers if each.radius < 85 or random.random() < 0.3])


def bowls(random: Generator, number: int) -> list[Take]:
    """Likewise, with the deep plates that cups leave little room for."""
    covers = [a_liquid(random, ["porridge", "soup"], white=random.random() < 0.4) for _ in range(20)]
    return _drunk(random, [each for each in covers if each.radius > 85][:2] + [c for c in covers if c.radius <= 85])


def _drunk(random: Generator, covers: Sequence[Cover]) -> list[Take]:
    sitting = Sitting(random, a_meal(random, covers), one_of(random, TRAINED_LIGHTS))
    usual, portions = one_of(random, POSITIONS), [sitting.untouched(), *(sitting.eaten() for _ in range(3))]
    return [
        sitting.take(left, usual if random.random() < 0.6 else one_of(random, POSITIONS), moved=0.3)
        for left in portions
    ]


def ward(random: Generator, number: int, lights: Sequence[str] = (HELD_OUT_LIGHT,)) -> list[Take]:
    """The paper's tray: gruel, soup and a drink. It is shot untouched, untouched from elsewhere, and thrice after."""
    kinds = (["porridge"], ["soup"], ["milk", "juice", "tea or coffee"])
    covers = [a_liquid(random, each, white=each == kinds[0]) for each in kinds]
    sitting = Sitting(random, a_meal(random, covers), one_of(random, lights))
    position = POSITIONS[number % len(POSITIONS)]
    elsewhere = one_of(random, [each for each in POSITIONS if each != position])
    rows = [TABLE_3[(3 * number + n) % len(TABLE_3)] for n in range(3)]
    befores = [sitting.take(sitting.untouched(), each) for each in (position, elsewhere)]
    return befores + [sitting.take([each / 10 for each in row], position) for row in rows]


SETS: dict[str, Callable[[Generator, int], list[Take]]] = {
    "trays": trays,
    "cups": cups,
    "bowls": bowls,
    "tuning-trays": trays,
    "tuning-ward": partial(ward, lights=TRAINED_LIGHTS),
    "held-out-trays": trays,
    "held-out-ward": ward,
}


def rendered(folder: Path, name: str, count: int) -> Iterator[Path]:
    """The files of a set's first meals. Those that are not in the folder yet are rendered."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        if not (path := folder / f"{name}-{number:04}.npz").exists():
            takes.save(path, SETS[name](np.random.default_rng([*name.encode(), number]), number))
        yield path


def _truth(meal: Meal, spots: Array, left: Sequence[float], camera: Camera, position: Position) -> Truth:
    vessels: list[TrueVessel] = []
    numbers, dishes = {}, []
    for n, (cover, (x, y, turn)) in enumerate(zip(meal.covers, spots, strict=True)):
        if vessel := cover.vessel:
            numbers[n], sight = len(vessels), camera.eye - [x, y, vessel.height]
            vessels.append(
                TrueVessel(
                    form=vessel.form,
                    is_clear=vessel.finish == "clear",
                    rim=camera.pixels(vessel.rim().placed(x, y, 0, turn).points).round(2).tolist(),
                    radius=vessel.radius,
                    depth=vessel.height - vessel.heights[0],
                    capacity=vessel.volume_to(vessel.well),
                    slant_degrees=np.degrees(np.arccos(sight[2] / np.linalg.norm(sight))),
                )
            )
    for (n, dish), share in zip(meal.dishes, left, strict=False):
        told = TrueDish(kind=dish.look.kind, vessel=numbers.get(n), left=share, is_covered=bool(meal.covers[n].lid))
        if isinstance(dish, Serving):
            level, fill = dish.level(share), dish.volume * share / vessels[numbers[n]].capacity
            figures = {"fill": fill, "drop": dish.vessel.height - level, "reach": dish.vessel.radius_at(level)}
            told = told.model_copy(update=figures)
        dishes.append(told)
    return Truth(vessels=vessels, dishes=dishes, position=position)
