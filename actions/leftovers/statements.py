"""What a message says of a meal's photos, and of what was left."""

from typing import Literal

from actions.diary.statements import Helping, Moment
from actions.whom import Whom
from engine.datafiles import Record

INTENT = "log_diary"

Role = Literal["before", "after"]
Way = Literal["left", "eaten"]
# Whether guesses are right, how much was left, what was served, whether a share was eaten or left, whether a photo is
# of a new meal, and whose meal it is of.
Asking = Literal["guesses", "left", "served", "way", "new_meal", "whose"]
Query = Literal["keeping", "how", "scale", "accuracy"]  # what is asked of photos and their estimates


class Pointer(Record):
    """At a dish. With nothing said, at the one that was asked about, or else at the whole meal."""

    number: int | None = None
    foods: str = ""  # as typed
    is_the_rest: bool = False


class Leaving(Record):
    """With no share, amount or mouthfuls, it is only known that some was left."""

    of: Pointer = Pointer()
    way: Way | None = "left"  # what the figure is of. None if it could be either
    share: float | None = None
    amount: str = ""  # "two", "a slice", "100 g"
    mouthfuls: float | None = None
    is_all: bool = False  # that was eaten: "she only ate the soup"
    is_shared: bool = False  # the rest was someone else's, and was not left

    @property
    def is_vague(self) -> bool:
        return self.share is None and not self.amount and self.mouthfuls is None


class Naming(Record):
    """With no foods and no amount, the dish is not to be logged."""

    of: Pointer = Pointer()
    foods: str = ""
    amount: str = ""  # that was served


class LeftoversTalk(Record):
    role: Role | None = None  # of the photo, or of the first of two
    at: Moment = Moment()
    whom: Whom | None = None
    is_own: bool = False  # with neither this nor `whom`, it is not said whose meal it is
    served: tuple[Helping, ...] = ()
    leavings: tuple[Leaving, ...] = ()
    namings: tuple[Naming, ...] = ()
    answer: bool | None = None
    way: Way | None = None  # in answer to "eaten, or left?"
    is_unclear: bool = False  # something is wrong with the estimates
    others: tuple["LeftoversTalk", ...] = ()  # what the message tells of other people at the same meal
    swaps: bool = False  # the photos are the wrong way round
    asks: Query | None = None
    is_the_rest: bool = False  # what was served is what was left of an earlier meal
    drops: bool = False  # nothing more of this meal is to be logged

    @property
    def says_whose(self) -> bool:
        return self.is_own or self.whom is not None


class LeftoversContext(Record):
    photos: int = 0  # that came with the message
    fresh: bool = False  # the talk is of a tray
    last: Leaving | None = None  # what was just said of it
    guesses: bool = False  # some of its dishes wait for a yes
    waits: bool = False  # there is a photo without its pair
    dishes: int = 0  # that are numbered
    words: tuple[str, ...] = ()  # that they go by, as keys
