"""The nutrients in a single food."""

from dataclasses import dataclass
from functools import cache
from math import isnan

from engine.food import usda
from engine.food.measures import MEASURES, NUTRIENTS
from engine.food.names import key
from engine.food.vocabulary import Vocabulary
from engine.food.weights import grams_in


@dataclass(frozen=True)
class Helping:
    description: str  # the USDA's
    grams: float
    weighed: bool  # False when the amount asked about had no known weight, and 100 g stands in
    nutrients: dict[str, float]  # one that was not measured is left out


def helping(vocabulary: Vocabulary, food: str, amount: float | None = None, unit: str = "") -> Helping | None:
    """So many units or pieces of a food, or 100 g. A kind (cheese) is answered by its first member that has figures."""
    members = (topic for topic in vocabulary.members(food) if topic.usda)
    topic = vocabulary[food] if food in vocabulary and vocabulary[food].usda else next(members, None)
    if not (number := topic.usda if topic else _described_as(food)):
        return None
    each = (topic and grams_in(unit, topic)) or _portion_grams(number, unit)
    grams = amount * each if amount and each else 100.0
    known: dict[str, float] = {name: float(usda.foods()[name][number]) for name in NUTRIENTS}
    nutrients = {
        name: round(value * grams / 100, MEASURES[name].digits) for name, value in known.items() if not isnan(value)
    }
    return Helping(usda.foods()["description"][number], round(grams, 1), bool(each or not amount), nutrients)


def names_a_food(word: str) -> bool:
    """Whether some USDA food goes by this word, as "Quinces, raw" does."""
    return key(word) in _headwords()


@cache
def _headwords() -> frozenset[str]:
    return frozenset(map(key, {text.partition(",")[0] for text in usda.foods()["description"]}))


def _portion_grams(number: str, unit: str) -> float | None:
    if unit == "g":
        return 1.0
    name = key(f"1 {unit or 'medium'}")
    return next((portion.grams for portion in usda.portions(number) if key(portion.name).startswith(name)), None)


def _described_as(name: str) -> str | None:
    """The plainest USDA food that has every word of the name, and starts with one of them."""
    words = set(key(name).split())
    found = [(len(has), number) for number, has in _descriptions().items() if has[0] in words and words.issubset(has)]
    return min(found)[1] if found else None


@cache
def _descriptions() -> dict[str, list[str]]:
    return {str(number): key(text).split() for number, text in usda.foods()["description"].items()}
