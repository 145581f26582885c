"""On the canteen trays of the University of Padova, against the areas of their masks. No weights were taken.

    python -m benchmarks.leftovers.real LEFTOVERS_FOLDER [--tune]

Groups A and C were studied, and `--tune` takes them. The others are held out. The truth is a ratio of pixels, so it
grows when the camera comes nearer, which Ladle allows for. The second pair of rows takes that allowance out again.

A tray is also paired with other menus' trays, which share up to three quarters of its dishes, and should get a
question.
"""

import argparse
import json
import time
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

from benchmarks.leftovers.scoring import Outcome, Scores
from engine.leftovers import comparing, pairing
from engine.leftovers.estimates import Box
from engine.leftovers.photos import opened
from engine.leftovers.seeing import sight
from engine.leftovers.sighting import Sighting

STUDIED = ("A", "C")

Row = dict[str, Any]


@cache
def seen(path: Path) -> tuple[Sighting, float]:
    """With the seconds that it took."""
    start = time.perf_counter()
    return sight(opened(path.read_bytes())), time.perf_counter() - start


@dataclass
class Trays:
    folder: Path
    images: dict[str, Row]
    dishes: list[Row]

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return sorted({(each["before"], each["after"]) for each in self.dishes})

    def outcome(self, before: str, after: str) -> Outcome:
        return Outcome.of(seen(self.folder / before)[0], seen(self.folder / after)[0])

    def score(self, scores: Scores, title: str) -> None:
        for before, after in self.pairs:
            served, left = (sum(self.images[each]["original_pixels"].values()) for each in (before, after))
            scores.add(f"{title}: whole tray", 10 * left / served, self.outcome(before, after).left)
        for row in self.dishes:
            box = next(
                each["xywh"] for each in self.images[row["before"]]["boxes"] if each["food_id"] == row["food_id"]
            )
            scores.add(
                f"{title}: each dish",
                10 * row["area_ratio"],
                self.outcome(row["before"], row["after"]).left_in(Box(*box)),
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tune", action="store_true")
    options, scores = parser.parse_args(), Scores()
    images, dishes = (
        [json.loads(line) for line in (options.folder / f"{name}.jsonl").read_text().splitlines()]
        for name in ("images", "pairs")
    )
    chosen = [each for each in dishes if (each["group"] in STUDIED) == options.tune]
    trays = Trays(options.folder, {each["image"]: each for each in images}, chosen)
    trays.score(scores, "As shipped")
    with patch.object(comparing, "paired", lambda *vessels: pairing.paired(*vessels)._replace(zoom=1)):
        trays.score(scores, "Not allowing for distance")
    befores, afters = (
        {(each["group"], each[name]) for each in rows} for name, rows in (("before", dishes), ("after", chosen))
    )
    for (group, before), (other, after) in product(befores, afters):
        if group != other and (group in STUDIED or not options.tune):
            scores.count("Another menu's tray gets a question", bool(trays.outcome(before, after).doubt))
    scores.show()
    seconds = [sum(seen(options.folder / each)[1] for each in pair) for pair in trays.pairs]
    print(f"A pair takes {median(seconds):.2f} s at the median.")


if __name__ == "__main__":
    main()
