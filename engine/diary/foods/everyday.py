"""The foods that people name without describing them: Ladle's own list first, and then the vocabulary."""

from collections.abc import Iterator, Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from pydantic import Field, PositiveFloat

from engine.datafiles import Record, read
from engine.diary.foods.descriptions import Row, name_of, naming_clause
from engine.diary.foods.kinds import kinds
from engine.diary.foods.table import table
from engine.diary.foods.words import Words, not_foods, words_of
from engine.folders import DATA
from engine.food.vocabulary import LONGEST_NAME_WORDS, Topic, vocabulary

EATEN_WHOLE_G = (30, 250)  # a fruit of this weight is its own serving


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
    loose: bool = False  # the row may be a stand-in, and the tables may have the very thing

    def as_row(self, row: Row, name: Words) -> "Everyday":
        """It keeps its weights if the row is still a sort of it, as wheat pasta is and pasta sauce is not."""
        nouns = {*name_of(row)[-1:], *words_of(row.name.partition(",")[0])[-1:]}
        kind = kinds()[self.kind]  # SR28 files a restaurant's plain steak or rice among dishes
        is_a_dish = row.kind == "dish" and not kind.form and (row.table == "FNDDS" or not kind.cooked)
        if row.kind != self.row.kind and (is_a_dish or nouns.isdisjoint([*name[-1:], *name_of(self.row)[-1:]])):
            return of_row(row)
        narrower = everyday().get(name_of(row), self) if name_of(row)[1:] else self
        food = (narrower if narrower.kind == self.kind and not narrower.loose else self)._replace(
            row=row, usual=False, differs={}
        )
        return food._replace(kind=row.kind, grams={}) if food.loose and row.table == "FNDDS" else food


class Name(NamedTuple):
    start: int
    end: int
    food: Everyday


def names_in(words: Words) -> Iterator[Name]:
    """From the last, since English puts the noun there. The longest wins, so butter beans are no butter."""
    end, foods = len(words), everyday()
    while end:
        start = next((each for each in range(max(end - LONGEST_NAME_WORDS, 0), end) if words[each:end] in foods), None)
        if start is not None:
            yield Name(start, end, foods[words[start:end]])
        end = end - 1 if start is None else start


def of_row(row: Row) -> Everyday:
    for words in (name_of(row), name_of(row)[-1:], words_of(row.name.partition(",")[0])):
        if (known := everyday().get(words)) and row.kind in (known.kind, known.row.kind):
            return known._replace(row=row, usual=False, differs={})
    name = naming_clause(row).lower()
    return Everyday(name, name, row, row.kind)


def listed() -> Iterator[tuple[str, str, Listed]]:
    """Each one's kind, name and entry."""
    for path in sorted((DATA / "diary" / "foods").glob("*.yml")):
        for kind, foods in read(path, dict[str, dict[str, Listed]]).items():
            yield from ((kind, name, entry) for name, entry in foods.items())


@cache
def meal_names() -> dict[str, str]:
    return read(DATA / "diary" / "meals.yml", dict[str, str])


@cache
def meals() -> dict[Words, str]:
    return {words_of(name): foods for name, foods in meal_names().items()}


@cache
def everyday() -> dict[Words, Everyday]:
    return {words_of(spelling): food for spelling, food in spellings().items()}


@cache
def spellings() -> dict[str, Everyday]:
    own = {
        spelling: Everyday(name, each.item or name, table().named[each.row], kind, each.g, each.usual, each.holds)
        for kind, name, each in listed()
        for spelling in (name, *each.also)
    }
    by_words = {words_of(spelling): food for spelling, food in own.items()}
    others = {
        spelling: food._replace(loose=True)
        for topic in vocabulary().values()
        if (food := by_words.get(words_of(topic.name)) or _ingredient(topic) or _dish(topic, by_words))
        for spelling in (topic.name, *topic.also)
        if not _is_plain_without(words_of(spelling), by_words)
    }
    return others | own


def _is_plain_without(name: Words, own: Mapping[Words, Everyday]) -> bool:
    """Whether the vocabulary's name would add nothing, or would hide a food's state."""
    stateless = tuple(word for word in name if word not in ("cooked", "raw", "dry"))
    return stateless in own or not_foods().issuperset(name)


def _dish(topic: Topic, own: Mapping[Words, Everyday]) -> Everyday | None:
    """The nearest kind of dish stands in, unless the name says what it is made of, as "beans on toast" does."""
    words = words_of(topic.name)
    if topic.facet != "dish" or any(words[cut:] in own and words[:cut] in own for cut in range(1, len(words))):
        return None
    broader = sorted(vocabulary().kinds(topic.name), key=lambda kind: (-len(vocabulary().kinds(kind)), kind))
    if not (nearest := next((name for name in map(words_of, broader) if name in own), None)):
        return None
    held = vocabulary().traces(topic.name)
    meatless = held & {"vegetable", "bean", "lentil", "chickpea", "tofu", "paneer"} and not held & {"meat", "seafood"}
    food = own.get(("vegetable", *nearest), own[nearest]) if meatless else own[nearest]
    return food._replace(name=topic.name, usual=True, holds=())


def _ingredient(topic: Topic) -> Everyday | None:
    if not topic.usda:
        return None
    row = table().named[topic.usda]
    kind = vocabulary().first_fitting(topic.name, _taken()) or row.kind
    uncooked = kinds()[kind].cooked and not {"raw", "dry"}.isdisjoint(words_of(row.name)) and "cooked" not in row.name
    grams = {**topic.units, **({"piece": topic.piece_g} if topic.piece_g else {})}
    if topic.piece_g and kind == "fruit" and EATEN_WHOLE_G[0] < topic.piece_g < EATEN_WHOLE_G[1]:
        grams["serving"] = topic.piece_g
    stands_in = set(words_of(topic.name)).isdisjoint(words_of(row.name))
    return Everyday(
        topic.name, topic.name, row, kind, {} if uncooked else grams, stands_in, (), topic.differs, uncooked
    )


@cache
def _taken() -> dict[str, str]:
    """The narrowest first, so that wine is no spirit."""
    taken = {food: name for name, kind in kinds().items() for food in kind.takes}
    return dict(sorted(taken.items(), key=lambda each: -len(vocabulary().kinds(each[0]))))
