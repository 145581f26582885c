"""What the dialogue remembers of a meal that was photographed or told of. Nothing of a picture is here."""

from datetime import date, datetime
from typing import Literal

from pydantic import AwareDatetime, BaseModel

from actions.leftovers.statements import Leaving
from engine.diary.entries import Entry
from engine.leftovers.estimates import Dish, Hindrance
from engine.plans.brief import Mealtime
from engine.store.sightings import KEPT_FOR

MOST_TRAYS = 6  # that wait at once, each for another person

Source = Literal["told", "logged", "planned", "site", "sight"]  # of a name
Doubt = Hindrance | Literal["unseen", "untold"]  # why it must be asked how much was left


class Course(BaseModel):
    """One food of a meal."""

    entry: Entry  # with an id, as it stands in the diary
    source: Source
    assumed: tuple[str, ...] = ()
    foods: tuple[str, ...] = ()  # of the vocabulary, that it holds
    borrowed: Entry | None = None  # what was in the diary before the photos came
    places: tuple[int, ...] = ()  # among the dishes that were seen
    left: float | None = None  # None with no doubt: nothing was said of it, and it counts as eaten
    doubt: Doubt | None = None
    parts: dict[str, float] = {}  # what was left of single foods of a recipe, and under "" of the others
    shared: Entry | None = None  # the whole dish, of which the entry is the eater's part
    is_dropped: bool = False  # it keeps its number

    @property
    def is_a_guess(self) -> bool:
        return self.source == "sight" and not self.is_dropped

    def leave(self, left: float) -> None:
        self.left, self.doubt, self.parts, self.is_dropped = left, None, {}, False


class Tray(BaseModel):
    at: AwareDatetime  # of its first photo
    day: date
    meal: Mealtime
    owner: int | None = None
    is_claimed: bool = False  # it was said whose it is
    is_dated: bool = False  # and which meal
    before: str | None = None  # the keys of what was seen in photos that wait for their pairs
    after: str | None = None
    is_photographed: bool = False
    is_estimated: bool = False  # by a photo or in words
    is_by_site: bool = False
    seen: tuple[Dish, ...] = ()
    courses: list[Course] = []
    last: Leaving | None = None  # what was last said of it, which "no, a third" puts right
    pending: tuple[Leaving, ...] = ()  # until it is known what was served, or which way a share was meant

    @property
    def waits(self) -> bool:
        return bool(self.before or self.after)

    @property
    def kept(self) -> list[Course]:
        return [each for each in self.courses if not each.is_dropped]

    @property
    def doubtful(self) -> list[Course]:
        return [each for each in self.kept if each.doubt]

    @property
    def unconfirmed(self) -> list[Course]:
        """The guesses that only a yes keeps from the diary."""
        return [each for each in self.courses if each.is_a_guess and self.is_estimated and not self.doubtful]

    @property
    def as_corrected(self) -> list[Dish]:
        """The dishes that were seen, with what is now known to be left of each."""
        lefts = {place: each.left for each in self.kept if not each.doubt for place in each.places}
        return [each.model_copy(update={"left": lefts.get(place)}) for place, each in enumerate(self.seen)]

    def number(self, course: Course) -> int:
        return next(number for number, each in enumerate(self.courses, 1) if each is course)


class Leftovers(BaseModel):
    trays: list[Tray] = []  # the last is the one at hand, and any others wait for a photo
    held: str | None = None  # the key of a sighting that a question is about
    fresh: bool = False  # nothing else has been talked of since the tray at hand
    last_owner: int | None = None  # of a photographed meal, however long ago

    @property
    def at_hand(self) -> Tray | None:
        return self.trays[-1] if self.trays else None

    @property
    def keys(self) -> set[str]:
        return {*filter(None, [self.held, *(key for each in self.trays for key in (each.before, each.after))])}

    def take_up(self, tray: Tray) -> None:
        others = [each for each in self.trays if each.waits and each is not tray]
        others = [each for each in others if each.owner != tray.owner or not tray.is_photographed]
        self.trays, self.fresh = [*others, tray][-MOST_TRAYS:], True

    def as_of(self, now: datetime) -> "Leftovers":
        trays = [each for each in self.trays if abs(now - each.at) < KEPT_FOR]
        return self if len(trays) == len(self.trays) else Leftovers(trays=trays, last_owner=self.last_owner)
