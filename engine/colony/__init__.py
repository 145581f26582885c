"""The ant colony of Diet-Right (Rehman et al., 2017). It fills slots with options, and knows nothing of food."""

from engine.colony.problem import Problem, Repeats, Slot, Solution, Total
from engine.colony.settings import Effort, Habits
from engine.colony.solving import compile_once, solve, warm_up

__all__ = ["Effort", "Habits", "Problem", "Repeats", "Slot", "Solution", "Total", "compile_once", "solve", "warm_up"]
