"""The phrases of data/dialogue/phrasing/groups.yml, which are in the notation of plans."""

import re
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from bot.language.plans import phrases
from engine.datafiles import Record, read
from engine.folders import DATA


@cache
def _written() -> dict[str, Any]:
    return read(DATA / "dialogue" / "phrasing" / "groups.yml", dict[str, Any])


def _in_full(lines: str) -> str:
    either = "|".join(lines.strip().splitlines())
    return re.sub(r"<(\w+)>", lambda name: f"({_in_full(_written()['shorthand'][name[1]])})", either)


Phrase = Annotated[phrases.Phrase, BeforeValidator(_in_full)]
TakenBack = Literal["all", "proposal", "vote", "veto", "condition", "following"]


class Sign(Record):
    """Words that show an act."""

    act: str
    given: Literal["always", "deciding", "cooking"] = "always"
    says: Phrase
    also: Phrase | None = None  # in the clause as it was said, with its days and padding
    unless: Phrase | None = None


class Phrasing(Record):
    """The file describes the fields."""

    rewrites: dict[re.Pattern[str], str]
    rewrites_when_deciding: dict[re.Pattern[str], str]
    rewrites_when_overheard: dict[re.Pattern[str], str]
    rewrites_after_an_allergy: dict[re.Pattern[str], str]
    rewrites_after_no_allergies: dict[re.Pattern[str], str]
    following_on: Phrase
    as_an_allergy: str
    newcomers: Phrase
    several: Phrase
    partners: Phrase
    asking_of: Phrase
    asking_who: Phrase
    asking_of_any: Phrase
    lead_in: Phrase
    others_too: Phrase
    presuming: Phrase
    owning_up: Phrase
    plain_yes: Phrase
    choosing: Phrase
    echoing: Phrase
    as_a_name: Phrase
    as_a_word: Phrase
    no_name: Phrase
    no_names: re.Pattern[str]
    opening: Phrase
    closing: Phrase
    timing: Phrase
    pointers: Phrase
    no_place: Phrase
    everything: Phrase
    signs: list[Sign]
    conditions: Phrase
    firm_conditions: Phrase
    bare_conditions: Phrase
    accepting: Phrase
    next_time: Phrase
    wanted: Phrase
    chores: Phrase
    reasons: Phrase
    past: Phrase
    changing: Phrase
    changing_from: Phrase
    preferring: Phrase
    bargaining: Phrase
    general: Phrase
    voting: Phrase
    no_stance: Phrase
    unsaying: Phrase
    a_group: Phrase
    holding_back: Phrase
    taken_back: dict[TakenBack, Phrase]
    kin: Phrase
    only_days: Phrase
    likewise: Phrase
    owned: Phrase
    listing: Phrase
    doubt: Phrase
    tags: Phrase
    still_eating: Phrase
    everyone: Phrase
    bystanders: Phrase
    for_good: Phrase
    until: Phrase
    lengths: Phrase
    weeks: dict[int, Phrase]
    other_times: Phrase
    greeting: Phrase
    no_stock: Phrase
    house: Phrase
    occasion: Phrase
    hosting: Phrase
    never_for_me: Phrase
    proposing: Phrase
    only_people: Phrase
    we_alone: Phrase
    we: Phrase
    no_wish: re.Pattern[str]
    whole_days: re.Pattern[str]
    editing: re.Pattern[str]
    portion_hint: re.Pattern[str]
    portion: Phrase


@cache
def said() -> Phrasing:
    return Phrasing.model_validate({name: entry for name, entry in _written().items() if name != "shorthand"})
