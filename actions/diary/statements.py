"""What a message says to the diary."""

from datetime import date
from typing import Literal

from actions.whom import Whom
from engine.datafiles import Record
from engine.diary.exercise import Bout, Extent
from engine.plans.brief import Mealtime

Aside = Literal["skipped", "too_much", "what"]  # talk of a meal that names no food


class Moment(Record):
    """When and where, as far as it was said."""

    day: date | None = None
    meal: Mealtime | None = None
    hour: int | None = None
    place: str | None = None

    def over(self, other: "Moment") -> "Moment":
        """With what it leaves unsaid taken from the other."""
        said = self.model_dump(exclude_none=True)
        return other.model_copy(update=({"meal": None} if self.hour is not None else {}) | said)


class Helping(Record):
    """Something eaten. "shown" is a recipe on show, "own" a food of their own, and "again" what was last logged."""

    kind: Literal["foods", "shown", "planned", "same", "usual", "own", "again"] = "foods"
    foods: str = ""  # as typed, with their amounts; or the name of their own food
    name: str = ""  # the same without a leading portion, since it may be a recipe's title
    portions: float = 1
    grams: float | None = None  # of their own food
    position: int | None = None  # in the list on show
    at: Moment = Moment()
    like: Moment = Moment()  # the meal that it is the same as
    whom: Whom | None = None
    shared: bool = False  # "we had"
    adds: bool = False  # to what was last logged: "oh, and a banana"

    @property
    def is_definite(self) -> bool:
        return self.kind in ("shown", "planned") or self.name.lower().startswith(("the ", "that ", "your "))


class Workout(Record):
    bout: Bout
    at: Moment = Moment()
    whom: Whom | None = None


class OwnFood(Record):
    name: str
    energy_kcal: float
    grams: float | None = None
    nutrients: dict[str, float] = {}  # noqa: RUF012


class Target(Record):
    """Some entries. With nothing said, those last logged."""

    words: tuple[str, ...] = ()  # as keys
    at: Moment = Moment()
    last: bool = False  # only the very last
    unknown: bool = False  # the food that Ladle has asked about
    id: int | None = None
    whom: Whom | None = None


class Amendment(Record):
    target: Target = Target()
    removes: bool = False
    to: Moment = Moment()
    whom: Whom | None = None  # whose it really was
    foods: str = ""
    amount: str = ""
    extent: Extent | None = None  # of exercise, or a food's energy


class Showing(Record):
    at: Moment = Moment()
    week: bool = False  # that ends on the day
    nutrients: tuple[str, ...] = ()
    whom: Whom | None = None


class DiaryTalk(Record):
    helpings: tuple[Helping, ...] = ()
    workouts: tuple[Workout, ...] = ()
    own_foods: tuple[OwnFood, ...] = ()
    amendments: tuple[Amendment, ...] = ()
    erases: Target | None = None  # its owner's whole diary
    showing: Showing | None = None
    aside: Aside | None = None
    ahead: bool = False  # a meal is wanted for a later day


class DiaryContext(Record):
    day: date = date.min  # which outlasts midnight
    hour: int = 0
    fresh: bool = False  # the last reply was about some entries
    of_another: bool = False  # and they were a diner's
    words: tuple[str, ...] = ()  # of what was lately logged or shown, as keys
    own_foods: tuple[str, ...] = ()
