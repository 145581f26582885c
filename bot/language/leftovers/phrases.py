"""The words of data/dialogue/phrasing/leftovers.yml."""

import re
from functools import cache
from typing import Any, Literal

from actions.leftovers.statements import Query, Role, Way
from bot.language.diary.phrases import Phrase, Phrases, filled, parts
from engine.datafiles import Record, read
from engine.folders import DATA

# "someone": it is said of another person, or of an entry. "share": a share is said, or there is a photo.
Needs = Literal["nothing", "someone", "share", "entry", "photo"]

_IN_TURN = ("lesser_cuts", "renames", "removals")
_PLAIN = ("counts", "ranks", "spelt")


class Verb(Record):
    says: Phrase  # with the subject before it, and the rest after it
    way: Way
    share: float | None
    needs: Needs
    is_all: bool = False
    may_name: bool = False
    denies: bool = False


class State(Record):
    says: Phrase  # at the end
    way: Way
    alone: float
    is_plain: bool = False


class Cue(Record):
    says: Phrase  # anywhere
    way: Way
    needs: Needs
    alone: float | None = None
    is_complete: bool = False
    needs_a_dish: bool = False
    complains: bool = False


class _Phrasing(Record):
    hints: Phrase
    cuts: Phrase
    lesser_cuts: Phrases
    tail: Phrase
    shares: dict[float, Phrase]
    figure: Phrase
    bare_points: Phrase
    mouthfuls: Phrase
    counts: dict[str, float]
    amount: Phrase
    some: Phrase
    hedge: Phrase
    hedges: Phrase
    it_all: Phrase
    untouched: Phrase
    was: Phrase
    of_a_vessel: Phrase
    of: Phrase
    verbs: tuple[Verb, ...]
    doubting: Phrase
    states: tuple[State, ...]
    linking: Phrase
    there_was: Phrase
    all_gone: Phrase
    whole: Phrase
    the_rest: Phrase
    a_meal: Phrase
    eaten_tea: Phrase
    numbered: Phrase
    ranked: Phrase
    ranks: tuple[str, ...]
    definite: Phrase
    indefinite: Phrase
    renames: Phrases
    instead: Phrase
    denial: Phrase
    removals: Phrases
    agreeing: Phrase
    approving: Phrase
    refusing: Phrase
    dropping: Phrase
    unclear: Phrase
    disputing: Phrase
    new_meal: Phrase
    same_meal: Phrase
    ways: dict[Way, Phrase]
    roles: dict[Role, Phrase]
    whose: Phrase
    own: Phrase
    theirs: Phrase
    meal: Phrase
    lead: Phrase
    eating: Phrase
    filler: Phrase
    framing: Phrase
    no_name: Phrase
    loose_end: Phrase
    cues: tuple[Cue, ...]
    idle: Phrase
    negation: Phrase
    at_most: Phrase
    unreal: Phrase
    stored: Phrase
    of_eating: Phrase
    everything: Phrase
    only: Phrase
    telling_a_meal: Phrase
    clock: Phrase
    doer: Phrase
    naming_lead: Phrase
    cut_short: Phrase
    a_vessel: Phrase
    tableware: Phrase
    no_food: Phrase
    after_points: Phrase
    titled: Phrase
    an_age: Phrase
    their_meal: Phrase
    no_owner: Phrase
    before_kin: Phrase
    onlooker_before: Phrase
    onlooker_after: Phrase
    of_a_photo: Phrase
    not_a_caption: Phrase
    about_a_person: Phrase
    own_eating: Phrase
    swapping: Phrase
    asking: dict[Query, Phrase]
    confirming: Phrase
    spelt: tuple[str, ...]
    serving: Phrase
    a_person: Phrase
    measured: Phrase
    second_sitting: Phrase
    sharing: Phrase
    a_count: Phrase
    with_several: Phrase
    with_me: Phrase
    referring: Phrase
    wanting: Phrase


@cache
def said() -> _Phrasing:
    written = read(DATA / "dialogue" / "phrasing" / "leftovers.yml", dict[str, Any])
    known = parts() | written.pop("parts")
    frames = {"verbs": r"^<doer>(?:{})\b\s*(?P<rest>.*)", "states": r"(?:^|\s)(?:{})$", "cues": r"\b(?:{})\b"}

    def phrase(*patterns: str, frame: str = "{}") -> Phrase:
        return re.compile(filled(frame.replace("{}", "|".join(patterns)), known), re.IGNORECASE)

    def compiled(name: str, value: Any) -> object:
        if name in frames:
            return [each | {"says": phrase(each["says"], frame=frames[name])} for each in value]
        if name in _PLAIN:
            return value
        if isinstance(value, dict):
            frame = r"^(?:{})(?!\w)" if name == "shares" else "{}"
            return {key: phrase(*each, frame=frame) for key, each in value.items()}
        return [*map(phrase, value)] if name in _IN_TURN else phrase(*value)

    return _Phrasing.model_validate({name: compiled(name, value) for name, value in written.items()})
