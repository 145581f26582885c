"""What a message says of health, as the language pipeline hands it over."""

from datetime import date
from typing import Any, Literal

from actions.whom import Whom
from engine.asks import Term
from engine.datafiles import Record
from engine.health.chart import Activity, DailyLimit, Goal, WaistUnit, WeightUnit
from engine.health.series import SERIES, Series, SeriesName
from engine.labs.results import Sex, Told

Gap = Literal["test", "value", "unit", "fasting", "age", "sex"]  # the slots of the lab form
# "family" is history, of someone who is not cooked for. "mentions" claims nothing: "is rice bad for gout?"
Standing = Literal["has", "denies", "suspects", "family", "mentions"]
Forgettable = Literal["results", "conditions", "medicines", "body", "weight", "waist", "weigh_in", "limits"]
WayOut = Literal["slip", "retested"]  # of an alarm


class Named(Record):
    """A condition, a symptom or a medicine."""

    kind: Literal["condition", "medicine"]
    key: str  # in data/health; empty for one that Ladle does not know
    said: str = ""  # the words for such a one
    stance: Standing = "has"
    weeks: float | None = None  # of a pregnancy
    whom: Whom | None = None


class Measured(Record):
    told: Told
    amends: bool = False  # it completes or corrects the result last spoken of, and holds only what is new
    follows: bool = False  # a further reading of the test last spoken of, and so of the same person: "now 6.2"
    supposed: bool = False  # "what if it were 6.5?", "my goal is an LDL of 70"
    whom: Whom | None = None


class Build(Record):
    """In metric units, whatever was typed, and not yet checked."""

    age_years: float | None = None
    sex: Sex | None = None
    height_cm: float | None = None
    weight_kg: float | None = None
    waist_cm: float | None = None
    activity: Activity | None = None
    goal: Goal | None = None
    whom: Whom | None = None
    # Of the weight and the waist
    weight_unit: WeightUnit | None = None
    waist_unit: WaistUnit | None = None
    bare_weight: float | None = None  # in place of `weight_kg`, where no unit was given
    bare_waist: float | None = None
    day: date | None = None
    past: bool = False  # and of no known day
    corrects: bool = False  # the weigh-in last told
    sure: bool = False  # they were asked, and said that it is right

    @staticmethod
    def of(series: Series, value: float, unit: str, **more: Any) -> "Build":
        return Build.model_validate({series.key: value, series.unit_field: unit, **more})

    @property
    def series(self) -> list[Series]:
        """Those that it has a figure of."""
        told = self.model_dump(exclude_none=True).keys()
        return [each for each in SERIES.values() if told & {each.key, f"bare_{each.name}"}]

    def size(self, series: Series) -> tuple[float, str | None]:
        """With the unit that it was told in. Without one, the figure is as it was typed."""
        if (bare := getattr(self, f"bare_{series.name}")) is not None:
            return bare, None
        return getattr(self, series.key), getattr(self, series.unit_field) or next(iter(series.sizes))


class Daily(Record):
    limit: DailyLimit
    whom: Whom | None = None


class HealthTalk(Record):
    named: tuple[Named, ...] = ()
    measured: tuple[Measured, ...] = ()
    builds: tuple[Build, ...] = ()
    limits: tuple[Daily, ...] = ()
    unread: tuple[str, ...] = ()  # what looks like a result of a test that Ladle does not know
    unread_sizes: tuple[str, ...] = ()  # what looks like a height or a weight, and was not taken for anyone's
    unread_days: tuple[str, ...] = ()  # beside results that got no date
    dosed: bool = False  # a medicine came with its dose
    unowned: bool = False  # no "I" or "my" makes it the speaker's
    crisis: bool = False  # talk of suicide or self-harm
    worried: bool = False  # of not eating, or not keeping food down, so that no talk of food follows
    hides_energy: bool | None = None  # whether calorie figures are to be left out from now on
    bereaved: bool = False  # a pregnancy was lost
    seen: bool = False  # "I've been to the doctor about it"
    way_out: WayOut | None = None  # `tests` narrows it
    forgets: tuple[Forgettable, ...] = ()  # `tests` narrows results
    day: date | None = None  # of the weigh-in to forget or to show, if it is not the last
    # What a question is about
    tests: tuple[str, ...] = ()
    series: tuple[SeriesName, ...] = ()  # or that the day to forget is of
    bmi: bool = False  # whether the weight is healthy
    nutrients: tuple[str, ...] = ()
    foods: tuple[Term, ...] = ()  # or diets, or dishes
    panel: str = ""  # of the catalogue, or a specimen
    avoiding: bool = False  # "what should I avoid?"
    sparing: bool = False  # foods low in the nutrients, rather than high
    whom: Whom | None = None

    @property
    def owners(self) -> list[Whom | None]:
        """Of each thing that is named, measured or described."""
        told: list[Named | Measured | Build] = [*self.named, *self.measured, *self.builds]
        return [each.whom for each in told]
