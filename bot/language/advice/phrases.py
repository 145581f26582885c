"""The words of data/dialogue/phrasing/advice.yml."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal, TypeVar

from actions.advice.statements import Focus
from bot.language.clauses import Clause
from bot.language.phrasing import AnyPhrase
from engine.datafiles import Record, read
from engine.diary.goals import Way
from engine.diary.resolutions import Answer
from engine.folders import DATA
from engine.health.chart import WeightUnit

T = TypeVar("T")

DIARY = "diary"  # which is mended to "dairy"
_STOP = re.compile(r"[ %]*[.!?;…\n][\s.!?]*")
_PERCENTAGE = re.compile(r"(\d+(?:\.\d+)?) ?%")


class _Units(Record):
    weight_kg: dict[str, WeightUnit]
    waist_cm: dict[str, float]
    exercise_minutes: dict[str, float]


class _Phrasing(Record):
    hints: AnyPhrase
    owner: re.Pattern[str]
    lasting: AnyPhrase
    goal_word: AnyPhrase
    lead: list[str]
    tail: list[str]
    within: re.Pattern[str]
    weeks_in: dict[str, float]
    afresh: AnyPhrase
    numbers: dict[str, str]
    shares: dict[str, str]
    ways: dict[Way, AnyPhrase]
    idle: AnyPhrase
    measures: dict[str, AnyPhrase]
    figure: re.Pattern[str]
    units: _Units
    goal: dict[Literal["drop", "show"], AnyPhrase]
    intake: re.Pattern[str]
    low_kcal: float
    of_a_day: AnyPhrase
    supposing: AnyPhrase
    of_a_meal: AnyPhrase
    fasting: AnyPhrase
    no_intake: AnyPhrase
    dated_weigh_in: re.Pattern[str]
    retargeting: re.Pattern[str]
    retargeting_next: re.Pattern[str]
    reminding: AnyPhrase
    weigh_in: re.Pattern[str]
    charting: AnyPhrase
    not_of_theirs: AnyPhrase
    asking_of_it: AnyPhrase
    asking_how: AnyPhrase
    asking: dict[Focus, AnyPhrase]
    asking_vaguely: AnyPhrase
    implied: dict[Way, AnyPhrase]
    answers: dict[Answer | Literal["reopen"], AnyPhrase]
    of_advice: AnyPhrase
    wondering: AnyPhrase
    of_answers: AnyPhrase
    of_meals: AnyPhrase
    bare: dict[Answer, AnyPhrase]
    everything: AnyPhrase
    places: dict[str, int]
    check_in: AnyPhrase
    another_time: AnyPhrase
    ending_it: AnyPhrase
    not_a_check_in: AnyPhrase
    check_in_acts: dict[Literal["set", "send", "drop", "show"], AnyPhrase]
    hours: dict[str, int]
    clock: re.Pattern[str]


@cache
def said() -> _Phrasing:
    return read(DATA / "dialogue" / "phrasing" / "advice.yml", _Phrasing)


def first_in(text: str, phrases: Mapping[T, re.Pattern[str]]) -> T | None:
    return next((name for name, phrase in phrases.items() if phrase.search(text)), None)


def spelt_out(typed: str, whole: Clause) -> str:
    """With its spelling mended, commas for all stops, and the word for a "%", which is no token."""
    percentages = set(_PERCENTAGE.findall(typed))
    spelt = (f"{w} percent" if w in percentages else "," if w in ".!?;…" else w for w in _words(typed, whole))
    return " ".join(spelt).strip(" ,")


def _words(typed: str, whole: Clause) -> Iterator[str]:
    """The stop between two sentences is in neither's clause, so it is found in the text."""
    place = 0
    for word in (word for mark in whole.as_first_marked().marks for word in mark.words):
        if (start := typed.find(word.typed, place)) >= 0:
            yield from "," * bool(_STOP.fullmatch(typed[place:start]))
            place = start + len(word.typed)
        yield DIARY if word.typed.lower() == DIARY else word.text
