"""Which food some words mean."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.diary.foods.descriptions import costs_of, name_of
from engine.diary.foods.everyday import Everyday, everyday, names_in, of_row
from engine.diary.foods.kinds import kinds
from engine.diary.foods.table import Found, table
from engine.diary.foods.words import Words, harmless, not_foods, present
from engine.food.tables import Food

WORD, SLIGHT = 2.5, 1.2  # what it is worth to account for a word, and for one that hardly changes a food
LOOSE = 1.5  # what a description may have in unsaid words, and still be as good as an everyday name
DRY_WATER_G = 25  # in 100 g
COOKING = frozenset(["cooked", "boiled", "steamed", "grilled", "roasted", "baked"])
UNCOOKED = frozenset(["raw", "dry", "dried"])


class Match(NamedTuple):
    food: Everyday
    read: frozenset[str]  # the words that it accounts for
    described: bool = False  # its row was found by searching
    named: bool = True  # one of the words is an everyday name
    imported: Food | None = None


@lru_cache(maxsize=2000)
def match(words: Words, details: Words = ()) -> Match | None:
    """`details` are words from the rest of the sentence, which may choose among foods of this name."""
    said = frozenset(words + details)
    if not (named := _named(present(words))):
        return _described(present(words), said)
    food, name = _as_eaten(named[0], said), named[1]
    own = costs_of(food.row).keys()
    news = said - {*name, *own} - (harmless() - COOKING if "raw" in own else harmless())
    better = _better(food, name, words, said) if table().words & news or (food.loose and not own >= set(name)) else None
    return better or Match(_meatless(food, name, present(words)), said & {*name, *harmless(), *own})


def worth_of(said: Collection[str]) -> dict[str, float]:
    return {word: SLIGHT if word in harmless() else WORD for word in said}


def _named(words: Words) -> tuple[Everyday, Words] | None:
    """The food that the words are about, and its name among them."""
    telling = tuple(word for word in words if word not in harmless())
    turned = () if words[-1:] in everyday() else (*words[-1:], *words[:-1])  # "eggs scrambled"
    if name := next((name for name in (words, turned, telling) if name in everyday()), None):
        return everyday()[name], name
    names = [words[name.start : name.end] for name in names_in(words)]
    name = next((name for name in names if not not_foods().issuperset(name) or name[-1] == words[-1]), None)
    return (everyday()[name], name) if name else None


def _as_eaten(food: Everyday, said: frozenset[str]) -> Everyday:
    """The vocabulary has meat raw and pulses dry, and people eat them cooked."""
    if not food.uncooked or said & UNCOOKED:
        return food
    words = costs_of(food.row).keys() - UNCOOKED
    found = next(table().ranked(dict.fromkeys(words, 1.0), {"cooked", *name_of(food.row)[-1:]}), None)
    return food._replace(row=found.row, differs={}, uncooked=False) if found else food


def _meatless(food: Everyday, name: Words, words: Words) -> Everyday:
    """The usual curry has meat in it, and a tofu curry has none."""
    others = [each.food for each in names_in(words) if words[each.start : each.end] != name]
    no_meat = "vegetarian" in words or (others and not any(kinds()[each.kind].flesh for each in others))
    return everyday().get(("vegetable", *name), food)._replace(usual=True) if no_meat and food.usual else food


def _better(food: Everyday, name: Words, words: Words, said: frozenset[str]) -> Match | None:
    """A row that accounts for more of the words than the everyday food does."""
    worth, own = worth_of(said), costs_of(food.row).keys()
    known = said & {*own, *(() if food.loose else name)}
    to_beat = sum(worth[word] for word in known) - LOOSE
    candidates = _candidates(food, name, words, worth)
    if said.difference(present(tuple(said))) and harmless().issuperset(
        present(tuple(said - {*known, *name}))
    ):  # a salad without dressing is no Cobb salad
        candidates = (each for each in candidates if {*said, *own}.issuperset(name_of(each.row)))
    best = max(candidates, key=lambda found: found.score, default=None)
    if not best or best.score <= to_beat or not (read := said & costs_of(best.row).keys()) - known:
        return None
    return Match(food.as_row(best.row, name), read | {*name} | (said & harmless()), described=True)


def _candidates(food: Everyday, name: Words, words: Words, worth: dict[str, float]) -> Iterator[Found]:
    """Rows of this name, or of the name that the table has for it, that are not something else with it in."""
    own = costs_of(food.row).keys()
    found = [*table().ranked(worth, set(name) - harmless() or name, own)]
    if not own >= set(name):
        credit = 0 if food.loose else sum(worth[word] for word in set(name) - own)
        others = {word: value for word, value in worth.items() if word in own or word not in name}
        free = dict.fromkeys(name_of(food.row), 0.0)
        found += [Found(row, score + credit) for row, score in table().ranked(free | others, free, own)]
    nouns = {*words, *name_of(food.row)[-1:]}
    alike = (each for each in found if nouns.issuperset(name_of(each.row)[-1:]) or each.row.kind == food.row.kind)
    must_be_wet = kinds()[food.kind].wet and worth.keys().isdisjoint([*UNCOOKED, "powder", "mix"])
    return (each for each in alike if not must_be_wet or table().in_100_g(each.row).get("water_g", 100) > DRY_WATER_G)


def _described(words: Words, said: frozenset[str]) -> Match | None:
    """With no everyday name to go by, the row's own must have been said."""
    telling = [word for word in words if word in table().words and word not in harmless() and word not in not_foods()]
    for row, score in table().ranked(worth_of(said), telling[-1:]) if telling else ():
        read = said & costs_of(row).keys()
        if score > 0 and (read.issuperset(name_of(row)[-1:]) or len(read.intersection(telling)) > 1):
            return Match(of_row(row), read | (said & harmless()), described=True, named=False)
    return None
