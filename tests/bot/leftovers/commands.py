"""The commands on rendered photos, through the real model."""

import json
from pathlib import Path
from typing import NamedTuple

from typer.testing import CliRunner

from bot.cli import app
from engine.datafiles import DataError
from engine.folders import PROJECT

PHOTOS = PROJECT / "tests" / "photos"
LUNCH = PHOTOS / "lunch-before.jpg", PHOTOS / "lunch-after.jpg"
LEEWAY = 2.5  # points of the scale
SITE = PHOTOS / "site"
HEADER, *ROWS = (SITE / "weights.csv").read_text().splitlines()
FOURTH = {"rice gruel": 5, "chicken": 7, "vegetable soup": 3}  # b03.jpg


def table(*starts, path=Path("weights.csv")):
    path.write_text("\n".join([HEADER, *(row for row in ROWS if row.startswith(starts))]))
    return path


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [*map(json.loads, self.out.splitlines())]


def ladle(*arguments):
    """In this process, which loads the model once."""
    result = CliRunner().invoke(app, [*map(str, arguments)])
    if not isinstance(result.exception, DataError | SystemExit | None):
        raise result.exception
    cause = str(result.exception) if isinstance(result.exception, DataError) else ""
    return Ran(result.exit_code, result.stdout, result.stderr + cause)


def dish_at(answer, x, y):
    """Of those whose box holds this point, the smallest."""
    holding = [
        each
        for each in answer["dishes"]
        if 0 <= x - each["box"][0] <= each["box"][2] and 0 <= y - each["box"][1] <= each["box"][3]
    ]
    return min(holding, key=lambda each: each["box"][2] * each["box"][3])
