"""Naming the intent of a clause, from its meaning and from the shape of its words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import FeatureHasher
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from bot.language.clauses import Clause
from bot.language.marks import TOPICS, Mark
from engine.food.names import fold
from engine.meaning import Vectors, embed

OFF_TOPIC = "off_topic"
STAND_INS = {"food": "rice", "dish": "soup"}
SHAPE_FEATURES = 2**14
REGULARISATION = 30.0
LEAST_LIKENESS = 0.4  # to the nearest example about food; a clause further away than this is about something else
# How likely "off topic" may be before it is believed. Naming something to eat earns the benefit of the doubt.
MOST_DOUBT = 0.3
MOST_DOUBT_ABOUT_FOOD = 0.7


@dataclass(frozen=True)
class Classifier:
    labels: np.ndarray  # "intent" or "intent.detail"
    weights: np.ndarray
    bias: np.ndarray
    examples: Vectors  # the meanings of those that are on topic

    @staticmethod
    def fit(clauses: Sequence[Clause], labels: Sequence[str]) -> "Classifier":
        meanings = _meanings(clauses)
        counts = Counter(labels)
        balance = {label: (len(labels) / len(counts) / count) ** 0.35 for label, count in counts.items()}
        model = LogisticRegression(C=REGULARISATION, max_iter=300, class_weight=balance).fit(
            _features(clauses, meanings), labels
        )
        weights = np.ascontiguousarray(model.coef_.T, dtype=np.float32)
        return Classifier(model.classes_, weights, model.intercept_, meanings[np.array(labels) != OFF_TOPIC])

    def classify(self, clauses: Sequence[Clause]) -> None:
        meanings = _meanings(clauses)
        odds = np.exp(_features(clauses, meanings) @ self.weights + self.bias)
        likeness = (meanings @ self.examples.T).max(axis=1)
        for clause, row, nearest in zip(clauses, odds / odds.sum(axis=1, keepdims=True), likeness, strict=True):
            self._label(clause, dict(zip(self.labels.tolist(), row.tolist(), strict=True)), float(nearest))

    @staticmethod
    def _label(clause: Clause, chances: dict[str, float], likeness: float) -> None:
        doubt = chances.pop(OFF_TOPIC)
        edible = clause.has("food", "dish", "meal", "diet") or (
            clause.has("cuisine") and not clause.has("word", "self")
        )
        if doubt > (MOST_DOUBT_ABOUT_FOOD if edible else MOST_DOUBT) or (likeness < LEAST_LIKENESS and not edible):
            clause.intent, clause.confidence = OFF_TOPIC, doubt
            return
        intents: dict[str, float] = {}
        for label, chance in chances.items():
            intent = label.partition(".")[0]
            intents[intent] = intents.get(intent, 0) + chance / (1 - doubt)
        clause.intent, clause.confidence = max(intents.items(), key=lambda pair: pair[1])
        kinds = (label for label in chances if label.partition(".")[0] == clause.intent)
        clause.detail = max(kinds, key=lambda label: chances[label]).partition(".")[2]

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))

    @staticmethod
    def load(path: Path) -> "Classifier":
        with np.load(path) as arrays:
            return Classifier(**arrays)


def _features(clauses: Sequence[Clause], meanings: Vectors) -> sparse.csr_array:
    hasher = FeatureHasher(SHAPE_FEATURES, input_type="string", alternate_sign=False, dtype=np.float32)
    shapes = normalize(hasher.transform(_shape(clause) for clause in clauses))
    return sparse.hstack([sparse.csr_array(meanings), shapes], format="csr")


def _meanings(clauses: Sequence[Clause]) -> Vectors:
    """Which food is named would outweigh what is said of it, so every food is embedded as the same one."""
    texts = [" ".join(STAND_INS.get(mark.role) or _spelt(mark) for mark in clause.marks) for clause in clauses]
    places = {text: place for place, text in enumerate(dict.fromkeys(texts))}
    return embed(list(places))[[places[text] for text in texts]]


def _spelt(mark: Mark) -> str:
    """With its apostrophes, which the sentence model expects, unless its spelling was mended."""
    return " ".join(word.typed if fold(word.typed) == word.text else word.text for word in mark.words)


def _shape(clause: Clause) -> list[str]:
    """Words and roles, singly and in pairs. Each food counts as the same word, and so do "it" and "the second one"."""
    words = ["^"]
    for mark in clause.marks:
        if mark.role in ("position", "numbered", "it") or (mark.role == "number" and words[-1] == "IT"):
            words += ["IT"] * (words[-1] != "IT")
        elif mark.role in TOPICS | {"number", "name"}:
            words.append(mark.role.upper())
        elif mark.text not in ("the", "a", "an"):
            words += [word.stem for word in mark.words]
    words.append("$")
    roles = [
        "<^>",
        *(f"<{mark.role}>" for mark in clause.marks if mark.role not in ("filler", "article", "small")),
        "<$>",
    ]
    pairs = (f"{one} {other}" for sequence in (words, roles) for one, other in pairwise(sequence))
    skips = (f"{one} _ {other}" for one, other in zip(words, words[2:], strict=False))
    return sorted({*words, *roles, *pairs, *skips})
