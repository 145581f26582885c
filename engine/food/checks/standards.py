"""What a shipped recipe is held to. data/standards.yml describes the fields."""

import re

from engine.datafiles import Record, read
from engine.folders import DATA

Range = tuple[int, int]


class Serving(Record):
    kcal: Range
    grams: Range


class Standards(Record):
    always_known: tuple[str, ...]
    servings: dict[str, Serving]
    other_serving: Serving
    most_sodium_mg: int

    steps: Range
    heat: re.Pattern[str]
    doneness: re.Pattern[str]
    equipment: dict[str, re.Pattern[str]]
    thermostats: frozenset[str]

    not_foods: frozenset[str]
    qualities: frozenset[str]
    made_from: dict[str, frozenset[str]]


STANDARDS = read(DATA / "standards.yml", Standards)
