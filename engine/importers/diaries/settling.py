"""What a diary leaves in doubt: the order of its dates, and the unit of its weights and waists. None is guessed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.health.series import SERIES, SeriesName
from engine.importers.diaries.parts import Dating, Measurement, Part

LEAVE_OUT = "none"  # an answer to any doubt

Topic = Literal["dates"] | SeriesName
Answers = Mapping[Topic, str | None]


@dataclass(frozen=True)
class Doubt:
    topic: Topic
    place: str
    example: str
    datings: tuple[Dating, ...] = ()

    @property
    def options(self) -> list[str]:
        return [each.order for each in self.datings] if self.topic == "dates" else [*SERIES[self.topic].sizes]

    def settled(self, parts: Sequence[Part], answer: str) -> list[Part]:
        """Someone writes all their dates one way, but two scales may weigh in two units."""
        others = [each for each in parts if self.topic != "dates" and each.place != self.place]
        return [*others, *answered([each for each in parts if each not in others], {self.topic: answer})]


def with_evidence(parts: Sequence[Part]) -> list[Part]:
    """One file of an export may show the unit that another leaves out."""
    settled = []
    for part in parts:
        units = {each.weighs_in for each in parts if (each.source, each.folder) == (part.source, part.folder)} - {""}
        if len(units) == 1 and _unitless(part, "weight"):
            remarks = part.remarks | {"evidence": [*units]}
            part = _in_unit(part, "weight", *units).model_copy(update={"remarks": remarks})
        settled.append(part)
    return settled


def answered(parts: Sequence[Part], answers: Answers) -> list[Part]:
    """An answer that is none of a doubt's options leaves it open."""
    order = answers.get("dates")
    chosen = {part.place for part in parts if part.dating and order in (part.dating.order, LEAVE_OUT)}
    kept = [part for part in parts if not part.dating or part.place not in chosen or part.dating.order == order]
    kept = [part.model_copy(update={"dating": None}) if part.place in chosen else part for part in kept]
    for series in SERIES:
        if unit := answers.get(series):
            kept = [_in_unit(part, series, unit) for part in kept]
    return kept


def doubt_in(parts: Sequence[Part]) -> Doubt | None:
    if dated := next((part for part in parts if part.dating), None):
        orders = {part.dating.order: part.dating for part in parts if part.dating and part.place == dated.place}
        datings = tuple(orders.values())
        return Doubt("dates", dated.place, datings[0].written, datings)
    bare = ((series, part, each) for series in SERIES for part in parts for each in _unitless(part, series))
    return next((Doubt(series, part.place, f"{each.figure:g}") for series, part, each in bare), None)


def apart(parts: Sequence[Part]) -> tuple[list[Part], list[Part]]:
    """What can be stored now, and what waits for an answer."""
    sure, waiting = [], [part for part in parts if part.dating]
    for part in (part for part in parts if not part.dating):
        sure.append(part.model_copy(update={"measurements": [each for each in part.measurements if each.unit]}))
        if bare := [each for each in part.measurements if not each.unit]:
            waiting.append(Part(place=part.place, source=part.source, folder=part.folder, measurements=bare))
    return sure, waiting


def _unitless(part: Part, series: SeriesName) -> list[Measurement]:
    return [each for each in part.measurements if each.series == series and not each.unit]


def _in_unit(part: Part, series: SeriesName, unit: str) -> Part:
    filled = (each._replace(unit=each.unit or unit) if each.series == series else each for each in part.measurements)
    return part.model_copy(update={"measurements": [each for each in filled if each.unit != LEAVE_OUT]})
