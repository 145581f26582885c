"""The phrases of data/dialogue/phrasing/plans.yml, whose notation that file describes."""

import re
from functools import cache
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from actions.plans.statements import Edit, File
from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.measures import Direction
from engine.plans.brief import Mealtime, Weather
from engine.plans.courses import CourseName

_FILE = DATA / "dialogue" / "phrasing" / "plans.yml"
_TOKEN = re.compile(r"\{\w+=|!\(|\]\*|[()\[\]|}^$]|(?<=\))[*+]|[^\s()\[\]|{}^$]+")
_SIGNS = {
    "(": "(?:",
    "!(": "(?!",
    "[": "(?:",
    "]": ")?",
    "]*": ")*",
    "}": ")",
    **{sign: sign for sign in ")|*+"},
    "^": r"(?:^|(?<=[.,:] )|(?<=\band )|(?<=\bbut )|(?<=\bso )|(?<=\bthen ))",
    "$": r"(?=$|[.,:] |and |but |so |then )",
    "...": r"(?:(?!DAY )[^ .]+ ){0,6}?",
    "START": "^",
    "END": "$",
    "_": r"[^ .,]+ ",
    ".": r"\. ",
    "MEAL": "MEALS? ",
    "N": r"\d[\d.]* ",
}


@cache
def _written() -> dict[str, Any]:
    return read(_FILE, dict[str, Any])


def _in_full(lines: str) -> str:
    either = "|".join(lines.strip().splitlines())
    return re.sub(r"<(\w+)>", lambda name: f"({_in_full(_written()['shorthand'][name[1]])})", either)


def _compiled(lines: str) -> re.Pattern[str]:
    numbers = count()  # a name may be given to one group only

    def translated(token: str) -> str:
        return f"(?P<{token[1:-1]}_{next(numbers)}>" if token[0] == "{" else _SIGNS.get(token, f"{token} ")

    return re.compile(rf"(?<!\S)(?=\S)(?:{''.join(map(translated, _TOKEN.findall(_in_full(lines))))})")


Phrase = Annotated[re.Pattern[str], BeforeValidator(_compiled)]
Circumstance = Literal[
    "always",
    "planned",
    "planning",
    "current",
    "covered",
    "singled_out",
    "habitual",
    "unplanned",
    "idle",
    "listing",
    "opened",
    "composing",
]
DayKind = Literal[
    "yesterday", "past", "dated", "place", "week", "after_tomorrow", "tomorrow", "today", "working", "weekend", "named",
    "all",
]  # fmt: skip


class Signal(Record):
    """Words that show an intent."""

    intent: str
    given: Circumstance = "always"
    says: Phrase
    also: Phrase | None = None
    unless: Phrase | None = None
    unless_beside: Phrase | None = None
    chance: float = 0
    tentative: bool = False  # it counts only if something is then read in the message


class Phrasing(Record):
    """The file describes the fields."""

    hints: re.Pattern[str]
    politeness: Phrase
    weekdays: list[re.Pattern[str]]
    months: list[str]
    days: dict[DayKind, Phrase]
    parts_of_day: dict[Mealtime, Phrase]
    runs: Phrase
    until: Phrase
    lists: Phrase
    excepting: Phrase
    when: Phrase
    habit: Phrase
    signals: list[Signal]
    elsewhere: Phrase
    wondering: Phrase
    of_food: Phrase
    head: Phrase
    after_head: Phrase
    meals: Phrase
    only_times: Phrase
    lengths: list[tuple[int, Phrase]]
    new_lengths: Phrase
    added_day: Phrase
    last_day: Phrase
    same_again: Phrase
    likewise: Phrase
    shifts: dict[int, Phrase]
    moved: Phrase
    with_list: Phrase
    rest_of_week: Phrase
    next_week: Phrase
    starting: Phrase
    ending: Phrase
    energy: Phrase
    budget: Phrase
    figures: Phrase
    at_most: Phrase
    means: Phrase
    lifts: dict[Literal["budget", "kcal"], Phrase]
    slimming: Phrase
    household: Phrase
    member: Phrase
    head_counts: Phrase
    absences: Phrase
    mealtimes: dict[Literal["mealtimes", "without_mealtimes", "with_mealtimes"], Phrase]
    meals_a_day: Phrase
    may_repeat: Phrase
    weather: dict[Weather, Phrase]
    southern: dict[bool, Phrase]
    measures: dict[Literal["metric", "us"], Phrase]
    refusal: Phrase
    qualities: dict[str, Phrase]
    no_wish: re.Pattern[str]
    idle: Phrase
    quotas: Phrase
    as_dishes: dict[str, list[str]]
    counts: dict[str, int]
    prepping: Phrase
    stretching: Phrase
    batches: Phrase
    pots: Phrase
    looking_up: Phrase
    list_of_it: Phrase
    list_of_plan: Phrase
    alternating: Phrase
    portions: Phrase
    leanings: dict[Literal["less", "more"], Phrase]
    helpings: dict[Literal["less", "more"], Phrase]
    rushed: Phrase
    the_others: Phrase
    exchange: Phrase
    turning_it_down: Phrase
    edits: dict[Edit, Phrase]
    out: Phrase
    away: Phrase
    meal_by_day: Phrase
    files: dict[File, Phrase]
    seeking: Phrase
    measuring: Phrase
    extremes: dict[str, dict[Direction, Phrase]]
    costing: Phrase
    in_full: Phrase
    visitor: Phrase
    one_guest: Phrase
    for_whom: Phrase
    course_names: dict[CourseName, frozenset[str]]
    asks_of_a_course: Phrase
    opens_a_course: Phrase
    same_menu: Phrase
    covers: Phrase
    course_edits: dict[str, Phrase]
    turning_down: Phrase
    other_courses: Phrase
    courses: dict[int, Phrase]
    stocking: Phrase
    asks_to_eat: Phrase
    stocked: Phrase
    no_stock: Phrase
    use_by: Phrase
    used_some: Phrase
    used_up: Phrase
    empties: Phrase
    ticks: dict[Literal["unavailable", "unticked", "ticked"], Phrase]
    extras: Phrase
    struck: Phrase
    ticks_all: Phrase


@cache
def said() -> Phrasing:
    return Phrasing.model_validate({name: entry for name, entry in _written().items() if name != "shorthand"})
