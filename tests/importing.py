"""A small file of each kind that people bring, and what Ladle makes of a file of that kind."""

from collections.abc import Mapping
from dataclasses import asdict, is_dataclass
from datetime import date
from pathlib import Path

from pydantic import BaseModel

from engine.food.entries import recipe_of
from engine.importers.diaries.files import read_diary
from engine.importers.diaries.settling import doubt_in
from engine.importers.faults import Fault, Refused
from engine.importers.foods import read_foods
from engine.importers.labs.files import read_report
from engine.importers.menus import read_menu
from engine.importers.people.files import read_people
from engine.importers.prices import read_prices
from engine.importers.ratings.files import read_ratings
from engine.importers.recipes.files import read_recipes
from engine.importers.weighings.files import read_weighings
from engine.labs.settling import settle_all
from engine.ward.people import Person

FOLDER = Path(__file__).parent / "samples"
SAMPLES = {path.name: path.read_text() for path in sorted(FOLDER.glob("*.*")) if path.suffix != ".jpg"}
TODAY = date(2026, 7, 1)


def outcome(sample, content, ending=None):
    """What is taken from the content, read as the sample is, and what is said of the rest."""
    name = str(Path(sample).with_suffix(ending)) if ending else sample
    try:
        found = list(_READERS[Path(sample).stem.partition("-")[0]](name, content))
    except Refused as error:
        return [], [str(error)]
    taken = [each for each in found if not isinstance(each, Fault)]
    return _plain(taken), [each.cause for each in found if isinstance(each, Fault)]


def _plain(value):
    if isinstance(value, BaseModel) or is_dataclass(value):
        value = value.model_dump() if isinstance(value, BaseModel) else asdict(value)
    if isinstance(value, Mapping):
        return {name: _plain(each) for name, each in value.items()}
    return [*map(_plain, value)] if isinstance(value, list | tuple | frozenset) else value


def _said(cause):
    return Fault(place="", cause=cause)


def _ratings(name, content):
    found = read_ratings(name, content, {"lentil-dal", "pea-soup", "6666"})
    return [*((user, each) for user, theirs in found.by_user.items() for each in theirs.values()), *found.faults]


def _diary(name, content):
    found = read_diary(name, content)
    parts = [each for each in found if not isinstance(each, Fault)]
    if doubt := doubt_in(parts):
        return [_said(f"{doubt.topic} in doubt: {doubt.example}")]
    rows = [each._asdict() for part in parts for each in (*part.entries, *part.measurements)]
    return [*rows, *(each for part in parts for each in part.faults), *(each for each in found if each not in parts)]


def _labs(name, content):
    report = read_report(name, content, TODAY)
    results, doubts = settle_all(report.results, TODAY)
    said = [*report.unread, *(each.gap for each in doubts), *filter(None, [report.unsure_date])]
    return [*results, *(_said(str(each)) for each in said)]


def _people(name, content):
    unplaced = {"who": {"place", "row"}}
    found = read_people(name, content, TODAY)
    return [each.model_dump(exclude=unplaced) if isinstance(each, Person) else _said(each.cause) for each in found]


def _prices(name, content):
    prices, faults = read_prices(name, content)
    return [*prices.items(), *faults]


def _weighings(name, content):
    found = read_weighings(name, content, FOLDER)
    return [*((path.name, each) for path, photo in found.photos.items() for each in photo.weighings), *found.faults]


def _recipes(name, content):
    def gist(draft):
        lines = [(each.food, each.grams) for each in recipe_of("id", draft).ingredients]
        return draft.title, draft.identifier, draft.servings, draft.minutes, lines, draft.steps

    return [each if isinstance(each, Fault) else gist(each) for each in read_recipes(name, content)]


_READERS = {
    **dict.fromkeys(("diary", "myfitnesspal", "cronometer"), _diary),
    "foods": read_foods,
    "labs": _labs,
    "menu": read_menu,
    "people": _people,
    "prices": _prices,
    "ratings": _ratings,
    "recipe": _recipes,
    "weighings": _weighings,
}
