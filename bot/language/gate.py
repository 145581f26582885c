"""Scoring how far a whole message is from the subject of food."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.meaning import Vectors, embed

NEIGHBOURS = 3
NEIGHBOUR_WEIGHT = 2.5
STEP = np.float32(1 / 360)  # no part of a meaning is over 127 of these, so a byte holds it
ROWS_AT_ONCE = 256  # which fit in the processor's cache as floats


@dataclass(frozen=True)
class Gate:
    """A support vector machine and a vote of the nearest examples, which err in different places.

    Both read one vector: the likeness of the message to every example.
    """

    examples: NDArray[np.int8]  # in steps
    off_topic: np.ndarray
    support: np.ndarray  # each example's weight in the machine
    offset: np.ndarray

    @staticmethod
    def fit(texts: Sequence[str], off_topic: Sequence[bool]) -> "Gate":
        from sklearn.svm import SVC  # slow to load, and needed only to train

        examples = (embed(texts) / STEP).round().clip(-127, 127).astype(np.int8)
        machine = SVC(C=3, gamma=1).fit(examples * STEP, off_topic)
        support = np.zeros(len(texts), dtype=np.float32)
        support[machine.support_] = machine.dual_coef_[0]
        support *= np.exp(1 - np.square(examples * STEP).sum(axis=1))  # rounding leaves them not quite unit vectors
        return Gate(examples, np.array(off_topic), support, machine.intercept_)

    def distance(self, meaning: Vectors) -> float:
        """About -1 for a typical message on food, and 1 for a typical one on anything else."""
        parts = (self.examples[start : start + ROWS_AT_ONCE] for start in range(0, len(self.examples), ROWS_AT_ONCE))
        likeness = STEP * np.concatenate([part.astype(np.float32) @ meaning for part in parts])
        kernel = np.exp(2 * (likeness - 1))  # the Gaussian kernel, for unit vectors
        off, on = (
            np.partition(likeness[side], -NEIGHBOURS)[-NEIGHBOURS:].mean() for side in (self.off_topic, ~self.off_topic)
        )
        return float(self.support @ kernel + self.offset[0] + NEIGHBOUR_WEIGHT * (off - on))
