"""The measures of a body that are kept by day: weight and waist."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Literal

from engine.health.chart import Body, Chart, Dated
from engine.labs.results import Range

SeriesName = Literal["weight", "waist"]


@dataclass(frozen=True)
class Series:
    name: SeriesName
    key: str  # with the unit that is stored
    noun: str  # for one day's
    field: str  # of the chart
    sizes: Mapping[str, float]  # each unit, in the first, which is the one stored
    plausible: Range

    @property
    def unit_field(self) -> str:
        """Of the chart's body."""
        return f"{self.name}_unit"

    def of(self, chart: Chart) -> tuple[Dated, ...]:
        readings: tuple[Dated, ...] = getattr(chart, self.field)
        return readings

    def unit_of(self, chart: Chart) -> str:
        """That they last used."""
        return getattr(chart.body, self.unit_field) or next(iter(self.sizes))

    def from_unit(self, figure: float, unit: str) -> float:
        return round(figure * self.sizes[unit], 2)

    def is_plausible(self, value: float) -> bool:
        return self.plausible.place(value) == "normal"

    def all_of(self, chart: Chart) -> Chart:
        """The part of a chart that goes when this is forgotten."""
        body = chart.body.model_dump(include={self.key, self.unit_field})
        return self.chart_of(self.of(chart), None, chart.owner).model_copy(update={"body": Body(**body)})

    def chart_of(self, readings: Iterable[tuple[date, float]], unit: str | None, owner: int | None = None) -> Chart:
        """One that holds nothing else, to be filed."""
        body = Body.model_validate({self.unit_field: unit})
        return Chart(owner=owner, body=body).model_copy(update={self.field: tuple(readings)})


WEIGHT = Series(
    "weight",
    "weight_kg",
    "weigh-in",
    "weigh_ins",
    {"kg": 1.0, "lb": 0.45359, "stone": 6.35029},
    Range(low=1.5, high=450),
)
WAIST = Series("waist", "waist_cm", "waist measurement", "waists", {"cm": 1.0, "in": 2.54}, Range(low=40, high=250))
SERIES: dict[SeriesName, Series] = {each.name: each for each in (WEIGHT, WAIST)}
