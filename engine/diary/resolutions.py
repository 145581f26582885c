"""What someone has resolved: a goal, answers to advice and the weekly check-in, all kept in the diary's notes."""

from datetime import date, datetime, time, timedelta
from typing import Any, Literal

from pydantic import AwareDatetime

from engine.datafiles import Record
from engine.diary.goals import WEIGHT, Aim, Goal, Way
from engine.health import chart as charts
from engine.plans.brief import Rule

WAYS: dict[charts.Goal, Way] = {"lose": "lower", "maintain": "keep", "gain": "raise"}
CONSIDERING = timedelta(days=14)  # after which the advice may be given again
CHECK_IN_EVERY = timedelta(weeks=1)

Answer = Literal["follow", "consider", "ignore"]


class Piece(Record):
    """Of advice, with all that is needed to keep to it once the diary has moved on."""

    key: str
    item: str
    change: Literal["less", "more", "swap"] = "less"
    title: str
    cuts: bool = False  # it means eating less or spending more
    foods: tuple[str, ...] | None = None  # in what it says to have more of; empty if that is not known
    rules: tuple[Rule, ...] = ()  # wishes, for meals and plans
    answer: Answer | None = None
    answered: date | None = None

    def is_resting(self, today: date) -> bool:
        """Whether it is kept out of new advice."""
        return self.answered is not None and (self.answer != "consider" or today - self.answered < CONSIDERING)


class CheckIn(Record):
    due: AwareDatetime
    channel: str  # and the key, of the identity that asked for it
    key: str

    def after(self, now: datetime) -> "CheckIn":
        """The weeks that were missed are not made up for."""
        return self.model_copy(update={"due": self.due + ((now - self.due) // CHECK_IN_EVERY + 1) * CHECK_IN_EVERY})


class Resolutions(Record):
    """Each field is a key of the notes."""

    goal: Goal | None = None
    offered: tuple[Piece, ...] = ()  # the newest first
    answers: tuple[Piece, ...] = ()
    check_in: CheckIn | None = None

    @staticmethod
    def of(notes: dict[str, Any]) -> "Resolutions":
        return Resolutions(**{name: notes[name] for name in Resolutions.model_fields if notes.get(name)})

    def goal_beside(self, chart: charts.Chart) -> Goal | None:
        """The chart alone says which way the weight is to go. The notes add a target, and the other aims."""
        noted = self.goal or Goal(aims=())
        aims = [each for each in noted.aims if each.measure != WEIGHT]
        if chart.body.goal:
            plain = Aim(measure=WEIGHT, way=WAYS[chart.body.goal])
            aims.insert(0, next((e for e in noted.aims if (e.measure, e.way) == (WEIGHT, plain.way)), plain))
        return noted.model_copy(update={"aims": tuple(aims)}) if aims else None

    def answered(self, answer: Answer) -> list[Piece]:
        return [each for each in self.answers if each.answer == answer]

    @property
    def pieces(self) -> list[Piece]:
        return [*{each.key: each for each in (*self.offered, *self.answers)}.values()]


def next_due(now: datetime, weekday: int, hour: int) -> datetime:
    """Never today, when there would be nothing to report."""
    day = now.date() + timedelta(days=(weekday - now.weekday() - 1) % 7 + 1)
    return datetime.combine(day, time(hour), now.tzinfo)
