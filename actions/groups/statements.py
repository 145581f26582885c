"""What a message in a room says of the group and its decision, as the language pipeline hands it over."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from actions.whom import Whom
from engine.asks import Ask, With
from engine.datafiles import Record
from engine.groups.method import Strategy, Weighting
from engine.plans.brief import When

# Nobody in particular: "we", "this house", "someone here"
TABLE = Whom(relation="table")


def topics_of(asks: Iterable[Ask]) -> frozenset[str]:
    return frozenset(term.topic for ask in asks if isinstance(ask, With) for term in ask.any_of)


class Pointer(Record):
    """What a move is about. With nothing set, it is the candidate at hand."""

    recipe: str | None = None  # its id, from a button
    place: int | None = None  # on the board, from 1; -1 is the last
    name: str = ""  # words that may be in a title, as keys
    asks: tuple[Ask, ...] = ()  # what such a meal would meet: With(fish), even where fish is refused
    proposer: str | None = None  # "Ana's idea"
    side: bool = False  # "the one with the meat on the side"
    everything: bool = False  # "none of these", "any of them"


class Move(Record):
    kind: Literal["backs", "objects", "vetoes", "concedes", "easy", "follows", "retracts", "releases"]
    at: Pointer = Pointer()
    provided: tuple[Ask, ...] = ()  # "as long as there's cheese"
    later: Pointer | None = None  # "if we have salad tomorrow"
    later_when: When = When()  # no day for "next time"
    terms: str = ""  # any other condition, as typed: "you do the dishes"
    reason: str = ""  # as typed: "we had it yesterday"
    leader: str | None = None  # who is followed; None for the majority
    taking_back: Literal["last", "all", "proposal", "vote", "veto", "condition", "following"] = "last"


class Proposal(Record):
    when: When
    asks: tuple[Ask, ...]


class Coming(Record):
    whom: Whom | None = None  # None is the speaker, and TABLE everyone
    present: bool
    only: bool = False  # "just me and Bo": nobody else is coming
    when: When = When()  # no day for that of the meal at hand
    lasting: bool = False


class Cooking(Record):
    name: str | None = None  # None is the speaker
    when: When = When()
    cooks: bool = True


class Trade(Record):
    """Two cooks change turns."""

    names: tuple[str | None, ...] = ()  # None is the speaker
    days: tuple[date, ...] = ()


class Caring(Record):
    carer: str | None = None  # None is the speaker
    of: Whom


class GroupTalk(Record):
    when: When = When()  # the meal that is being settled, if the message names it
    moves: tuple[Move, ...] = ()
    proposals: tuple[Proposal, ...] = ()  # for other meals than that
    reason: str = ""  # for what the message proposes or refuses outside its moves
    coming: tuple[Coming, ...] = ()
    heads: int | None = None  # "we're 5 tonight": how many eat the meal of `when`
    cooking: tuple[Cooking, ...] = ()
    trade: Trade | None = None
    caring: tuple[Caring, ...] = ()
    closes: Pointer | None = None
    moved_to: When | None = None  # the meal of `when` is to be had then
    reopens: bool = False
    drops: bool = False  # nothing is to be cooked after all
    only_looks: bool = False  # at where it stands, so none is opened or closed
    shares: bool | None = None  # their allergies, with the room
    strategy: Strategy | Literal["usual"] | None = None
    weighting: Weighting | None = None
    organiser: Whom | None = None  # who is to be; Whom() for the speaker
    name: str | None = None  # that the speaker wants to go by
    leaving: Whom | None = None  # someone else who is to be taken out of the group
    dismissed: int | None = None  # the seat of a member whom the organiser takes out, by a tap
