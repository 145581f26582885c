"""The words of a list of people. data/importing/people.yml and ward-names.yml describe the fields."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import key
from engine.health.chart import Activity, Goal
from engine.labs.results import Sex
from engine.notation import expand

Listing = Literal["allergies", "diet", "dislikes", "never", "likes", "conditions", "medicines", "texture", "notes"]
Proviso = Literal["diet", "texture", "allergy"]
Measured = Literal["height", "weight", "age"]
Use = Literal[Listing, Measured, "name", "id", "bed", "born", "sex", "activity", "goal", "kcal", "pressure", "unread"]

Phrases = Annotated[
    frozenset[str],
    BeforeValidator(lambda patterns: {key(each) or each for pattern in patterns for each in expand(pattern)}),
]


class Cues(Record):
    columns: dict[Use, Phrases]
    heading_fillers: Phrases
    at_most: Phrases
    at_least: Phrases
    limit_fillers: Phrases
    blanks: Phrases
    denials: Phrases
    nil_in_doubt: Phrases
    usual_diets: Phrases
    usual_textures: Phrases
    ticks: Phrases
    sexes: dict[Sex, Phrases]
    unstated: Phrases
    activities: dict[Activity, Phrases]
    goals: dict[Goal, Phrases]
    units: dict[Measured, dict[str, float]]
    fillers: dict[Literal["any", "food", "diet", "condition"], Phrases]
    allergic: Phrases
    never: Phrases
    free: Phrases
    disliked: Phrases
    spicy: Phrases
    not_food: tuple[str, ...]
    diets: dict[str, tuple[str, ...]]
    conditions: dict[str, tuple[str, ...]]
    not_by_mouth: Phrases
    textures: Phrases
    specialist: frozenset[str]
    totals: Phrases
    nobody: re.Pattern[str]


class WardNames(Record):
    classes: dict[str, Phrases]
    plain_medicines: Phrases
    conditions: dict[str, Phrases]
    plain_conditions: Phrases
    provided: dict[Proviso, Phrases]
    not_recent: Phrases
    specialist: Phrases
    fillers: dict[Listing, Phrases]
    about_eating: Phrases
    organs: Phrases


CUES = read(DATA / "importing" / "people.yml", Cues)
WARD = read(DATA / "importing" / "ward-names.yml", WardNames)


def is_blank(cell: str) -> bool:
    """A question mark, a tick or a spreadsheet's #N/A is no blank: something is there, or should have been."""
    return not cell.strip("-–—_./' ") or (key(cell) in CUES.blanks and not re.search("[?#]", cell))


def is_denial(cell: str) -> bool:
    return is_blank(cell) or (key(cell) in CUES.denials and "?" not in cell)


def holds(text: str, phrases: frozenset[str]) -> bool:
    words = f" {key(text)} "
    return any(f" {phrase} " in words for phrase in phrases)
