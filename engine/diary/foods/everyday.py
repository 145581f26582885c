"""The foods that people name without describing them: Ladle's own list first, and then the vocabulary."""

from collections.abc import Iterator, Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from pydantic import Field, PositiveFloat

from engine.datafiles import Record, read
from engine.diary.foods.kinds import kinds
from engine.diary.foods.table import Row, costs_of, table
from engine.diary.foods.words import Words, not_foods, words_of
from engine.folders import DATA
from engine.food.vocabulary import Topic, vocabulary

EATEN_WHOLE_G = (30, 250)  # a fruit or vegetable of this weight is its own serving


class Listed(Record):
    """An entry of data/diary/foods. docs/data.md describes the fields."""

    row: str = Field(alias="is")
    also: tuple[str, ...] = ()
    item: str | None = None
    usual: bool = False
    holds: tuple[str, ...] = ()
    g: dict[str, PositiveFloat] = Field(default_factory=dict)


class Everyday(NamedTuple):
    name: str
    item: str
    row: Row
    kind: str
    grams: Mapping[str, float] = MappingProxyType({})
    usual: bool = False  # the row is one usual sort of it
    holds: tuple[str, ...] = ()
    differs: Mapping[str, float] = MappingProxyType({})
    uncooked: bool = False  # the row is as it is bought


def listed() -> Iterator[tuple[str, str, Listed]]:
    """Each one's kind, name and entry."""
    for path in sorted((DATA / "diary" / "foods").glob("*.yml")):
        for kind, foods in read(path, dict[str, dict[str, Listed]]).items():
            yield from ((kind, name, entry) for name, entry in foods.items())


@cache
def meals() -> dict[Words, str]:
    return {words_of(name): foods for name, foods in meal_names().items()}


@cache
def meal_names() -> dict[str, str]:
    return read(DATA / "diary" / "meals.yml", dict[str, str])


@cache
def spellings() -> dict[str, Everyday]:
    own = {
        spelling: Everyday(name, each.item or name, table().named[each.row], kind, each.g, each.usual, each.holds)
        for kind, name, each in listed()
        for spelling in (name, *each.also)
    }
    by_words = {words_of(spelling): food for spelling, food in own.items()}
    others = {
        spelling: food
        for topic in vocabulary().values()
        if (food := by_words.get(words_of(topic.name)) or _of_topic(topic, by_words))
        for spelling in (topic.name, *topic.also)
        if tuple(word for word in words_of(spelling) if word != "cooked") not in by_words
        and not not_foods().issuperset(words_of(spelling))
    }
    return others | own


@cache
def everyday() -> dict[Words, Everyday]:
    return {words_of(spelling): food for spelling, food in spellings().items()}


def _of_topic(topic: Topic, own: Mapping[Words, Everyday]) -> Everyday | None:
    if topic.usda:
        return _ingredient(topic)
    if topic.facet != "dish":
        return None
    broader = sorted(vocabulary().kinds(topic.name), key=lambda kind: (-len(vocabulary().kinds(kind)), kind))
    nearest = next((own[words] for words in map(words_of, broader) if words in own), None)
    return nearest and nearest._replace(name=topic.name, usual=True, holds=())


def _ingredient(topic: Topic) -> Everyday:
    row = table().named[topic.usda or ""]
    kind = vocabulary().first_fitting(topic.name, _taken()) or row.kind
    grams = {**topic.units, **({"piece": topic.piece_g} if topic.piece_g else {})}
    if topic.piece_g and kind == "fruit" and EATEN_WHOLE_G[0] < topic.piece_g < EATEN_WHOLE_G[1]:
        grams["serving"] = topic.piece_g
    uncooked = kinds()[kind].cooked and "raw" in costs_of(row) and "flour" not in row.name.lower()
    grams = {} if uncooked else grams
    return Everyday(topic.name, topic.name, row, kind, grams, differs=topic.differs, uncooked=uncooked)


@cache
def _taken() -> dict[str, str]:
    """The narrowest first, so that a pickled chilli is a pickle and wine is no spirit."""
    taken = {food: name for name, kind in kinds().items() for food in kind.takes}
    return dict(sorted(taken.items(), key=lambda each: -len(vocabulary().kinds(each[0]))))
