"""What of a plan the last reply showed, and so what "something else" and "2" are about."""

from datetime import date
from typing import Literal

from engine.asks import Term
from engine.datafiles import Record
from engine.plans.brief import When
from engine.plans.courses import CourseName


class PlanOnShow(Record):
    what: Literal["plan", "list", "repairs", "menu"] = "plan"
    start: date | None = None  # of the plan; None for a menu, and for the list of some recipes
    when: tuple[When, ...] = ()  # if only some of its meals
    wanted: tuple[Term, ...] = ()  # in a menu
    courses: int = 3
    served: tuple[tuple[CourseName, str], ...] = ()  # each course, and its recipe
    seen: tuple[str, ...] = ()  # the courses of the menus that were turned down
