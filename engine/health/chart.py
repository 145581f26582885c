"""All that one person has told of their health."""

from collections.abc import Collection
from datetime import date
from typing import Any, Literal

from engine.datafiles import Record
from engine.food.measures import Direction
from engine.health.conditions import conditions, medicines
from engine.labs.results import Result, Sex, Subject

DAYS_IN_A_YEAR = 365.25
PREGNANCY, BREASTFEEDING = "pregnancy", "breastfeeding"
WEEKS_TO_TERM = 40

Activity = Literal["bedridden", "sedentary", "light", "active", "very active"]  # PAL 1.2, 1.4, 1.6, 1.8 and 2.0
Goal = Literal["lose", "maintain", "gain"]
WeightUnit = Literal["kg", "lb", "stone"]
WaistUnit = Literal["cm", "in"]
Dated = tuple[date, float]  # a plain pair, since years of them are read with every message


class Body(Record):
    born: date | None = None  # worked out from an age, so that it goes on counting
    sex: Sex | None = None
    height_cm: float | None = None
    weight_kg: float | None = None  # the present one, which need not have a date
    weight_unit: WeightUnit | None = None  # that they last weighed in
    waist_unit: WaistUnit | None = None
    activity: Activity | None = None
    goal: Goal | None = None

    def age_years(self, today: date) -> float | None:
        return (today - self.born).days / DAYS_IN_A_YEAR if self.born else None

    @property
    def bmi(self) -> float | None:
        return self.weight_kg and self.height_cm and self.weight_kg / (self.height_cm / 100) ** 2


class DailyLimit(Record):
    """At most (`less`) or at least (`more`) so much in a day, as the person told it."""

    nutrient: str
    direction: Direction
    value: float
    per_kg: bool = False
    prescribed: bool = False  # by a clinician, so it wins over any guideline


class Chart(Record):
    owner: int | None = None  # a diner's id; None for the person who speaks
    body: Body = Body()
    conditions: tuple[str, ...] = ()  # keys of data/health/conditions.yml
    medicines: tuple[str, ...] = ()  # keys of data/health/medicines.yml
    limits: tuple[DailyLimit, ...] = ()
    results: tuple[Result, ...] = ()  # by day, and within a day as they were told
    weigh_ins: tuple[Dated, ...] = ()  # in kg, by day, and one a day
    waists: tuple[Dated, ...] = ()  # in cm, likewise
    due: date | None = None  # of a pregnancy, if it is known how far along it is
    hides_energy: Literal[True] | None = None  # they have asked to see no calorie figures

    def subject(self, today: date) -> Subject:
        return Subject(sex=self.body.sex, age_years=self.body.age_years(today), pregnant=self.pregnant)

    @property
    def pregnant(self) -> bool:
        """Gestational diabetes says so too."""
        return any(PREGNANCY in (key, *conditions()[key].kinds) for key in self.conditions if key in conditions())

    def weeks_pregnant(self, today: date) -> float | None:
        return WEEKS_TO_TERM - (self.due - today).days / 7 if self.due and self.pregnant else None

    def supposing(self, keys: Collection[str]) -> "Chart":
        """As it would be with these conditions and medicines too."""
        more = {"conditions": conditions(), "medicines": medicines()}
        lists = {name: (*getattr(self, name), *(key for key in keys if key in known)) for name, known in more.items()}
        return self.model_copy(update=lists)

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> "Chart":
        """It never changes, and may hold thousands of results."""
        return self
