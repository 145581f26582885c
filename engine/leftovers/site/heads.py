"""The paper's two heads, name and amount. Here they are linear, over what the shipped model sees of a plate or cup."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.leftovers.estimates import UNTOUCHED

if TYPE_CHECKING:
    from engine.leftovers.site.places import Place

Table = NDArray[np.float64]

NAME_FREEDOM = 30  # the inverse of the name head's penalty
PENALTIES = np.logspace(-3, 2, 11)  # of the amount head, which picks one by leaving out a place at a time
FEWEST_MEASURES = 8  # that the amount head takes
NEVER = 10  # the log odds against a dish that was never seen, or for one that was in every place


@dataclass(frozen=True)
class Heads:
    """Both are a row of weights for each dish, the last of which is the intercept."""

    centre: Table
    spread: Table
    naming: Table
    measuring: Table

    def log_odds(self, places: Sequence["Place"]) -> Table:
        """That each dish (a row) was served in each place (a column)."""
        return self.naming @ self._inputs(places).T

    def amounts(self, places: Sequence["Place"]) -> Table:
        """What is left of each dish, if it was served in each place."""
        amounts: Table = self.measuring @ self._inputs(places).T
        return amounts.clip(0, UNTOUCHED)

    def _inputs(self, places: Sequence["Place"]) -> Table:
        return np.column_stack([(_features(places) - self.centre) / self.spread, np.ones(len(places))])


def fitted(places: Sequence["Place"], left: Table) -> Heads:
    """`left` has a row for each dish and a column for each place, and is NaN where the dish was not served."""
    features = _features(places)
    looks = features.shape[1] - len(places[0].measures)
    centre, spread = features.mean(axis=0), features.std(axis=0) + 1e-6
    spread[:looks] = np.linalg.norm(spread[:looks])  # so looks and measures weigh the same, however long each is
    spread[looks:] = np.maximum(spread[looks:], spread[looks:].mean() / 20) * np.sqrt(len(spread) - looks)
    inputs, served = (features - centre) / spread, ~np.isnan(left)
    measuring = [_ridge(inputs[where], each[where], looks) for each, where in zip(left, served, strict=True)]
    return Heads(centre, spread, np.array([_logistic(inputs, where) for where in served]), np.array(measuring))


def _features(places: Sequence["Place"]) -> Table:
    return np.array([np.r_[place.contents, place.crockery, place.measures] for place in places], float)


def _ridge(inputs: Table, targets: Table, looks: int) -> Table:
    """Of the measures it takes only those that follow the amount best, and more of them the more photos there are."""
    from sklearn.linear_model import RidgeCV

    if len(targets) < 3:
        return np.zeros(inputs.shape[1] + 1)
    measures = inputs[:, looks:] - inputs[:, looks:].mean(axis=0)
    following = np.abs(targets @ measures) / (np.linalg.norm(measures, axis=0) + 1e-9)
    best = np.argsort(-following)[: max(FEWEST_MEASURES, len(targets) // 2)]
    scale = np.r_[np.ones(looks), np.isin(np.arange(len(following)), best) * np.sqrt(len(following) / len(best))]
    ridge = RidgeCV(PENALTIES).fit(inputs * scale, targets)
    return np.append(ridge.coef_ * scale, ridge.intercept_)


def _logistic(inputs: Table, is_served: NDArray[np.bool_]) -> Table:
    from sklearn.linear_model import LogisticRegression

    if is_served.all() or not is_served.any():
        return np.append(np.zeros(inputs.shape[1]), NEVER if is_served.any() else -NEVER)
    regression = LogisticRegression(C=NAME_FREEDOM, class_weight="balanced", max_iter=500).fit(inputs, is_served)
    return np.append(regression.coef_, regression.intercept_)
