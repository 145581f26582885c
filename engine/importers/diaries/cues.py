"""How apps and people write a diary: data/diary/importing.yml, where the fields are described."""

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import key
from engine.health.series import SeriesName
from engine.plans.brief import Mealtime


class App(Record):
    signs: tuple[tuple[str, ...], ...] = ()
    file: str = ""
    loose_notes: bool = False
    zero_is_unknown: bool = False
    lifted: tuple[str, ...] = ()
    per_cent: tuple[str, ...] = ()
    summary: str = ""
    nutrients: dict[str, tuple[str, float]] = {}  # noqa: RUF012


class Cues(Record):
    headings: dict[str, tuple[str, ...]]
    units: dict[SeriesName, dict[str, str]]
    minutes: dict[str, float]
    meals: dict[Mealtime, tuple[str, ...]]
    no_meal: frozenset[str]
    adjustment: str
    apps: dict[str, App]


CUES = read(DATA / "diary" / "importing.yml", Cues)


def mealtime(name: str) -> Mealtime | None:
    said = f" {key(name)} "
    return next((meal for meal, signs in CUES.meals.items() if any(f" {key(s)} " in said for s in signs)), None)


def unit_named(series: SeriesName, word: str) -> str | None:
    return next((unit for name, unit in CUES.units[series].items() if key(name) == key(word)), None)
