"""The words of data/dialogue/phrasing/diary.yml."""

import re
from fractions import Fraction
from functools import cache
from typing import Any

from actions.diary.statements import Aside
from engine.datafiles import Record, read
from engine.diary.exercise import Effort, activities, activity_names
from engine.diary.foods import read_amount
from engine.folders import DATA
from engine.plans.brief import Mealtime

Phrase = re.Pattern[str]
Phrases = tuple[Phrase, ...]  # tried in turn

# These are lists of whole words, and the rest say for themselves where they begin and end.
_WORDS = (
    "hints", "no_entry", "past", "unreal", "no_meal", "requesting", "moments", "meals", "no_sport", "efforts",
    "of_intake", "not_shown", "a_week", "ahead", "sports", "bought", "wished_alike", "wanting",
)  # fmt: skip
_IN_TURN = ("amends", "removes", "labelled", "came_with")
_PLAIN = ("hours", "nutrients", "units", "kin")


class _Phrasing(Record):
    rewrites: dict[Phrase, str]
    hints: Phrase
    no_entry: Phrase
    past: Phrase
    bought: Phrase
    poured: Phrase
    wished_alike: Phrase
    a_drink: Phrase
    but_no: Phrase
    only_ok: Phrase
    of_a_day: Phrase
    an_occasion: Phrase
    a_batch: Phrase
    background: Phrase
    wanting: Phrase
    owning_up: Phrase
    disputing: Phrase
    editing: Phrase
    several_days: Phrase
    both_ways: Phrase
    breaks: Phrase
    only_extent: Phrase
    opening: Phrase
    setting: Phrase
    lead_in: Phrase
    on_behalf: Phrase
    other_verb: Phrase
    not_eating: Phrase
    of_it: Phrase
    looks_eaten: Phrase
    pair: Phrase
    all_of_us: Phrase
    polite: Phrase
    wishing: Phrase
    counted: Phrase
    declined: Phrase
    after_all: Phrase
    besides: Phrase
    how_often: Phrase
    of_exercise: Phrase
    ate_too: Phrase
    what_is_left: Phrase
    macros: Phrase
    a_nutrient: Phrase
    shows_next: Phrase
    shows_today: Phrase
    of_that: Phrase
    of_a_food: Phrase
    room_for: Phrase
    subject: Phrase
    doer: Phrase
    adverbs: Phrase
    for_whom: Phrase
    logs: Phrase
    ate: Phrase
    adds_to: Phrase
    came_with: Phrases
    likewise: Phrase
    added_to: Phrase
    cooked: Phrase
    cooked_for: Phrase
    had_of_it: Phrase
    seconds: Phrase
    labelled: Phrases
    a_count: Phrase
    any_week: Phrase
    plated: Phrase
    only_named: Phrase
    way_back: Phrase
    their: Phrase
    passed_over: Phrase
    kin: dict[str, str]
    snacking: Phrase
    had: Phrase
    eat: Phrase
    having: Phrase
    got: Phrase
    was: Phrase
    goes_on: Phrase
    adding: Phrase
    unreal: Phrase
    no_meal: Phrase
    requesting: Phrase
    asides: dict[Aside, Phrase]
    vague: Phrase
    company: Phrase
    moments: Phrase
    meals: dict[Mealtime, Phrase]
    hours: dict[str, int]
    a_meal: Phrase
    portion: Phrase
    pointer: Phrase
    place: Phrase
    planned: Phrase
    same: Phrase
    usual: Phrase
    another: Phrase
    own_food: Phrase
    energy: Phrase
    weight: Phrase
    nutrients: dict[str, str]
    sports: Phrase
    did: Phrase
    of_sport: Phrase
    no_sport: Phrase
    duration: Phrase
    distance: Phrase
    units: dict[str, str]
    efforts: dict[Effort, Phrase]
    amends: Phrases
    bare_amount: Phrase
    scales: Phrase
    bids: Phrase
    free_from: Phrase
    second_thought: Phrase
    restated: Phrase
    contrast: Phrase
    padding: Phrase
    removes: Phrases
    some_of: Phrase
    that: Phrase
    in_diary: Phrase
    erases: Phrase
    skips: Phrase
    explains: Phrase
    shows: Phrase
    shows_a_day: Phrase
    shows_a_week: Phrase
    of_intake: Phrase
    not_shown: Phrase
    a_week: Phrase
    whose: Phrase
    ahead: Phrase


@cache
def _written() -> dict[str, Any]:
    return read(DATA / "dialogue" / "phrasing" / "diary.yml", dict[str, Any])


@cache
def parts() -> dict[str, str]:
    verbs = "|".join(verb for each in activities().values() for verb in each.did)
    return {**_written()["parts"], "did": f"(?:{verbs})"}


@cache
def said() -> _Phrasing:
    written = {name: patterns for name, patterns in _written().items() if name != "parts"}
    written["sports"] = [word.replace(" ", "[ -]") for word in sorted(activity_names(), key=len, reverse=True)]

    def compiled(name: str, patterns: Any) -> object:
        if name == "rewrites":
            return {filled(typed, parts()): meant for typed, meant in patterns.items()}
        if isinstance(patterns, dict):
            return patterns if name in _PLAIN else {key: compiled(name, each) for key, each in patterns.items()}
        if name in _IN_TURN:
            return tuple(compiled("", [each]) for each in patterns)
        either = filled("|".join(patterns), parts())
        return re.compile(rf"\b(?:{either})(?!\w)" if name in _WORDS else either, re.IGNORECASE)

    return _Phrasing.model_validate({name: compiled(name, patterns) for name, patterns in written.items()})


def number(words: str) -> float:
    """Of what the parts "number" and "share" match."""
    if re.fullmatch(r"[\d,.]+|\d/\d", words):
        return float(Fraction(words.replace(",", "")))
    amount = read_amount(re.sub(r"(?i)(?: of)?(?: an?)?$", "", words))
    return amount.count if amount and amount.count else 1


def filled(pattern: str, parts: dict[str, str]) -> str:
    return re.sub(r"(?<!\?P)<(\w+)>", lambda part: filled(parts[part[1]], parts), pattern)
