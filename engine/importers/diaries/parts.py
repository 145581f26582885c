"""What one sheet of a diary holds."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from engine.diary.entries import Entry
from engine.health.series import SeriesName
from engine.importers.faults import Fault

PLAIN = "file "  # begins the source of what came from no app, and the file's name follows

Remark = Literal["columns", "per_cent", "metrics", "meals", "estimated", "timed", "unknown", "negative", "evidence"]


class Measurement(NamedTuple):
    series: SeriesName
    day: date
    figure: float
    unit: str  # empty where the file gives none


class Dating(NamedTuple):
    """One of the ways in which a sheet's dates can be read."""

    order: str  # "dmy"
    written: str  # a date that shows the difference
    day: date


class Part(BaseModel):
    """A sheet whose dates read in several ways gives a part for each."""

    place: str
    source: str
    folder: str = ""  # which the files of one export share
    dating: Dating | None = None
    entries: list[Entry] = []
    measurements: list[Measurement] = []
    weighs_in: str = ""  # the unit of the app's account, where a heading shows it
    remarks: dict[Remark, list[str]] = Field(default_factory=dict)  # each with all that it is about
    faults: list[Fault] = []

    @property
    def days(self) -> set[date]:
        return {each.day for each in self.entries} | {each.day for each in self.measurements}

    def remark(self, remark: Remark, *about: str) -> None:
        if about:
            self.remarks.setdefault(remark, []).extend(about)


def rows_in(found: Iterable[object]) -> int:
    return sum(len(each.entries) + len(each.measurements) for each in found if isinstance(each, Part))
