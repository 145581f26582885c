"""How a dish is cooked and served, which recipes show and seldom state."""

import re
from collections.abc import Set
from typing import Annotated

from pydantic import BeforeValidator

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import fold
from engine.food.recipes import Recipe

WholeWords = Annotated[re.Pattern[str], BeforeValidator(lambda words: rf"\b(?:{words})\b")]


class Signs(Record):
    title: WholeWords | None = None
    steps: WholeWords | None = None
    tags: frozenset[str] = frozenset()

    def show(self, title: str, method: str, tags: Set[str]) -> bool:
        worded = ((self.title, title), (self.steps, method))
        return not self.tags.isdisjoint(tags) or any(words and words.search(text) for words, text in worded)


class Trait(Record):
    """data/traits.yml describes the fields."""

    by: Signs
    unless: Signs = Signs()


TRAITS = read(DATA / "traits.yml", dict[str, Trait])


def with_traits(recipe: Recipe, tags: Set[str]) -> set[str]:
    title, method, found = fold(recipe.title), fold(" ".join(recipe.steps)), set(tags)
    for name, trait in TRAITS.items():
        if trait.by.show(title, method, found) and not trait.unless.show(title, method, found):
            found.add(name)
    return found
