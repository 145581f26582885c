"""What someone is aiming for: measures to keep, raise or lower."""

from datetime import date
from typing import Literal

from engine.datafiles import Record

WEIGHT, WAIST = "weight_kg", "waist_cm"
BODY_MEASURES = (WEIGHT, WAIST)
EXERCISE = "exercise_minutes"

Way = Literal["keep", "raise", "lower"]


class Aim(Record):
    measure: str  # one of BODY_MEASURES, EXERCISE, or a nutrient's key
    way: Way
    by_share: float | None = None  # 0.1 for "by 10%", of what was usual when the goal was set
    to: float | None = None  # a body's figure, or so much a day


class Goal(Record):
    aims: tuple[Aim, ...]
    either: bool = False  # any one aim will do, and otherwise all must be met
    since: date | None = None
