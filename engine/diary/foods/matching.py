"""Which food some words mean."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from engine.diary.foods.everyday import Everyday, everyday
from engine.diary.foods.table import Found, Row, costs_of, name_of, table
from engine.diary.foods.words import ABSENT, Words, harmless, not_foods, words_of
from engine.food.tables import Food

WORD, SLIGHT = 2.5, 1.2  # what it is worth to account for a word, and for one that hardly changes a food
LOOSE = 1.3  # what a description may have in unsaid words, and still be as good as an everyday name
COOKING = frozenset(["cooked", "boiled", "steamed", "grilled", "roasted", "baked"])


class Match(NamedTuple):
    food: Everyday
    read: frozenset[str]  # the words that it accounts for
    described: bool = False  # its row was found by searching
    named: bool = True  # one of the words is an everyday name
    imported: Food | None = None


class Name(NamedTuple):
    start: int
    end: int
    food: Everyday


def names_in(words: Words) -> Iterator[Name]:
    """From the last, since English puts the noun there. The longest wins, so peanut butter is no butter."""
    end = len(words)
    while end:
        start = next((start for start in range(max(end - 6, 0), end) if words[start:end] in everyday()), None)
        if start is not None:
            yield Name(start, end, everyday()[words[start:end]])
        end = end - 1 if start is None else start


@lru_cache(maxsize=2000)
def match(words: Words, details: Words = ()) -> Match | None:
    """`details` are words from the rest of the sentence, which may choose among foods of this name."""
    present = tuple(word for word in words if word[0] != ABSENT)
    said = frozenset(words + details)
    if not (named := _named(present)):
        return _described(present, said)
    food, read = named
    food = _as_eaten(food, said)
    open_words = {word for word in said - read if word not in harmless() or _is_news(word, food.row)}
    unsure = food.usual and food.name != food.item  # a stand-in, for which the tables may have the dish itself
    if not (table().words & open_words) and not unsure:
        return Match(food, read | (said & harmless()))
    return _better(food, read, said, present) or Match(food, read | (said & {*harmless(), *costs_of(food.row)}))


def _named(words: Words) -> tuple[Everyday, frozenset[str]] | None:
    if not words:
        return None
    for some in (words, tuple(word for word in words if word not in harmless())):
        if food := everyday().get(some) or _in_any_order().get(frozenset(some)):
            return food, frozenset(some)
    names = [*names_in(words)]
    name = next((name for name in names if not not_foods().issuperset(words[name.start : name.end])), None)
    name = name or next((name for name in names if name.end == len(words)), None)
    return name and (name.food, frozenset(words[name.start : name.end]))


def _is_news(word: str, row: Row) -> bool:
    return word in COOKING and "raw" in costs_of(row)


def _as_eaten(food: Everyday, said: Collection[str]) -> Everyday:
    """The vocabulary has meat raw and pulses dry, and people eat them cooked."""
    if not food.uncooked or "raw" in said or "dry" in said:
        return food
    words = costs_of(food.row).keys() - {"raw", "dry"}
    found = table().best(dict.fromkeys(words, 1.0), {"cooked", *name_of(food.row)[-1:]})
    return food._replace(row=found.row, differs={}, uncooked=False) if found else food


def _better(food: Everyday, read: frozenset[str], said: frozenset[str], present: Words) -> Match | None:
    """A row that accounts for more of the words than the everyday food does."""
    worth, own = _worth(said), costs_of(food.row)
    noun = [word for word in present if word in read][-1]
    by_its_row = dict.fromkeys(name_of(food.row), 0.0) | {word: worth[word] for word in said - read}
    tries = [(table().best(worth, [noun], own), 0.0)]
    if noun not in own:  # the table has another name for it
        tries.append((table().best(by_its_row, name_of(food.row), own), sum(worth[word] for word in read)))
    scored = [Found(found.row, found.score + credit) for found, credit in tries if found]
    best = max(scored, key=lambda found: found.score, default=None)
    to_beat = sum(worth[word] for word in said if word in own or (word in read and not food.usual)) - LOOSE
    if not best or best.score <= to_beat or best.row == food.row:
        return None
    gained = said & costs_of(best.row).keys()
    if not gained - own.keys() - (read if not food.usual else set()):
        return None
    return Match(_with_row(food, best.row, read), read | gained | (said & harmless()), described=True)


def _with_row(food: Everyday, row: Row, read: Collection[str]) -> Everyday:
    """It keeps its weights if the row is still a sort of it, as wheat pasta is and pasta sauce is not."""
    nouns = {*name_of(row)[-1:], *words_of(row.name.partition(",")[0])[-1:]}
    if row.kind == food.row.kind or nouns & {*read, *name_of(food.row)[-1:]}:
        return food._replace(row=row, usual=False, differs={})
    return of_row(row)


def of_row(row: Row) -> Everyday:
    name = row.name.partition(",")[0].lower()
    known = everyday().get(name_of(row)) or everyday().get(name_of(row)[-1:])
    if known and row.kind in (known.kind, known.row.kind):
        return known._replace(row=row, usual=False, differs={})
    return Everyday(name, name, row, row.kind)


def _described(present: Words, said: frozenset[str]) -> Match | None:
    """With no everyday name to go by, all of the row's own name must have been said."""
    telling = [word for word in present if word in table().words and word not in harmless() | not_foods()]
    found = table().best(_worth(said), telling[-1:]) if telling else None
    if not found or found.score <= 0:
        return None
    read, name = said & costs_of(found.row).keys(), name_of(found.row)
    if not (read.issuperset(name[-1:]) or len(read - harmless()) > 1):
        return None
    return Match(of_row(found.row), read | (said & harmless()), described=True, named=False)


def _worth(said: Collection[str]) -> Mapping[str, float]:
    return {word: SLIGHT if word in harmless() else WORD for word in said}


@cache
def _in_any_order() -> dict[frozenset[str], Everyday]:
    return {frozenset(words): food for words, food in everyday().items()}
