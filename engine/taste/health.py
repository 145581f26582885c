"""How healthy a recipe is, and the dial that weighs that against taste."""

from typing import NamedTuple

import numpy as np

from engine.food.catalogue import Catalogue, Column
from engine.food.lights import BEST_SCORE, MASS, WORST_SCORE

DENSE = {"energy_kcal": 3.0, "fat_g": 0.175}  # in a gram: about a cheese toastie


class Setting(NamedTuple):
    taste: float
    health: float


DIAL = (Setting(0.9, 0.0), Setting(0.8, 0.4), Setting(0.7, 1.2), Setting(0.55, 2.2), Setting(0.4, 4.0))
USUAL_DIAL = 1


def healthiness(catalogue: Catalogue) -> Column:
    """From 0 to 1, and 0 if unknown: half the FSA score, and half the fat and energy in a gram.

    The second is the trade-off of Tran et al. (2018), section 3.3. It also parts the many recipes with one score.
    """
    measures = catalogue.measures
    grams = np.maximum(sum(measures[name] for name in MASS), 1)
    by_lights = (WORST_SCORE - measures["fsa_score"]) / (WORST_SCORE - BEST_SCORE)
    density = np.mean([np.minimum(measures[name] / grams / most, 1) for name, most in DENSE.items()], axis=0)
    return np.asarray(np.nan_to_num((by_lights + 1 - density) / 2))
