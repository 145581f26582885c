"""Ingredient swaps: a stand-in by the part that a food plays, safe for everyone who eats, or the reason for none."""

from engine.swaps.adapting import adapt
from engine.swaps.obstacles import Cause, Obstacle, Unadaptable
from engine.swaps.standins import StandIn, stand_ins
from engine.swaps.swap import Swap
from engine.swaps.version import Version

__all__ = ["Cause", "Obstacle", "StandIn", "Swap", "Unadaptable", "Version", "adapt", "stand_ins"]
