"""The words of a table's description, and how much each matters."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from engine.diary.foods.kinds import kinds
from engine.diary.foods.words import ABSENT, Words, wording, words_of
from engine.food.names import stem
from engine.food.vocabulary import vocabulary

# What it costs a row to have a word that the person did not say. Any other word costs 1.
NOUN = 3.5  # the one that says what it is
NAME = 1.6  # the rest of its name, and any other food
UNREADY = 4.5  # "powder", or "raw" of what is eaten cooked: a helping of that would be far out
BRAND = 0.6
CHOICE = 0.4  # a share of the cost, for either of "chicken or turkey"
ASIDE = 0.1
FADING = 0.88  # each clause matters less than the one before

_UNREADY = frozenset(["dry", "powder", "concentrate", "condensed"])
_READY = frozenset(["prepared", "cooked", "reconstituted", "diluted", "made"])
_ASIDES = re.compile(r"\([^)]*\)?|\bNS as to[^,]*|\btrimmed to[^,]*")
_CHOICES = re.compile(r"(\w+) (?:and/)?or (\w+)")
_AFTER_NAME = re.compile(r" (?:with|on|in|made|from|as|for|without) ")


class Row(NamedTuple):
    table: str
    code: str  # empty in FNDDS
    name: str
    kind: str
    place: int


def costs_of(row: Row) -> dict[str, float]:
    """Each word of a description, and what it costs if it goes unsaid."""
    costs = {word: ASIDE for aside in _ASIDES.findall(row.name) for word in words_of(aside)}
    clauses, naming = _clauses(row.name)
    for place, clause in enumerate(clauses):
        weight = 1 if clause is naming else FADING**place
        for word, cost in _clause_costs(clause, clause is naming):
            costs[word] = max(costs.get(word, 0), cost * weight)
    if "heat" in costs or "roasted" in costs:  # "dry heat" is a way of cooking
        costs.pop("dry", None)
    if _READY.isdisjoint(costs):
        costs |= dict.fromkeys(_UNREADY.intersection(costs), UNREADY)
    if "raw" in costs and kinds()[row.kind].cooked:
        costs |= {"raw": UNREADY, "dry": 0, "dried": 0}
    return {_answers_to()[word]: 0.0 for word in costs if word in _answers_to()} | costs


def name_of(row: Row) -> Words:
    """The words that say what it is, the noun last: "Fish, salmon, raw" is salmon."""
    return words_of(naming_clause(row))


def naming_clause(row: Row) -> str:
    return _AFTER_NAME.split(_clauses(row.name)[1])[0]


def _clauses(description: str) -> tuple[list[str], str]:
    """All of them, and the one that names the food."""
    clauses = [clause for each in _ASIDES.sub("", description).replace(";", ",").split(",") if (clause := each.strip())]
    shelves = wording().shelves
    own = next((each for each in clauses if each.lower() not in shelves and not each.isupper()), clauses[-1])
    return clauses, own if words_of(own) else clauses[0]


@lru_cache(maxsize=10_000)
def _clause_costs(clause: str, names: bool) -> tuple[tuple[str, float], ...]:
    if not names and (clause.isupper() or clause.lower() in wording().shelves):
        return tuple((word, BRAND if clause.isupper() else 2 * ASIDE) for word in words_of(clause))
    costs = {word: _listed().get(word, CHOICE if word[0] == ABSENT else 1) for word in words_of(clause)}
    if names and (name := words_of(_AFTER_NAME.split(clause)[0])):
        costs |= {word: max(costs[word], NOUN if word == name[-1] else NAME) for word in name if word in costs}
    choices = {word for pair in _CHOICES.findall(clause) for each in pair for word in words_of(each)}
    return tuple((word, cost * CHOICE if word in choices else cost) for word, cost in costs.items())


@cache
def _listed() -> dict[str, float]:
    return dict.fromkeys(_foods(), NAME) | {
        stem(word): cost for cost, words in wording().unsaid.items() for word in words
    }


def _foods() -> Iterator[str]:
    return (stem(topic.name) for topic in vocabulary().values() if topic.facet == "food" and " " not in topic.name)


@cache
def _answers_to() -> dict[str, str]:
    return {stem(word): stem(other) for word, other in wording().answers_to.items()}
