"""Where the lab form stands."""

from datetime import date

from pydantic import BaseModel

from actions.health.statements import Build, Gap, Measured
from actions.whom import Whom
from engine.health.series import SeriesName
from engine.labs.results import Result


class LabForm(BaseModel):
    pending: list[Measured] = []  # not fit to keep yet. The first is being asked about
    last: tuple[Result, ...] = ()  # the results last stored, which a short message may correct
    whom: Whom | None = None  # whose those are
    live: bool = False  # the last reply was about health
    asked: list[Gap] = []  # today, of what can be done without
    bmi_for: list[int | None] = []  # whose was asked for, while a figure is missing
    weighed: Build | None = None  # a weight that is being asked about
    last_weighed: tuple[int | None, date] | None = None  # whose weigh-in was last told, and of which day
    just_measured: bool = False  # by the last message, which told no other figure of the body
    last_series: SeriesName = "weight"  # or whose waist
