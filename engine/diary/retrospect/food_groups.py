"""The groups of food that advice treats apart, and the guidelines on them."""

from functools import cache, lru_cache
from typing import Literal

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.vocabulary import vocabulary

PRODUCE, ALCOHOL, SUGARY, ACTIVITY = "fruit and vegetables", "alcohol", "sugary drinks", "activity"


class Group(Record):
    action: Literal["less", "more"]
    measure: str
    target: float
    unit: str
    per: Literal["day", "week"]
    source: str
    kinds: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    unless_kinds: tuple[str, ...] = ()
    unless_words: tuple[str, ...] = ()


@cache
def groups() -> dict[str, Group]:
    return read(DATA / "diary/guidelines.yml", dict[str, Group])


@lru_cache(4096)
def kinds_of(item: str) -> frozenset[str]:
    """By its longest ending that is known, as the last word says what a thing is: apple pie is no apple."""
    words = item.split()
    topics = (vocabulary().find(" ".join(words[start:])) for start in range(len(words)))
    return next((vocabulary().kinds(topic.name) for topic in topics if topic), frozenset())


def belongs(item: str, name: str) -> bool:
    group, kinds, words = groups()[name], kinds_of(item), item.lower().split()
    if kinds & {*group.unless_kinds} or {*words} & {*group.unless_words}:
        return False
    return not kinds.isdisjoint(group.kinds) or (bool(words) and words[-1] in group.names)
