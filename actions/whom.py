"""Whom a statement is about."""

from engine.datafiles import Record


class Whom(Record):
    """Someone other than the speaker. With neither name nor relation, a "she" that points to nobody yet."""

    name: str | None = None
    relation: str | None = None
    guest: bool = False
    plural: bool = False
    another: bool = False  # "my other son"


class Refiling(Record):
    """What was last told is someone else's. None is the speaker."""

    to: Whom | None = None
    away_from: tuple[Whom | None, ...] = ()  # if they are named
    swaps: bool = False  # "the other way round"
    shares: bool = False  # "so is my wife": it is theirs too
