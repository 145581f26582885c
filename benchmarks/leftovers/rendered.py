"""On rendered meals, against their exact volumes.

    python -m benchmarks.leftovers.rendered SCENES_FOLDER [--tune]

No vessel here was trained on, nor is the ward's kind of light. Scenes that are not in the folder are rendered, as
docs/methods.md describes. `--tune` takes other meals, which are the only ones to study.
"""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.leftovers.scoring import Outcome, Scores, dish_in
from engine.leftovers.estimates import Box
from engine.leftovers.kinds import KINDS
from engine.leftovers.photos import Photo
from engine.leftovers.seeing import sight
from engine.leftovers.sighting import Sighting
from studio import sets, takes
from studio.cameras import RAYS, SIZE
from studio.takes import Take

MEALS = 48

Seen = tuple[Take, Sighting]


def meals(folder: Path, name: str, count: int) -> Iterator[list[Seen]]:
    for path in sets.rendered(folder, name, count):
        yield [(take, sight(Photo(take.image, take.image.size))) for take in takes.load(path)]


def score_ward(scores: Scores, meal: list[Seen]) -> None:
    for (first, before), place in zip(meal, ("same position", "camera moved"), strict=False):
        for last, after in meal[2:]:
            outcome = Outcome.of(before, after)
            for number, (dish, name) in enumerate(
                zip(last.truth.dishes, ("white gruel", "soup", "drink"), strict=True)
            ):
                for title in (f"Liquids, {place}", f"Liquids, {place}: {name}"):
                    scores.add(title, 10 * dish.left, outcome.left_in(_box(first, number)))


def score_tray(scores: Scores, meal: list[Seen]) -> None:
    (first, before), (last, after) = meal
    outcome = Outcome.of(before, after)
    scores.count("A true pair gets a question", bool(outcome.doubt))
    for number, dish in enumerate(last.truth.dishes):
        if not (first.dishes == number).any():
            continue
        seen = dish_in(box := _box(first, number), before.dishes)
        if dish.is_covered:
            scores.count("A lid is seen", bool(seen and seen.hindrance))
            continue
        scores.count("A dish is found and its kind named", bool(seen and seen.name == dish.kind))
        form = "liquid" if KINDS[dish.kind].is_liquid else "solid"
        scores.add(f"Mixed trays, {form}", 10 * dish.left, outcome.left_in(box))
        if form == "solid":
            area = (last.dishes == number).sum() / (first.dishes == number).sum()
            scores.add("Mixed trays, solid, by the true areas alone", 10 * dish.left, min(10 * area, 10))


def _box(take: Take, number: int) -> Box:
    """A liquid's is its vessel's."""
    dish = take.truth.dishes[number]
    if KINDS[dish.kind].is_liquid and dish.vessel is not None:
        points = np.array(take.truth.vessels[dish.vessel].rim)
    else:
        points = np.argwhere(take.dishes == number)[:, ::-1] * SIZE[0] / RAYS[0]
    return Box(*points.min(axis=0), *np.ptp(points, axis=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tune", action="store_true")
    options, scores = parser.parse_args(), Scores()
    half, count = ("tuning", MEALS // 2) if options.tune else ("held-out", MEALS)
    for meal in meals(options.folder, f"{half}-ward", count):
        score_ward(scores, meal)
    trays = [*meals(options.folder, f"{half}-trays", count)]
    for meal in trays:
        score_tray(scores, meal)
    for one, other in pairwise(trays):
        scores.count("Another tray gets a question", bool(Outcome.of(one[0][1], other[1][1]).doubt))
    scores.show()


if __name__ == "__main__":
    main()
