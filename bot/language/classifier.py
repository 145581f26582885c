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
SHAPE_FEATURES = 2**13
REGULARISATION = 30.0
LEAST_LIKENESS = 0.42  # to the nearest example about food; a clause further away than this is about something else


@dataclass(frozen=True)
class Classifier:
    intents: np.ndarray
    weights: np.ndarray
    bias: np.ndarray
    examples: Vectors  # the meanings of those that are on topic

    @staticmethod
    def fit(clauses: Sequence[Clause]) -> "Classifier":
        intents = np.array([clause.intent for clause in clauses])
        meanings = embed([clause.text for clause in clauses])
        model = LogisticRegression(C=REGULARISATION, max_iter=300).fit(_features(clauses, meanings), intents)
        weights = np.ascontiguousarray(model.coef_.T, dtype=np.float32)
        return Classifier(model.classes_, weights, model.intercept_, meanings[intents != OFF_TOPIC])

    def classify(self, clauses: Sequence[Clause]) -> None:
        if not clauses:
            return
        meanings = embed([clause.text for clause in clauses])
        odds = np.exp(_features(clauses, meanings) @ self.weights + self.bias)
        likeness = (meanings @ self.examples.T).max(axis=1)
        for clause, row, nearest in zip(clauses, odds / odds.sum(axis=1, keepdims=True), likeness, strict=True):
            clause.intent, clause.confidence = str(self.intents[row.argmax()]), float(row.max())
            if nearest < LEAST_LIKENESS and not clause.has("food", "dish", "meal", "diet"):
                clause.intent, clause.confidence = OFF_TOPIC, 1 - float(nearest)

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
