"""What a message says of a goal, of advice or of the check-in, and what the dialogue keeps of them."""

from typing import Literal

from actions.whom import Whom
from engine.datafiles import Record
from engine.diary.goals import Way
from engine.diary.resolutions import Answer
from engine.health.chart import WeightUnit

INTENTS = ("set_goal", "ask_advice", "answer_advice", "set_check_in")

Focus = Literal["why", "worked", "habits", "progress", "weight", "how"]


class Wanted(Record):
    """An aim as it was said, in the measure's own unit."""

    measure: str
    way: Way | None = None  # None in "a target of 75 kg", which goes by the present figure
    to: float | None = None
    by: float | None = None
    by_share: float | None = None
    unit: WeightUnit | None = None
    weeks: float | None = None  # that it is to take


class Response(Record):
    """With no place or item, it is to all that is on show, or the only piece."""

    answer: Answer | Literal["reopen"] | None  # None where only the piece was named
    places: tuple[int, ...] = ()  # from 1; -1 is the last
    items: tuple[str, ...] = ()
    key: str | None = None  # of one that was tapped
    everything: bool = False  # that the message has not answered otherwise
    was: Answer | None = None  # "bring back what I ignored"


class AdviceTalk(Record):
    act: Literal["set", "show", "drop", "send"] = "set"  # of a goal, the answers or the check-in
    aims: tuple[Wanted, ...] = ()
    either: bool = False
    adds: bool = False  # to the goal that there is
    focus: Focus = "why"
    implied: Way | None = None  # for the weight, by the question
    kcal_a_day: float | None = None  # that they ask about living on
    responses: tuple[Response, ...] = ()
    weekday: int | None = None
    hour: int | None = None
    whom: Whom | None = None


class AdviceAtHand(Record):
    """What an answer could be to."""

    items: tuple[str, ...] = ()  # of all that was offered or answered
    is_on_show: bool = False
    is_fresh: bool = False  # the last reply was about it
    last_intent: str | None = None
