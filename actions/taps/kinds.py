"""What can be tapped. A tap names what it is about, so it means the same however old its button is."""

from datetime import date
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.datafiles import Record
from engine.plans.brief import Mealtime

Key = Annotated[str, Field(min_length=1, max_length=500, pattern=r"^[^\x00]*$")]


class Gesture(Record):
    is_told: ClassVar[bool] = True  # it goes into the transcript
    only_looks: ClassVar[bool] = False  # it leaves the dialogue where it was, and an open question open


class Glance(Gesture):
    is_told = False
    only_looks = True


class Say(Gesture):
    """As if it had been typed."""

    kind: Literal["say"] = "say"
    text: Key
    recipe: Key | None = None  # that "it" and "cheaper" are to mean
    servings: int | None = Field(default=None, ge=1, le=100)  # that it is being read for
    answers: Key | None = None  # a digest of the question or the repairs that it is for, which must still stand


class Open(Gesture):
    kind: Literal["open"] = "open"
    recipe: Key


class Peek(Glance):
    kind: Literal["peek"] = "peek"
    recipe: Key
    servings: int | None = Field(default=None, ge=1, le=100)


class Rate(Gesture):
    kind: Literal["rate"] = "rate"
    recipe: Key
    stars: int = Field(ge=1, le=5)


class Vote(Gesture):
    kind: Literal["vote"] = "vote"
    recipe: Key
    stance: Literal["backs", "objects"] = "backs"


class Settle(Gesture):
    kind: Literal["settle"] = "settle"
    recipe: Key


class Swap(Gesture):
    kind: Literal["swap"] = "swap"
    date: date
    slot: Mealtime


class Pin(Gesture):
    kind: Literal["pin"] = "pin"
    date: date
    slot: Mealtime
    pinned: bool = True


class Tick(Gesture):
    is_told = False
    kind: Literal["tick"] = "tick"
    food: Key
    ticked: bool = True


class Look(Glance):
    kind: Literal["look"] = "look"
    at: Literal["plan", "shopping", "health", "profile", "decision", "diary"]


class Forget(Gesture):
    kind: Literal["forget"] = "forget"
    fact: Key  # the `key` of a FactView


class Unlog(Gesture):
    kind: Literal["unlog"] = "unlog"
    entry: int = Field(ge=1, lt=2**31)  # the `id` of an EntryView


class Dial(Gesture):
    kind: Literal["dial"] = "dial"
    to: int = Field(ge=1, le=5)


class Answer(Gesture):
    kind: Literal["answer"] = "answer"
    advice: Key  # the `key` of an AdviceView
    answer: Literal["follow", "consider", "ignore"]


class CheckIn(Gesture):
    """The server's, when one is due."""

    kind: Literal["check_in"] = "check_in"


class Join(Gesture):
    kind: Literal["join"] = "join"


class Leave(Gesture):
    kind: Literal["leave"] = "leave"


class Dismiss(Gesture):
    kind: Literal["dismiss"] = "dismiss"
    seat: int


Tap = Annotated[
    Say
    | Open
    | Peek
    | Rate
    | Vote
    | Settle
    | Swap
    | Pin
    | Tick
    | Look
    | Forget
    | Unlog
    | Dial
    | Answer
    | CheckIn
    | Join
    | Dismiss
    | Leave,
    Field(discriminator="kind"),
]
