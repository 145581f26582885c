"""Checks on the everyday foods that their types cannot make."""

from collections.abc import Iterator

from engine.diary.foods.everyday import listed, meal_names
from engine.diary.foods.finding import find_foods
from engine.diary.foods.kinds import kinds
from engine.diary.foods.table import table
from engine.diary.foods.words import Words, words_of
from engine.food.vocabulary import vocabulary


def everyday_faults() -> list[str]:
    return [*_entry_faults(), *_kind_faults()] or [*_meal_faults()]


def _entry_faults() -> Iterator[str]:
    owners: dict[Words, str] = {}
    for kind, name, entry in listed():
        if kind not in kinds():
            yield f"{name}: '{kind}' is no kind in portions.yml"
        if entry.row not in table().named:
            yield f"{name}: no table has '{entry.row}'"
        yield from (f"{name}: '{food}' is not in the vocabulary" for food in entry.holds if not vocabulary().find(food))
        for spelling in (name, *entry.also):
            if (owner := owners.setdefault(words_of(spelling), name)) != name:
                yield f"'{spelling}' names both {owner} and {name}"


def _kind_faults() -> Iterator[str]:
    named = {*kinds(), *vocabulary(), *(entry.item or name for _, name, entry in listed())}
    for name, kind in kinds().items():
        foods = (*kind.takes, *kind.may_hold)
        yield from (f"{name}: '{food}' is not in the vocabulary" for food in foods if food not in vocabulary())
        yield from (f"{name}: '{each}' is no kind or item" for each in kind.flavours if each not in named)
        if not kind.g.keys() & {"serving", "piece"}:
            yield f"{name} has neither a serving nor a piece"


def _meal_faults() -> Iterator[str]:
    for name in meal_names():
        if not (mentions := find_foods(name)) or not all(each.known and each.presumed for each in mentions):
            yield f"the foods of '{name}' are not all known"
