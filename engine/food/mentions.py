"""The foods that a recipe's title and steps speak of."""

import re
from collections.abc import Iterator, Sequence

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.ingredients import Ingredient
from engine.food.lines.phrasing import PHRASING
from engine.food.names import fold, key
from engine.food.vocabulary import Vocabulary


class Wording(Record):
    """data/mentions.yml describes the fields."""

    not_food: tuple[str, ...]
    making: str
    made: frozenset[str]


_WORDING = read(DATA / "mentions.yml", Wording)
_NOT_FOOD = re.compile(rf"\b(?:{'|'.join(_WORDING.not_food)})\b")
_BREAK = " 0 "  # a word that is in no name
_PUNCTUATION = dict.fromkeys(map(ord, ",.;:()!?"), _BREAK)
_MADE = frozenset(map(key, _WORDING.made))


def foods_used_in(text: str, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """The words, and the food they name. No name runs across punctuation: "the egg, white sugar" has no egg white."""
    return vocabulary.foods_named_in(_without_false_friends(text))


def foods_in_title(title: str, vocabulary: Vocabulary) -> set[str]:
    """The name of a dish is taken whole here, so Welsh rabbit has no rabbit."""
    topics = vocabulary.topics_named_in(_without_false_friends(title))
    return {topic.name for _, topic in topics if topic.facet == "food"}


def _without_false_friends(text: str) -> str:
    return _NOT_FOOD.sub(_BREAK, fold(text)).translate(_PUNCTUATION)


def unlisted_foods(title: str, lines: Sequence[Ingredient], steps: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    """What the steps bring in that the list leaves out: "brush with egg", "top with peanuts".

    "The flour" is the rice flour of the list, "the cheese sauce" is made from it, and "the bread" is the dish itself.
    """
    listed = {trace for line in lines for food in line.foods for trace in vocabulary.traces(food)}
    own_words, title_words = set(key(" ".join(line.text for line in lines)).split()), set(key(title).split())

    method = fold(". ".join(steps))
    making = ", ".join(re.findall(_WORDING.making, method))
    listed |= {food for _, food in foods_used_in(making, vocabulary) if vocabulary[food].contains}

    def is_new(name: str, food: str) -> bool:
        *before, last = words = name.split()
        is_the_dish = bool(vocabulary[food].contains) and title_words.issuperset(words)
        is_made = last in _MADE and (own_words | title_words | _MADE).issuperset(before)
        return not (food in listed or own_words.issuperset(words) or is_made or is_the_dish)

    new = (food for name, food in foods_used_in(method, vocabulary) if is_new(name, food))
    return list(dict.fromkeys(vocabulary.current(PHRASING.usual.get(food, food)) for food in new))
