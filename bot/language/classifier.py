"""Naming the intent of a clause, from its meaning and from the shape of its words."""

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
from bot.language.marks import TOPICS
from engine.meaning import Vectors, embed

OFF_TOPIC = "off_topic"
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
        meanings = embed([clause.text for clause in clauses])
        model = LogisticRegression(C=REGULARISATION, max_iter=300).fit(_features(clauses, meanings), labels)
        weights = np.ascontiguousarray(model.coef_.T, dtype=np.float32)
        return Classifier(model.classes_, weights, model.intercept_, meanings[np.array(labels) != OFF_TOPIC])

    def classify(self, clauses: Sequence[Clause]) -> None:
        texts = {text: place for place, text in enumerate(dict.fromkeys(clause.text for clause in clauses))}
        meanings = embed(list(texts))[[texts[clause.text] for clause in clauses]]
        odds = np.exp(_features(clauses, meanings) @ self.weights + self.bias)
        likeness = (meanings @ self.examples.T).max(axis=1)
        for clause, row, nearest in zip(clauses, odds / odds.sum(axis=1, keepdims=True), likeness, strict=True):
            self._label(clause, dict(zip(self.labels.tolist(), row.tolist(), strict=True)), float(nearest))

    @staticmethod
    def _label(clause: Clause, chances: dict[str, float], likeness: float) -> None:
        doubt = chances.pop(OFF_TOPIC)
        edible = clause.has("food", "dish", "meal", "diet")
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


def _shape(clause: Clause) -> list[str]:
    """Words and roles, singly and in pairs. Each food counts as the same word, so one example teaches for all."""
    words = ["^"]
    for mark in clause.marks:
        words += [mark.role.upper()] if mark.role in TOPICS | {"number", "name"} else [word.stem for word in mark.words]
    roles = ["<^>", *(f"<{mark.role}>" for mark in clause.marks), "<$>"]
    words.append("$")
    pairs = (f"{one} {other}" for sequence in (words, roles) for one, other in pairwise(sequence))
    return sorted({*words, *roles, *pairs})
