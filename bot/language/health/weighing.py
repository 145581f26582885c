"""The words around a weight or a waist: of which day it is, and whether it is a weigh-in at all."""

import re
from dataclasses import dataclass
from datetime import date

from bot.language.clauses import PEOPLE
from bot.language.health.outline import SAID, Outline, literally
from bot.language.marks import Mark
from engine.health.series import SeriesName
from engine.importers.labs.when import day_at

LONGEST_DAY = 8  # marks

_SPACED = re.compile(r"(?<=\d) (?=(?:st|nd|rd|th)\b)| (?=[/.,])|(?<=[/.]) (?=\d)")
_DASHED = re.compile(r"(\d+) to (\d+) to (\d+)")  # a dash between figures is read as "to"
_WITHOUT_ON = re.compile(r"^(?=\d\d? [a-z]{3}|[a-z]{3,} \d\d?$)")
_POSSESSIVE = re.compile(r"(?<=day) ?'?s$")
_YEAR = re.compile(r"\d{4}")


@dataclass(frozen=True)
class Weighing:
    day: date | None
    # The places of its day, so that "last Monday" asks for no plan and "3 January" is no age
    day_before: range
    day_after: range
    is_plain: bool  # it is someone's weight, whatever the other words suggest
    is_past: bool  # and of no known day: "I used to weigh 90 kg"
    is_wished: bool

    @staticmethod
    def around(marks: list[Mark], start: int, end: int, today: date) -> "Weighing":
        reach = max(start - LONGEST_DAY, 0)
        lead = Outline(marks[reach:start], _word)
        opening = next((reach + place for place, _, _ in lead.find(SAID.weighed_then)), start)
        after = _day_from(marks, end, today)
        day, first = (None if after else _day_until(marks, opening, today)) or (after and after[0], opening)
        said = f"{lead.text} WEIGHT {Outline(marks[end : end + 4], _word).text}".strip()
        is_someones = opening < start or first == 0 or marks[first - 1].role in ("stop", "comma", "and", "but")
        is_past = not day and bool(SAID.weighed_once.search(said))
        return Weighing(
            day=day,
            day_before=range(first, opening),
            day_after=range(end, after[1] if after else end),
            is_plain=(is_someones and bool(day))
            or (is_past and opening < start)
            or bool(SAID.weighed_now.search(said)),
            is_past=is_past,
            is_wished=bool(SAID.weight_wished.search(said)),
        )


def series_in(marks: list[Mark]) -> tuple[SeriesName, ...]:
    outline = Outline(marks, literally)
    return tuple(name for name, phrase in SAID.series.items() if outline.says(phrase))


def day_in(marks: list[Mark], today: date) -> date | None:
    return next((found[0] for start in range(len(marks)) if (found := _day_from(marks, start, today))), None)


def _day_from(marks: list[Mark], start: int, today: date) -> tuple[date, int] | None:
    """The day that is named from this mark on, and the mark after its last. None if its year could not be read."""
    for end in range(min(start + LONGEST_DAY, len(marks)), start, -1):
        if day := _day(marks[start:end], today):
            return None if any(_YEAR.fullmatch(mark.text) for mark in marks[end : end + 1]) else (day, end)
    return None


def _day_until(marks: list[Mark], end: int, today: date) -> tuple[date, int] | None:
    """The day that is named up to this mark, and its first mark."""
    end -= end > 0 and marks[end - 1].text in (",", ":")
    for start in range(max(end - LONGEST_DAY, 0), end):
        if day := _day(marks[start:end], today):
            return day, start
    return None


def _day(marks: list[Mark], today: date) -> date | None:
    text = _DASHED.sub(r"\1-\2-\3", _SPACED.sub("", " ".join(mark.text for mark in marks)))
    text = _POSSESSIVE.sub("", SAID.before_a_day.sub("", text).strip())
    for wording in (text, _WITHOUT_ON.sub("on ", text)):
        if (found := day_at(wording, 0, today)) and found[1] == len(wording):
            return found[0]
    return None


def _word(mark: Mark) -> str:
    return "WHO" if mark.role in PEOPLE - {"self"} else literally(mark)
