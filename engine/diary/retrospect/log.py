"""A diary as columns, so that years of it can be summed without a loop."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from engine.diary.entries import Entry
from engine.diary.goals import BODY_MEASURES, EXERCISE
from engine.health.targets import ENERGY
from engine.plans.brief import Mealtime

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Dated = Iterable[tuple[date, float]]

MEALS: tuple[Mealtime, ...] = get_args(Mealtime)
COLUMNS = ("day", "kind", "item", "energy_kcal", "meal", "grams", "minutes", "place")
GRAMS = "grams"


@dataclass(frozen=True)
class Log:
    """One row an entry. Days are ordinals, and a figure that is not known is NaN."""

    day: Ints
    is_food: Flags
    item: Ints  # its place in `items`
    meal: Ints  # in MEALS, and past their end if it is not known
    place: Ints  # in `places`
    figures: Mapping[str, Floats]  # ENERGY, GRAMS, EXERCISE (its minutes) and nutrients
    items: Sequence[str]
    places: Sequence[str]
    body: Mapping[str, Sequence[tuple[date, float]]]  # by BODY_MEASURES

    @classmethod
    def of(cls, entries: Iterable[Entry], weights: Dated = (), waists: Dated = ()) -> "Log":
        entries = list(entries)
        columns = dict(zip(Entry._fields, zip(*entries, strict=True), strict=False))
        rows = columns.get("nutrients", ())
        nutrients = {key: [each.get(key) for each in rows] for key in set().union(*rows)}
        return cls.from_columns({name: columns.get(name, ()) for name in COLUMNS}, nutrients, weights, waists)

    @classmethod
    def from_columns(
        cls,
        columns: Mapping[str, Sequence[Any]],
        nutrients: Mapping[str, Sequence[float | None]],
        weights: Dated = (),
        waists: Dated = (),
    ) -> "Log":
        """`columns` has those fields of `Entry` that are in COLUMNS."""
        own = {ENERGY: columns["energy_kcal"], GRAMS: columns["grams"], EXERCISE: columns["minutes"]}
        items, places = sorted(set(columns["item"])), ["", *sorted(filter(None, set(columns["place"])))]
        return cls(
            day=np.fromiter(map(date.toordinal, columns["day"]), np.int64),
            is_food=_coded(columns["kind"], ("exercise", "food")).astype(bool),
            item=_coded(columns["item"], items),
            meal=_coded(columns["meal"], (*MEALS, None)),
            place=_coded([each or "" for each in columns["place"]], places),
            figures={key: np.array(values, dtype=float) for key, values in {**nutrients, **own}.items()},
            items=items,
            places=places,
            body=dict(zip(BODY_MEASURES, (sorted(weights), sorted(waists)), strict=True)),
        )

    def figure(self, measure: str) -> Floats:
        return self.figures[measure] if measure in self.figures else np.full(len(self.day), np.nan)

    def where(self, kept: Flags) -> "Log":
        columns = {name: getattr(self, name)[kept] for name in ("day", "is_food", "item", "meal", "place")}
        return replace(self, **columns, figures={key: values[kept] for key, values in self.figures.items()})

    def until(self, last: date) -> "Log":
        body = {key: [each for each in series if each[0] <= last] for key, series in self.body.items()}
        return replace(self.where(self.day <= last.toordinal()), body=body)


def _coded(values: Sequence[Any], names: Sequence[Any]) -> Ints:
    codes = {name: code for code, name in enumerate(names)}
    return np.fromiter(map(codes.__getitem__, values), np.int64)
