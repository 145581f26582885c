"""The traffic lights of the UK's Food Standards Agency, and the score that they add up to."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from engine.food.measures import SODIUM_MG_IN_A_GRAM_OF_SALT

Light = Literal["green", "amber", "red"]
LIGHTS: tuple[Light, ...] = ("green", "amber", "red")


class Band(NamedTuple):
    green: float  # at most so much in 100 g
    red: float  # above this in 100 g
    red_portion: float  # or above this in a portion of more than 100 g


# UK Department of Health and Food Standards Agency, guide to front of pack nutrition labels, table 2.
BANDS = {
    "fat_g": Band(3.0, 17.5, 21.0),
    "saturated_fat_g": Band(1.5, 5.0, 6.0),
    "sugars_g": Band(5.0, 22.5, 27.0),
    "sodium_mg": Band(*(grams * SODIUM_MG_IN_A_GRAM_OF_SALT for grams in (0.3, 1.5, 1.8))),
}
BEST_SCORE, WORST_SCORE = len(BANDS), len(LIGHTS) * len(BANDS)
MASS = ("water_g", "protein_g", "fat_g", "carbohydrate_g")  # together, a serving without its bones and peel


def lights(figures: Mapping[str, float]) -> dict[str, Light]:
    """By nutrient, for a serving's known figures. Empty if any that they need is not among them."""
    if not figures.keys() >= {*BANDS, *MASS}:
        return {}
    grams = max(sum(figures[name] for name in MASS), 1)

    def light(amount: float, band: Band) -> Light:
        if amount > band.red * grams / 100 or (grams > 100 and amount > band.red_portion):
            return "red"
        return "amber" if amount > band.green * grams / 100 else "green"

    return {name: light(figures[name], band) for name, band in BANDS.items()}


def fsa_score(figures: Mapping[str, float]) -> int | None:
    """1 for each green, 2 for each amber and 3 for each red."""
    return sum(LIGHTS.index(light) + 1 for light in lights(figures).values()) or None
