"""What the dialogue remembers of the diary."""

from typing import Any

from pydantic import AwareDatetime, BaseModel

from actions.advice.statements import AdviceTalk
from actions.diary.statements import Helping, Moment
from engine.datafiles import Record
from engine.diary.entries import Entry
from engine.diary.exercise import Bout


class DiaryChange(Record):
    """What one turn did, so that it can be undone."""

    added: tuple[tuple[int, int], ...] = ()  # ranges of ids
    removed: tuple[Entry, ...] = ()
    notes: tuple[tuple[int | None, dict[str, Any]], ...] = ()  # by owner, the parts that were set, as they were
    imported: str | None = None  # the name under which the store has what an import replaced

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.notes)


class AtHand(BaseModel):
    ids: tuple[int, ...] = ()  # the entries last logged or shown, which "that" means
    fresh: bool = False  # the last reply was about them
    at: AwareDatetime | None = None  # that it was
    of_another: bool = False  # they are a diner's
    of_the_day: bool = False  # the last reply added up today
    words: tuple[str, ...] = ()  # of what was lately logged or shown, as keys
    today: tuple[str, ...] = ()  # those of them that are of today
    at_hand: tuple[str, ...] = ()  # and of the entries at hand
    bouts: dict[str, Bout] = {}  # the last of each exercise as it was told, so that a guess is not kept as a fact
    maybe: tuple[Helping, ...] = ()  # what "log it" would log
    awaits: Moment | None = None  # of the meal whose foods were asked for
    goal_waits: AdviceTalk | None = None  # for the weight to count it from
    ahead: bool = False  # the open request is for a later day

    def next_day(self) -> "AtHand":
        return AtHand(words=self.words)
