"""A copy of a message's marks, out of which each phrase is taken as it is read."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise, takewhile
from typing import get_args

from bot.language.clauses import PEOPLE, Clause
from bot.language.health.outline import Mentioned
from bot.language.marks import NOTHING, TOPICS, Mark
from bot.language.plans.phrases import said
from bot.language.statements.discourse import tells_of_a_reaction
from bot.language.words import Word
from engine.plans.brief import Mealtime

MEALTIMES: tuple[Mealtime, ...] = get_args(Mealtime)
GUARDED = "guarded"  # the role of what may be an allergen, which no phrase may take

_NO_DAYS = {("i", "sat"), ("i", "wed"), ("the", "sun"), ("stir", "fri")}
_BY_ROLE = {
    "day": "DAY", "position": "NTH", "diet": "DIET", "stop": ".", "and": "and", "my": "my", "please": "",
    GUARDED: "GUARDED", **dict.fromkeys(("food", "dish", "cuisine", "meal"), "FOOD"),
    **dict.fromkeys(PEOPLE - {"self", "pronoun"}, "WHO"),
}  # fmt: skip


def new_mark(role: str, text: str) -> Mark:
    return Mark(role, "", [Word(text, text)])


@dataclass
class Found:
    marks: list[Mark]
    groups: dict[str, list[Mark]]

    def __getitem__(self, name: str) -> list[Mark]:
        return self.groups.get(name, [])

    @property
    def meant(self) -> list[Mark]:
        return self["it"] or self.marks

    def number(self, name: str) -> float | None:
        return next((float(mark.value) for mark in self[name] if mark.role in ("number", "position")), None)


class Draft:
    def __init__(self, marks: Iterable[Mark]) -> None:
        self.taken: set[int] = set()  # the identities of the words that were read
        self._set(marks)

    @staticmethod
    def of(clauses: list[Clause], whole: Clause) -> "Draft":
        stops = {one.marks[-1] for one, other in pairwise(clauses) if one.sentence != other.sentence}
        guarded, marks = set(_allergens(clauses)), []
        for mark in whole.marks:
            marks.append(replace(mark, role=GUARDED if mark in guarded else mark.role))
            marks += [new_mark("stop", ".")] if mark in stops else []
        return Draft(marks)

    def says(self, phrase: re.Pattern[str]) -> bool:
        return bool(phrase.search(self.text))

    def find(self, phrase: re.Pattern[str]) -> list[Found]:
        return [
            Found(
                self._touched(*match.span()),
                {name.rpartition("_")[0]: self._touched(*match.span(name)) for name, text in groups if text},
            )
            for match in phrase.finditer(self.text)
            for groups in [match.groupdict().items()]
        ]

    def first(self, phrase: re.Pattern[str]) -> Found | None:
        return next(iter(self.find(phrase)), None)

    def clause_of(self, mark: Mark) -> "Draft":
        runs = ([*run] for _, run in groupby(self.marks, lambda each: each.role in ("stop", "comma")))
        return Draft(next(run for run in runs if mark in run))

    def take(self, phrase: re.Pattern[str]) -> list[Found]:
        found = self.find(phrase)
        self.remove([mark for each in found for mark in each.meant])
        return found

    def remove(self, marks: Sequence[Mark], *leaving: Mark) -> None:
        read = [mark for mark in marks if not is_of_health(mark) and mark.role != GUARDED]
        self.taken |= {id(word) for mark in read for word in mark.words}
        self.put(read, *leaving)

    def put(self, marks: Sequence[Mark], *instead: Mark) -> None:
        if gone := set(marks):
            swaps = (instead if mark is marks[0] else () if mark in gone else (mark,) for mark in self.marks)
            self._set([mark for each in swaps for mark in each])

    def _set(self, marks: Iterable[Mark]) -> None:
        self.marks = list(marks)
        words = [word and f"{word} " for word in map(_word, self.marks, [NOTHING, *self.marks])]
        self._starts = [0, *accumulate(map(len, words))]
        self.text = "".join(words)

    def _touched(self, start: int, end: int) -> list[Mark]:
        return self.marks[bisect_right(self._starts, start) - 1 : bisect_left(self._starts, end)]


def is_of_health(mark: Mark) -> bool:
    return bool(mark.fact) and mark.role != "day" and not isinstance(mark.fact, Mentioned)


def mealtimes_in(marks: Iterable[Mark]) -> tuple[Mealtime, ...]:
    named = {mark.value for mark in marks if mark.role == "meal"}
    return tuple(each for each in MEALTIMES if each in named)


def weekday_of(mark: Mark) -> int | None:
    """Going by what was typed, since the speller knows no days."""
    typed = re.sub("['’]s$", "", mark.words[0].typed.lower()) if len(mark.words) == 1 and mark.role != "day" else ""
    return next((number for number, name in enumerate(said().weekdays) if name.fullmatch(typed)), None)


def _word(mark: Mark, before: Mark) -> str:
    if mark.text[:2] in ("mo", "tu", "we", "th", "fr", "sa", "su") and weekday_of(mark) is not None:
        return mark.text if (before.text, mark.text) in _NO_DAYS else "WEEKDAY"
    if is_of_health(mark):
        return "HEALTH"
    if mark.role == "it" and mark.value:
        return "OWN"
    if mark.role == "number":
        return f"{float(mark.value):.10g}"
    if mark.role == "meal" and mark.value in MEALTIMES:
        return "MEALS" if mark.text.endswith("s") else "MEAL"
    if mark.role == "unit" and mark.value == "money":
        return "MONEY"
    if mark.role == "measure" and mark.value == "energy_kcal":
        return "KCAL"
    if mark.text == "the" and before.text.rpartition(" ")[2] in ("got", "bought", "no"):
        return "the"
    return _BY_ROLE.get(mark.role, " ".join(word.text for word in mark.words if word.text != "the"))


def _allergens(clauses: list[Clause]) -> Iterator[Mark]:
    """The foods beside talk of harm, but for the last in "allergic to nuts, fish twice"."""
    harms = [tells_of_a_reaction(each) or each.has("cannot", "discomfort", "ate") for each in clauses]
    for place, clause in enumerate(clauses):
        is_explained = any(harms[place + 1 : place + 2]) and not clauses[place + 1].has("food")
        if harms[place] or is_explained:
            last = list(takewhile(lambda mark: mark.role != "comma", clause.marks[::-1]))
            is_apart = len(last) < len(clause.marks) and not is_explained and _is_timed(Clause(last[::-1]))
            yield from (
                mark
                for mark in clause.marks
                if mark.role in TOPICS - {"meal", "diet"} and not (is_apart and mark in last)
            )


def _is_timed(words: Clause) -> bool:
    timed = words.has("factor") or words.says("once", "times") or any(weekday_of(m) is not None for m in words.marks)
    return timed and not words.has("and", "or", "allergic", "allergy", "reaction", "cannot", "discomfort")
