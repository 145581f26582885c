"""Marks as text that the expressions of data/dialogue/phrasing/health.yml can search, and the way back to the marks."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, count
from typing import Annotated, Literal

from pydantic import BeforeValidator

from actions.health.statements import Build, Forgettable, Named, WayOut
from bot.language.clauses import PEOPLE
from bot.language.marks import Mark, roles
from bot.language.statements.amounts import measure_of
from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.measures import NUTRIENTS
from engine.health.chart import Activity, Goal
from engine.health.series import SeriesName
from engine.labs.results import Told

HEALTH = roles("condition medicine test result build limit")

_REACH = 14  # marks, of a cue
_FILE = DATA / "dialogue" / "phrasing" / "health.yml"
_WRITTEN = read(_FILE, dict[str, object])
_SHORTHAND: dict[str, str] = _WRITTEN.pop("shorthand")  # type: ignore[assignment]


def _in_full(pattern: str) -> str:
    return re.sub(r"(?<!\?P)<(\w+)>", lambda name: f"(?:{_in_full(_SHORTHAND[name[1]])})", pattern)


def _compiled(patterns: str | list[str]) -> re.Pattern[str]:
    either = _in_full("|".join([patterns] if isinstance(patterns, str) else patterns))
    numbers = count()  # a name may be given to one group only
    either = re.sub(r"\(\?P<it>", lambda _: f"(?P<it{next(numbers)}>", either)
    return re.compile(rf"(?<!\S)(?:{either})(?!\S)")


Phrase = Annotated[re.Pattern[str], BeforeValidator(_compiled)]
Cued = Literal["has", "denies", "past", "suspects", "family", "mentions"]


class Phrasing(Record):
    """The file describes the fields."""

    crisis: Phrase
    overdose: Phrase
    long_ago: Phrase
    judged_by_rule: frozenset[str]
    only_a_symptom: Phrase
    bereaved: Phrase
    figures: list[Phrase]
    figure_corrected: Phrase
    weight_then: Phrase
    between_figures: Phrase
    roughly: Phrase
    weak_figures: Phrase
    labelled_figures: Phrase
    no_figure_before: Phrase
    metric_height: Phrase
    before_a_day: Phrase
    weighed_now: Phrase
    weighed_once: Phrase
    weight_wished: Phrase
    weighed_then: Phrase
    series: dict[SeriesName, Phrase]
    no_goal: Phrase
    activity: dict[Activity, Phrase]
    habits: dict[Activity, Phrase]
    goal: dict[Goal, Phrase]
    conditions: dict[str, Phrase]
    suspected: dict[str, Phrase]
    ended: dict[str, Phrase]
    loosely: dict[str, Phrase]
    unknown: dict[Literal["condition", "medicine"], Phrase]
    unknown_after: dict[Literal["condition", "medicine"], Phrase]
    jargon: frozenset[str]
    unheard_medicine: Phrase
    unheard_result: Phrase
    unheard_size: Phrase
    unheard_day: Phrase
    tests: dict[str, Phrase]
    heard_as: dict[str, str]
    no_food: Phrase
    idioms: Phrase
    level_before: Phrase
    level_after: Phrase
    intake_after: Phrase
    gestation: Phrase
    oneself: Phrase
    introduced: dict[Literal["household", "guest", "name"], Phrase]
    which_one: Phrase
    owner: Phrase
    is_for: Phrase
    and_theirs: Phrase
    dose: Phrase
    one_guest: Phrase
    my_results: Phrase
    misfiled: Phrase
    no_name: Phrase
    before: dict[Cued, Phrase]
    after: dict[Cued, Phrase]
    runs_in_the_family: Phrase
    instead_of: dict[str, str]
    year: Phrase
    for_good: frozenset[str]
    taking: Phrase
    allergic_to: Phrase
    caused: Phrase
    of_a_range: Phrase
    supposed: Phrase
    supposed_after: Phrase
    further: Phrase
    should_be: Phrase
    corrects: Phrase
    renames: Phrase
    daily: Phrase
    per_kg: Phrase
    clinician: Phrase
    obliged: Phrase
    no_limit: Phrase
    per_meal: Phrase
    more_than_a_meal: dict[str, float]
    skips: Phrase
    the_chart: Phrase
    tying: Phrase
    seen: Phrase
    ways_out: dict[WayOut, Phrase]
    vague_slip: Phrase
    no_way_out: Phrase
    healthy_weight: Phrase
    forgetting: Phrase
    forgets: dict[Forgettable, Phrase]
    last_result: Phrase
    questions: dict[str, Phrase]
    once_charted: dict[str, Phrase]
    with_nothing_on_show: dict[str, Phrase]
    after_a_result: dict[str, Phrase]
    wondering: Phrase
    inquiring: Phrase
    evidence: dict[str, Phrase]
    not_of_health: Phrase
    strangers: Phrase
    pets: Phrase
    of_a_meal: Phrase
    for_meals: Phrase
    for_myself: Phrase
    fasting: Phrase
    energy: Phrase
    stands_for: dict[str, str]
    avoiding: Phrase
    sparing: Phrase
    panels: dict[str, Phrase]


SAID = Phrasing.model_validate(_WRITTEN)


@dataclass(frozen=True)
class Mentioned:
    """A lab test, named without a result."""

    tests: tuple[str, ...]  # two, for blood pressure


@dataclass(frozen=True)
class Results:
    told: tuple[Told, ...]  # the newest last
    amends: bool = False  # it holds only what is new of the last result
    follows: bool = False  # it is a further reading of the same test


def literally(mark: Mark) -> str:
    return f"{float(mark.value):g}" if mark.role == "number" else "RESULT" if mark.role == "result" else mark.text


def by_kind(mark: Mark) -> str:
    match mark.fact:
        case Named(kind=kind):
            return kind.upper()
        case Results():
            return "RESULT"
        case Mentioned():
            return "TEST"
        case Build() if mark.role == "build":
            return "BUILD"
    if mark.role in ("food", "measure") and measure_of(mark) in NUTRIENTS:
        return "NUTRIENT"
    if mark.role in ("food", "dish", "diet", "meal"):
        return mark.role.upper()
    return "WHO" if mark.role in PEOPLE - {"self"} and not mark.text.startswith("some") else literally(mark)


class Outline:
    def __init__(self, marks: Sequence[Mark], word: Callable[[Mark], str] = by_kind) -> None:
        words = [word(mark) for mark in marks]
        self._starts = [0, *accumulate(len(each) + 1 for each in words)]
        self.text = " ".join(words)

    def says(self, phrase: re.Pattern[str]) -> bool:
        return bool(phrase.search(self.text))

    def find(self, phrase: re.Pattern[str]) -> Iterator[tuple[int, int, re.Match[str]]]:
        """The marks that each match touches, or that its group `it` does."""
        for found in phrase.finditer(self.text):
            meant = (name for name, said in found.groupdict().items() if said and name.startswith("it"))
            start, end = found.span(next(meant, 0))
            yield bisect_right(self._starts, start) - 1, bisect_left(self._starts, end), found


def before(marks: Sequence[Mark], place: int) -> str:
    return " ".join(map(by_kind, marks[max(place - _REACH, 0) : place]))


def after(marks: Sequence[Mark], place: int) -> str:
    return " ".join(map(by_kind, marks[place + 1 : place + 1 + _REACH]))


def merged(marks: Sequence[Mark], role: str, fact: object = None, value: str = "") -> Mark:
    parts = [part for mark in marks for part in mark.parts or [mark]]
    return Mark(role, value, [word for mark in marks for word in mark.words], fact=fact, parts=parts)


def tests_in(marks: Sequence[Mark]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(test for mark in marks if isinstance(mark.fact, Mentioned) for test in mark.fact.tests))


def retire(marks: Sequence[Mark], role: str) -> None:
    """Words that were read as talk of health are no wish, limit or place in a list. People stay who they are."""
    for mark in marks:
        if mark.role not in PEOPLE | {"my", "allergic", "allergy"} and not mark.fact:
            mark.role = role
