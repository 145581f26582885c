"""The energy that exercise takes: its MET, by the person's weight and the time spent."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Literal, get_args

import numpy as np

from engine.datafiles import Record, read
from engine.diary.entries import Entry
from engine.folders import DATA
from engine.food.names import key

USUAL_MINUTES = 30
STEPS_A_MINUTE = 100  # a moderate cadence: Tudor-Locke et al. 2018, "How fast is fast enough?"
LONGEST_MINUTES = 24 * 60
FASTEST = 2.0  # times the highest pace in the table
KM_IN = {"km": 1, "miles": 1.609, "mile": 1.609, "m": 0.001, "yards": 0.000914, "lengths": 0.025}  # a 25 m pool

Effort = Literal["light", "moderate", "hard"]


class Activity(Record):
    mets: tuple[float, ...]
    kmh: tuple[float, ...] = ()
    by_kmh: dict[float, float] = {}  # noqa: RUF012
    also: tuple[str, ...] = ()
    did: tuple[str, ...] = ()
    races: dict[str, float] = {}  # noqa: RUF012


@cache
def activities() -> dict[str, Activity]:
    return read(DATA / "diary" / "exercise.yml", dict[str, Activity])


@cache
def activity_names() -> dict[str, str]:
    """Each name and verb, with its activity."""
    return {word: name for name, each in activities().items() for word in (name, *each.also, *each.did, *each.races)}


@cache
def races_km() -> dict[str, float]:
    return {name: km for each in activities().values() for name, km in each.races.items()}


def activity_among(names: Sequence[str]) -> str:
    """The first that says most: a "10k walk" is no run, and "yoga at the gym" is yoga."""
    return activity_names()[min(names, key=lambda name: (name in races_km(), activity_names()[name] == "gym workout"))]


def activity_of(name: str) -> str:
    """The item for an imported name: "Running (jogging), 6 mph" is running. The first and longest name in it wins."""
    words = f" {key(name)} "
    places = sorted((words.find(f" {key(each)} "), -len(each), each) for each in activity_names())
    names = [each for place, _, each in places if place >= 0]
    return activity_among(names) if names else " ".join(name.lower().split())


class Extent(Record):
    """How much was done, as far as it was said."""

    minutes: float | None = None
    km: float | None = None
    steps: float | None = None
    energy_kcal: float | None = None  # as a watch gave it
    effort: Effort = "moderate"
    amount: str = ""  # the distance or the steps, in the person's own unit

    def over(self, names: Sequence[str]) -> "Extent":
        """With the distance of a race among these names, unless one was given."""
        km = next(filter(None, map(races_km().get, names)), None)
        return (
            self.model_copy(update={"km": km, "amount": f"{km:g} km"}) if km and not (self.km or self.steps) else self
        )


class Bout(Extent):
    activity: str

    @property
    def duration_minutes(self) -> float:
        paces = activities()[self.activity].kmh
        by_distance = self.km and paces and 60 * self.km / self._at_effort(paces)
        return self.minutes or by_distance or (self.steps or 0) / STEPS_A_MINUTE or USUAL_MINUTES

    @property
    def met(self) -> float:
        activity = activities()[self.activity]
        if self.km and self.minutes and activity.by_kmh:
            return float(np.interp(60 * self.km / self.minutes, [*activity.by_kmh], [*activity.by_kmh.values()]))
        return self._at_effort(activity.mets)

    @property
    def is_believable(self) -> bool:
        fastest_kmh = FASTEST * max(activities()[self.activity].by_kmh, default=np.inf)
        return self.duration_minutes <= LONGEST_MINUTES and 60 * (self.km or 0) / self.duration_minutes <= fastest_kmh

    def entry(self, day: date, weight_kg: float) -> Entry:
        """One MET is 1 kcal for each kilogram and hour."""
        kcal = self.energy_kcal or self.met * weight_kg * self.duration_minutes / 60
        name, minutes = self.activity, round(self.duration_minutes, 1)
        return Entry(day, "exercise", name, name, round(kcal), amount=self.amount, minutes=minutes, nutrients={})

    def _at_effort(self, figures: tuple[float, ...]) -> float:
        return figures[min(get_args(Effort).index(self.effort), len(figures) - 1)]
