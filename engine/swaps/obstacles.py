"""Why a dish cannot be adapted."""

from enum import StrEnum

from engine.datafiles import Record
from engine.requirements import Requirement


class Cause(StrEnum):
    NO_STAND_IN = "no_stand_in"  # none is safe, or the food is named only by the steps
    ESSENTIAL = "essential"  # the food is what the dish is; without a food, the dish itself is what is ruled out
    TOO_MANY = "too_many"  # it would no longer be the same dish
    NOT_UNDERSTOOD = "not_understood"  # the line could be anything
    OUT_OF_REACH = "out_of_reach"  # no swaps bring a serving within the limit, or its figure is not known
    UNSAFE_CHOICE = "unsafe_choice"  # the person's own stand-in breaks a requirement
    UNKNOWN_CHOICE = "unknown_choice"  # their stand-in is no food that is known
    NOT_IN_RECIPE = "not_in_recipe"  # what they would replace is not there


class Obstacle(Record):
    cause: Cause
    line: int | None = None
    food: str | None = None  # the line's, or for the last three causes the one that the person named
    requirement: Requirement | None = None  # None when the food is only lacking


class Unadaptable(Record):
    recipe: str
    obstacles: tuple[Obstacle, ...]  # the most telling first

    @property
    def cause(self) -> Cause:
        return self.obstacles[0].cause
