"""Ways to fit a head. Each folds its scaling into the first layer, so that a head takes raw features."""

from collections.abc import Sequence

import numpy as np
from scipy.linalg import eigh
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPClassifier, MLPRegressor

from engine.leftovers.heads import Network
from studio.meshes import Array

CHUNK = 2**14  # rows that are widened from half precision at a time


def perceptron(
    inputs: Array, targets: Array, width: int, *, epochs: int, noise: float, as_odds: bool = False, seed: int = 0
) -> Network:
    """`noise` is the share of inputs that is blanked in each row, so that no one of them is leant on.

    With `as_odds` the targets are chances, and the head gives their log odds.
    """
    random, (centre, spread) = np.random.default_rng(seed), _scaling(inputs)
    kind = MLPClassifier if as_odds else MLPRegressor
    model = kind(hidden_layer_sizes=[width], alpha=1e-3, batch_size=256, shuffle=False, random_state=seed)
    chunks = [
        c for _ in range(epochs) for c in np.array_split(random.permutation(len(inputs)), len(inputs) // CHUNK + 1)
    ]
    mean: list[Array] = []
    for done, rows in enumerate(chunks):
        scaled, wanted = (inputs[rows] - centre) / spread, targets[rows].astype(np.float32)
        scaled *= (random.random(scaled.shape, np.float32) > noise) / np.float32(1 - noise)
        if as_odds:  # which takes only yes or no
            model.partial_fit(scaled, random.random(wanted.shape) < wanted, classes=range(wanted.shape[1]))
        else:
            model.partial_fit(scaled, wanted)
        # Polyak's average of the last third of the steps, which does what a falling learning rate would.
        layers = [np.vstack(each) for each in zip(model.coefs_, model.intercepts_, strict=True)]
        count = done - 2 * len(chunks) // 3 + 1
        mean = [old + (new - old) / count for old, new in zip(mean, layers, strict=True)] if count > 1 else layers
    return _unscaled(mean, centre, spread)


def committee(members: Sequence[Network]) -> Network:
    """The mean of some perceptrons, as one wide one."""
    firsts, lasts = zip(*(each.layers for each in members), strict=True)
    last = np.vstack([*(each[:-1] for each in lasts), sum(each[-1] for each in lasts)]) / len(members)
    return Network((np.hstack(firsts), last))


def ridge(inputs: Array, targets: Array, penalty: float) -> Network:
    """The penalty is for each row."""
    centre, spread = _scaling(inputs)
    model = Ridge(penalty * len(inputs)).fit((inputs - centre) / spread, targets.astype(np.float32))
    return _unscaled([np.vstack([np.atleast_2d(model.coef_).T, model.intercept_])], centre, spread)


def discriminant(inputs: Array, groups: Array, width: int, penalty: float) -> Network:
    """Fisher's: the directions in which groups differ most, against how much each varies within itself."""
    centre, spread = _scaling(inputs)
    scaled, (_, groups, sizes) = (inputs - centre) / spread, np.unique(groups, return_inverse=True, return_counts=True)
    means = np.zeros((len(sizes), scaled.shape[1]), np.float32)
    np.add.at(means, groups, scaled / sizes[groups, None].astype(np.float32))
    within = scaled - means[groups]
    scatter = within.T @ within / len(within) + penalty * np.eye(scaled.shape[1])
    directions = eigh(scaled.T @ scaled / len(scaled), scatter)[1][:, ::-1][:, :width]
    return _unscaled([np.vstack([directions, np.zeros(width)])], centre, spread)


def _scaling(inputs: Array) -> tuple[Array, Array]:
    sample = inputs[:: len(inputs) // CHUNK + 1].astype(np.float32)
    return sample.mean(axis=0), sample.std(axis=0) + np.float32(1e-4)


def _unscaled(layers: Sequence[Array], centre: Array, spread: Array) -> Network:
    weights = layers[0][:-1] / spread[:, None]
    first = np.vstack([weights, layers[0][-1] - centre @ weights])
    return Network(tuple(each.astype(np.float32) for each in (first, *layers[1:])))
