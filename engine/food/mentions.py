"""The foods that a recipe's title and steps speak of."""

import re
from collections.abc import Iterator, Sequence

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.ingredients import Ingredient
from engine.food.names import fold, key
from engine.food.vocabulary import Vocabulary


class Wording(Record):
    """data/mentions.yml describes the fields."""

    not_food: tuple[str, ...]
    made: frozenset[str]


_WORDING = read(DATA / "mentions.yml", Wording)
_NOT_FOOD = re.compile(rf"\b(?:{'|'.join(_WORDING.not_food)})\b")
_MADE = frozenset(map(key, _WORDING.made))


def foods_used_in(text: str, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """The words, and the food they name. No name runs across punctuation: "the egg, white sugar" has no egg white."""
    for phrase in re.split(r"[,.;:()]", _NOT_FOOD.sub(",", fold(text))):
        yield from vocabulary.foods_named_in(phrase)


def unlisted_foods(title: str, lines: Sequence[Ingredient], steps: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    """What the steps bring in that the list leaves out: "brush with egg", "top with peanuts".

    "The flour" is the rice flour of the list, and "the bread" is what a recipe for banana bread makes.
    """
    listed = {
        trace for line in lines for food in (line.food, *line.others) if food for trace in vocabulary.traces(food)
    }
    own_words = set(key(" ".join(line.text for line in lines)).split())
    made = _MADE | set(key(title).split()[-1:])
    return list(
        dict.fromkeys(
            food
            for step in steps
            for name, food in foods_used_in(step, vocabulary)
            if food not in listed and name not in made and not own_words.issuperset(name.split())
        )
    )
