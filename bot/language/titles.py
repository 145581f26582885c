"""Finding the titles of a person's own recipes in a message, where they then read as "it"."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from bot.language.clauses import PADDING, SEPARATORS, first
from bot.language.marks import TOPICS, Mark, roles
from bot.language.words import Word
from engine.food.names import key

_POINTING = ("the", "my", "our", "these", "those", "this", "that")
# After these, "peanut butter cookies" is a food, even if it is a title too.
_STANCES = roles("allergic allergy cannot never like dislike ate reaction")
_LONGEST_TITLE_MARKS = 16


def with_titles(marks: list[Mark], titles: dict[str, str], on_show: Sequence[str]) -> list[Mark]:
    """The longest title that is found becomes one mark, whose value is the recipe's id. The first of equals wins."""
    typed = cache(lambda start, end: set(_typed(marks[start:end]).split() or [""]))  # for every title alike
    found = (
        (end - start, start, end, recipe_id)
        for recipe_id, title in titles.items()
        for start, end in _runs(len(marks), typed, set(title.split()))
        if _names_it(marks, start, end, title) or _points_at_it(marks, start, end, title, on_show)
    )
    if not (best := max(found, key=lambda each: each[0], default=None)):
        return marks
    _, start, end, recipe_id = best
    start -= start > 0 and marks[start - 1].text in _POINTING
    end += first(marks[end:]).text == "recipe"
    return [*marks[:start], Mark("it", recipe_id, [Word("it", "it")]), *marks[end:]]


def _runs(count: int, typed: Callable[[int, int], set[str]], title: set[str]) -> Iterator[tuple[int, int]]:
    for start in range(count):
        for end in range(start + 1, min(start + _LONGEST_TITLE_MARKS, count) + 1):
            if not typed(start, end) <= title:
                break
            yield start, end


def _names_it(marks: list[Mark], start: int, end: int, title: str) -> bool:
    run, before = marks[start:end], first(marks[:start][::-1])
    lead = first(marks[:start][::-1], PADDING | SEPARATORS | TOPICS | {"to", "it"})
    if lead.role in _STANCES or first(marks[end:]).role in _STANCES | {"make", "free"}:
        return False
    telling = [mark for mark in run if mark.role in TOPICS | {"word", "name", "household"}]
    is_mine = before.text in ("my", "our") or first(marks[end:]).text == "recipe" or _was_sent(marks[end:])
    if _typed(run) == title and (len(telling) > 1 or (telling and telling[0].role == "word")):
        return before.text in _POINTING or any(mark.role not in TOPICS for mark in telling) or lead.role == ""
    if not telling or run[0] is not telling[0] or run[-1] is not telling[-1]:
        return False
    if is_mine and telling[-1].role in ("dish", "food", "word"):
        return True
    has_a_name = any(
        mark.role in ("name", "household") or (mark.role == "word" and _is_strange(mark)) for mark in telling
    )
    return len(telling) > 1 and (before.text in _POINTING or has_a_name)


def _points_at_it(marks: list[Mark], start: int, end: int, title: str, on_show: Sequence[str]) -> bool:
    """As in "the stew" and "delete pancakes", unless another of that name is on show."""
    before, name = first(marks[:start][::-1]), _typed(marks[start:end])
    is_its_name = marks[end - 1].role == "dish" and title.endswith(name)
    lead = first(marks[:start][::-1], PADDING | {"to", "it"})
    refused = lead.role in _STANCES | {"negation"} and lead.text != "get rid of"
    pointed = before.text in ("delete", "rename") or (before.text in _POINTING and not refused)
    return is_its_name and pointed and not any(name in other and other != title for other in map(key, on_show))


def _was_sent(rest: list[Mark]) -> bool:
    """As in "the feta thing I saved"."""
    return bool(
        re.match(r"(?:\w+ ){0,2}i (?:saved|sent|gave|added|pasted)\b", " ".join(mark.text for mark in rest[:5]))
    )


def _is_strange(mark: Mark) -> bool:
    return not mark.english or _typed([mark]) != key(mark.text)


def _typed(marks: list[Mark]) -> str:
    """Before any mending of its spelling, which would turn Ned's into needs."""
    return key(" ".join(dict.fromkeys(word.typed for mark in marks for word in mark.words)))
