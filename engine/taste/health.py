"""How healthy a recipe is, and the dial that weighs that against taste."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import numpy as np

from engine.food.catalogue import Catalogue, Column
from engine.food.measures import SODIUM_MG_IN_A_GRAM_OF_SALT

Light = Literal["green", "amber", "red"]
LIGHTS: tuple[Light, ...] = ("green", "amber", "red")


class Band(NamedTuple):
    green: float  # at most so much in 100 g
    red: float  # above this in 100 g
    red_portion: float  # or above this in a portion of more than 100 g


# UK Department of Health and Food Standards Agency, guide to front of pack nutrition labels (2016), table 2.
BANDS = {
    "fat_g": Band(3.0, 17.5, 21.0),
    "saturated_fat_g": Band(1.5, 5.0, 6.0),
    "sugars_g": Band(5.0, 22.5, 27.0),
    "sodium_mg": Band(*(grams * SODIUM_MG_IN_A_GRAM_OF_SALT for grams in (0.3, 1.5, 1.8))),
}
BEST_SCORE, WORST_SCORE = len(BANDS), 3 * len(BANDS)
_MASS = ("water_g", "protein_g", "fat_g", "carbohydrate_g")
# Where a dish counts as wholly dense: about a cheese toastie.
DENSE = {"energy_kcal": 3.0, "fat_g": 0.175}  # in a gram


class Setting(NamedTuple):
    taste: float
    health: float


DIAL = (Setting(0.9, 0.0), Setting(0.8, 0.4), Setting(0.7, 1.2), Setting(0.55, 2.2), Setting(0.4, 4.0))
USUAL_DIAL = 1


class Health(NamedTuple):
    fsa_score: int
    lights: dict[str, Light]  # by nutrient


def health_of(figures: dict[str, float]) -> Health | None:
    """For a serving's figures, unless one that it needs is missing."""
    if not figures.keys() >= {*BANDS, *_MASS}:
        return None
    points = _points({name: np.array(figure) for name, figure in figures.items()})
    return Health(int(sum(points.values())), {name: LIGHTS[int(each) - 1] for name, each in points.items()})


def healthiness(catalogue: Catalogue) -> Column:
    """From 0 to 1, and 0 if unknown: half the FSA score, and half the fat and energy in a gram.

    The second is the trade-off of Tran et al. (2018), section 3.3. It also parts the many recipes with one score.
    """
    measures = catalogue.measures
    by_lights = (WORST_SCORE - sum(_points(measures).values())) / (WORST_SCORE - BEST_SCORE)
    density = np.mean([np.minimum(measures[name] / _grams(measures) / most, 1) for name, most in DENSE.items()], axis=0)
    return np.asarray(np.nan_to_num((by_lights + 1 - density) / 2))


def _points(measures: Mapping[str, Column]) -> dict[str, Column]:
    """1 for green, 2 for amber and 3 for red, as summed by Sacks et al. (2009); NaN if unknown."""
    grams, points = _grams(measures), {}
    for name, band in BANDS.items():
        in_100_g = 100 * measures[name] / grams
        red = (in_100_g > band.red) | ((grams > 100) & (measures[name] > band.red_portion))
        points[name] = np.select([red, in_100_g > band.green, in_100_g <= band.green], [3, 2, 1], np.nan)
    return points


def _grams(measures: Mapping[str, Column]) -> Column:
    """Of a serving as it is eaten, without its bones and peel."""
    return np.asarray(np.maximum(sum(measures[name] for name in _MASS), 1))
