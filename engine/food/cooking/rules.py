"""data/cooking.yml, which describes these fields, and what it makes of one food."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, Field

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food import usda
from engine.food.ingredients import Ingredient
from engine.food.names import key
from engine.food.vocabulary import Vocabulary

T = TypeVar("T")

Method = Literal["raw", "steamed", "fried", "baked", "simmered", "drained"]
Cue = Literal[
    "simmered", "steamed", "fried", "baked", "heated", "idle", "water", "deep", "joining", "apart", "gathered",
    "break", "drain", "partly", "keep", "drippings", "soak", "discard", "dredge", "none",
]  # fmt: skip
Share = Annotated[float, Field(gt=0, le=1)]
Percent = Annotated[float, Field(gt=0, le=100)]
Phrases = Annotated[frozenset[str], AfterValidator(lambda phrases: frozenset(map(key, phrases)))]


class Families(Record):
    kinds: dict[str, str]
    groups: dict[str, str]


class Refuse(Record):
    sold_whole: frozenset[str]
    animals: frozenset[str]
    bone: dict[str, Share]
    unboned: Phrases
    whole: Phrases
    shelling: Phrases
    edible: Phrases
    pared: Phrases
    cut: Phrases
    inedible: Phrases
    parings: Phrases
    most_parings: Share


class Rules(Record):
    families: Families
    already_cooked: Phrases
    vitamins: tuple[str, ...]
    retention: dict[str, dict[Method | Literal["cooked"], tuple[Percent, ...]]]
    minerals_when_drained: dict[str, Percent]
    alcohol: dict[int, Percent]
    fat_kept: dict[str, Share]
    leanest_g: float
    salt_taken_up: Share
    uptake: dict[Literal["water", "frying oil", "coating", "minerals"], float]
    frying_bath_g: float
    dredged_in: frozenset[str]
    refuse: Refuse
    cooked_lines: Phrases
    drained_lines: Phrases
    frying_lines: Phrases
    vague: Phrases
    cues: dict[Cue, Phrases]


RULES = read(DATA / "cooking.yml", Rules)


@dataclass(frozen=True, eq=False)
class Nature:
    """What matters about a food when it is cooked."""

    usda: str
    differs: tuple[tuple[str, float], ...]
    kinds: frozenset[str]
    family: str | None
    cooked: bool  # its USDA figures are those of a cooked or tinned food
    fat_kept: float  # the share of its fat that stays when the pan is drained
    frying_fat: bool
    alcoholic: bool


def nature(food: str, vocabulary: Vocabulary) -> Nature:
    return nature_of(vocabulary[food].usda, vocabulary.kinds(food), tuple(vocabulary[food].differs.items()))


@cache
def nature_of(number: str, kinds: frozenset[str], differs: tuple[tuple[str, float], ...] = ()) -> Nature:
    food = usda.foods()[number]
    group, fat_g = food.group, food["fat_g"]
    cooked = not RULES.already_cooked.isdisjoint(phrases_in(food.description))
    runs = not cooked and fat_g > RULES.leanest_g
    return Nature(
        usda=number,
        differs=differs,
        kinds=kinds,
        family=by_kind(RULES.families.kinds, kinds) or RULES.families.groups.get(group),
        cooked=cooked,
        fat_kept=max(by_kind(RULES.fat_kept, kinds) or 1, RULES.leanest_g / fat_g) if runs else 1,
        frying_fat=fat_g > 95,
        alcoholic=food["alcohol_g"] > 0,
    )


def by_kind(values: Mapping[str, T], kinds: Iterable[str]) -> T | None:
    """The value of the first listed kind that a food has."""
    return next((value for kind, value in values.items() if kind in kinds), None)


def says(line: Ingredient, phrases: frozenset[str]) -> bool:
    return not (phrases.isdisjoint(phrases_in(line.name)) and phrases.isdisjoint(phrases_in(line.note)))


@lru_cache(maxsize=50_000)
def phrases_in(text: str) -> frozenset[str]:
    """Every run of up to three words."""
    words = key(text).split()
    return frozenset(" ".join(words[start : start + length]) for start in range(len(words)) for length in (1, 2, 3))
