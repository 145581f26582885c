"""The nutrients in a single food."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import isnan
from typing import TypeVar

from engine.food import usda
from engine.food.lines.weights import grams_in
from engine.food.measures import MEASURES
from engine.food.names import key
from engine.food.purines import purines_in_100_g
from engine.food.tables import Food
from engine.food.vocabulary import Topic, Vocabulary

Code = TypeVar("Code", int, str)


@dataclass(frozen=True)
class Helping:
    table: str
    description: str  # the table's
    grams: float
    weighed: bool  # False when the amount asked about had no known weight, and 100 g stands in
    nutrients: dict[str, float]  # one that was not measured is left out


def helping(vocabulary: Vocabulary, food: str, amount: float | None = None, unit: str = "") -> Helping | None:
    """So many units or pieces of a food, or 100 g. A kind (cheese) is answered by its first member that has figures."""
    members = (topic for topic in vocabulary.members(food) if topic.usda)
    topic = vocabulary[food] if food in vocabulary and vocabulary[food].usda else next(members, None)
    if not (number := topic.usda if topic else _plainest(food, _descriptions())):
        return None
    figures = usda.in_100_g(number, topic.differs if topic else {})
    known = {name: value for name, value in figures.items() if not isnan(value)}
    known |= {"purines_mg": purines_in_100_g(topic.name, vocabulary)} if topic else {}
    entry = Food(table="USDA", code=number, name=usda.foods()[number].description, nutrients=known)
    return _helping(entry, amount, (topic and grams_in(unit, topic)) or _portion_grams(number, unit))


def table_helping(
    vocabulary: Vocabulary, foods: Sequence[Food], name: str, amount: float | None = None, unit: str = ""
) -> Helping | None:
    """The same from imported tables, of those foods that have every word of the name. A table gives no portions."""
    if (place := _plainest(name, {place: key(food.name).split() for place, food in enumerate(foods)})) is None:
        return None
    return _helping(foods[place], amount, grams_in(unit, vocabulary.find(name) or Topic()))


def _helping(food: Food, amount: float | None, each_g: float | None) -> Helping:
    grams = amount * each_g if amount and each_g else 100.0
    nutrients = {name: round(value * grams / 100, MEASURES[name].digits) for name, value in food.nutrients.items()}
    return Helping(food.table, food.name, round(grams, 1), bool(each_g or not amount), nutrients)


def names_a_food(word: str) -> bool:
    """Whether some USDA food goes by this word, as "Quinces, raw" does."""
    return key(word) in _headwords()


@cache
def _headwords() -> frozenset[str]:
    return frozenset(map(key, {food.description.partition(",")[0] for food in usda.foods().values()}))


def _portion_grams(number: str, unit: str) -> float | None:
    if unit == "g":
        return 1.0
    name = key(f"1 {unit or 'medium'}")
    return next((portion.grams for portion in usda.portions(number) if key(portion.name).startswith(name)), None)


def _plainest(name: str, descriptions: dict[Code, list[str]]) -> Code | None:
    """The food with the fewest words that has every word of the name, and starts with one of them."""
    words = set(key(name).split())
    found = [(len(has), code) for code, has in descriptions.items() if words.issubset(has) and has and has[0] in words]
    return min(found)[1] if found else None


@cache
def _descriptions() -> dict[str, list[str]]:
    return {number: key(food.description).split() for number, food in usda.foods().items()}
