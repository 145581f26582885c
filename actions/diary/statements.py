"""What a message says to the diary."""

from datetime import date
from typing import Literal

from actions.whom import Whom
from engine.datafiles import Record
from engine.diary.exercise import Bout, Extent
from engine.health.chart import WeightUnit
from engine.health.series import SeriesName
from engine.plans.brief import Mealtime

# What is said in place of an entry
Aside = Literal["skipped", "too_much", "what", "how", "importing", "unread", "little", "only_named", "disputed"]

We = Literal["some", "all"]  # "we had", and "we all had"


class Moment(Record):
    """When and where, as far as it was said."""

    day: date | None = None
    meal: Mealtime | None = None
    hour: int | None = None
    place: str | None = None
    unclear: str | None = None  # a date that is no day, or could be two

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
    we: We | None = None
    uneaten: tuple[tuple[str, float], ...] = ()  # a food's name, or none for all, and the share eaten
    adds: bool = False  # to what was last logged: "oh, and a banana"
    in_all: bool = False  # it is what the whole meal came to: "lunch was 600 calories"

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
    count: float | None = None  # so many of its pieces, and not all
    to: Moment = Moment()
    whom: Whom | None = None  # whose it really was
    foods: str = ""
    sort: str = ""  # of each of the same foods: "gluten-free"
    amount: str = ""
    share: float | None = None  # of each, that was eaten, which may be more than all
    extent: Extent | None = None  # of exercise, or a food's energy


class Showing(Record):
    at: Moment = Moment()
    of_that: bool = False  # the entries just logged
    words: tuple[str, ...] = ()  # or those of today that these name
    room_for: str = ""  # foods that are not eaten yet
    week: bool = False  # that ends on the day
    exercise: bool = False  # and no food
    food: str = ""  # how often it was had
    nutrients: tuple[str, ...] = ()
    whom: Whom | None = None


class DiaryTalk(Record):
    helpings: tuple[Helping, ...] = ()
    workouts: tuple[Workout, ...] = ()
    returns: bool = False  # the exercise just logged was done again, on the way back
    own_foods: tuple[OwnFood, ...] = ()
    amendments: tuple[Amendment, ...] = ()
    erases: Target | None = None  # its owner's whole diary
    showing: Showing | None = None
    aside: Aside | None = None
    awaits: Moment | None = None  # of a meal that was spoken of without its foods
    maybe: tuple[Helping, ...] = ()  # the foods of a request that may have told of eating them
    ahead: bool = False  # a meal is wanted for a later day

    @property
    def unclear_date(self) -> str | None:
        moments = [*(each.at for each in self.helpings), *(each.at for each in self.workouts)]
        moments += [moment for each in self.amendments for moment in (each.to, each.target.at)]
        return next(
            (each.unclear for each in [*moments, *([self.showing.at] if self.showing else [])] if each.unclear), None
        )


class DiaryContext(Record):
    day: date = date(2000, 1, 1)  # which outlasts midnight. Rasa's own commands give none, and it must have a yesterday
    hour: int = 0
    fresh: bool = False  # the last reply was about some entries
    of_another: bool = False  # and they were a diner's
    of_the_day: bool = False  # it added up today
    words: tuple[str, ...] = ()  # of what was lately logged or shown, as keys
    today: tuple[str, ...] = ()  # those of them that are of today
    at_hand: tuple[str, ...] = ()  # and of the entries that the last reply was about
    maybe: tuple[Helping, ...] = ()  # those of the last message
    awaits: Moment | None = None  # of the meal whose foods were asked for
    own_foods: tuple[str, ...] = ()
    weighs: WeightUnit | None = None  # the unit, once they have told their weight
    series: SeriesName | None = None  # their own weight or waist, if the last reply was about it
