"""SR28 and FNDDS as one table, searched by the words of its descriptions."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from math import isnan
from typing import NamedTuple

import numpy as np
import pandas as pd

from engine.diary.foods import fndds
from engine.diary.foods.kinds import kind_of_group, kinds
from engine.diary.foods.words import ABSENT, Words, wording, words_of
from engine.food import usda
from engine.food.measures import NUTRIENTS
from engine.food.names import stem

# What it costs a food to have a word that the person did not say.
NOUN, NAME, BRAND, CHOICE, ASIDE = 3.5, 1.6, 0.6, 0.4, 0.1
UNCOOKED = 2.0
FADING = 0.88  # each clause of a description matters less than the one before
CONTRARY = 2.0  # for having what the person said was absent

_ASIDES = re.compile(r"\([^)]*\)?|\bNS as to[^,]*|\btrimmed to[^,]*")
_CHOICES = re.compile(r"(\w+) (?:and/)?or (\w+)")
_AFTER_NAME = re.compile(r" (?:with|on|in|made|from|as|for|without) ")


class Row(NamedTuple):
    table: str
    code: str  # empty in FNDDS
    name: str
    kind: str
    place: int


class Found(NamedTuple):
    row: Row
    score: float


class Table:
    def __init__(self) -> None:
        whole = pd.concat([usda.foods(), fndds.foods().assign(usda="").set_index("usda")])
        self._nutrients = whole[list(NUTRIENTS)].to_numpy(dtype=float)
        self.rows = [
            Row("USDA" if code else "FNDDS", code, name, kind_of_group(group), place)
            for place, (code, name, group) in enumerate(
                zip(whole.index, whole["description"], whole["group"], strict=True)
            )
        ]
        self.named = {name: row for row in self.rows for name in (row.code, row.name) if name}
        places, costs, totals = defaultdict(list), defaultdict(list), []
        for row in self.rows:
            totals.append(sum((own := costs_of(row)).values()))
            for word, cost in own.items():
                places[word].append(row.place)
                costs[word].append(cost)
        self._unsaid = np.array(totals)
        self._having = {word: (np.array(places[word]), np.array(costs[word])) for word in places}
        self.words = self._having.keys()

    def in_100_g(self, row: Row) -> dict[str, float]:
        figures = zip(NUTRIENTS, self._nutrients[row.place].tolist(), strict=True)
        return {name: value for name, value in figures if not isnan(value)}

    def best(self, worth: Mapping[str, float], needed: Collection[str], free: Collection[str] = ()) -> Found | None:
        """Of the foods with every `needed` word, the one whose said words are worth most, less what its others cost."""
        if not self.words >= set(needed):
            return None
        scores, having = -self._unsaid, np.zeros(len(self.rows))
        for word in self.words & {*worth, *free, *needed}:
            places, costs = self._having[word]
            scores[places] += worth[word] + costs if word in worth else costs * 0.8
            having[places] += word in needed
        for word in self.words & {word[1:] for word in worth if word[0] == ABSENT} - worth.keys():
            scores[self._having[word][0]] -= CONTRARY
        scores[having < len(set(needed))] = -np.inf
        place = int(scores.argmax())
        return Found(self.rows[place], scores[place]) if np.isfinite(scores[place]) else None


@cache
def table() -> Table:
    return Table()


def costs_of(row: Row) -> dict[str, float]:
    """Each word of a description, and what it costs if it goes unsaid."""
    costs = {word: ASIDE for aside in _ASIDES.findall(row.name) for word in words_of(aside)}
    for place, (clause, names) in enumerate(_clauses(row.name)):
        for word, cost in _clause_costs(clause, names):
            costs[word] = max(costs.get(word, 0), cost * (1 if names else FADING**place))
    if "raw" in costs and kinds()[row.kind].cooked:
        costs |= {"raw": UNCOOKED, "dry": 0}
    if "heat" in costs:  # "dry heat" is a way of cooking
        costs.pop("dry", None)
    return {other: 0.0 for word, other in _answers_to() if word in costs} | costs


def name_of(row: Row) -> Words:
    """The words that say what it is, the noun last: "Fish, salmon, raw" is salmon."""
    clause = next((clause for clause, names in _clauses(row.name) if names), "")
    return words_of(_AFTER_NAME.split(clause)[0])


def _clauses(description: str) -> Iterator[tuple[str, bool]]:
    """Each, and whether it is the one that names the food."""
    clauses = [clause for each in re.split("[,;]", _ASIDES.sub("", description)) if (clause := each.strip())]
    telling = [each for each in clauses if each.lower() not in wording().shelves and words_of(each)]
    name = next((each for each in telling if not each.isupper()), (telling or clauses)[-1])
    return ((clause, clause is name) for clause in clauses)


@cache
def _clause_costs(clause: str, names: bool) -> tuple[tuple[str, float], ...]:
    if not names and clause.lower() in wording().shelves:
        return tuple((word, ASIDE * 2) for word in words_of(clause))
    costs = {word: _listed().get(word, CHOICE if word[0] == ABSENT else 1) for word in words_of(clause)}
    if names and (name := words_of(_AFTER_NAME.split(clause)[0])):
        costs |= {word: max(costs[word], NOUN if word == name[-1] else NAME) for word in name if word in costs}
    elif clause.isupper():
        costs = dict.fromkeys(costs, BRAND)
    choices = words_of(" ".join(" ".join(pair) for pair in _CHOICES.findall(clause))) if " or " in clause else ()
    return tuple((word, cost * CHOICE if word in choices else cost) for word, cost in costs.items())


@cache
def _listed() -> dict[str, float]:
    return {stem(word): cost for cost, words in wording().unsaid.items() for word in words}


@cache
def _answers_to() -> list[tuple[str, str]]:
    return [(stem(word), stem(other)) for word, other in wording().answers_to.items()]
