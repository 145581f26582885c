"""Making sentences of forms and lists, so that a heading governs what stands under it.

A heading that warns of harm is said again before each of its items. So no counter, note or line break can come between
an allergy and its food. Shorthand is written out first.
"""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from bot.language.clauses import ASKING, PADDING, PEOPLE, Clause, first
from bot.language.counters import COUNTER, counted_lists
from bot.language.forms import with_owners
from bot.language.marks import TOPICS, lexicon, roles
from bot.language.rosters import with_rosters
from bot.language.statements.discourse import tells_of_a_reaction
from bot.language.statements.people import phrasing
from engine.datafiles import read
from engine.folders import DATA
from engine.food.vocabulary import vocabulary

LONGEST_HEADING = 100  # characters
MOST_REPEATS = 40  # of a heading. Any further items follow on from the last
LONGEST_PLAIN_ITEM = 4  # words

_HARMS = roles("allergic allergy cannot reaction discomfort")
_TASTES = roles("like dislike never")
_OTHER_TALK = ASKING | PEOPLE | _TASTES | roles("have with diet")
_MARKER = re.compile(rf"(?:[-*•–→✅❌]|\[.?\]|{COUNTER.pattern})\s*", re.I)
_LEADS_ON = re.compile(r"(?::|\b(?:have|eat|to|like|avoid|without|hates?))$", re.I)
_DASHED_LABEL = re.compile(r"^([^\n:]{3,40}?) [-–—] ", re.M)
_SEVERITY = re.compile(rf"^{phrasing().severity.pattern}:\s*", re.I)
_OF_A_MEAL = re.compile(r"(?:is|was|it|no|not|with|without|too|more|less)\b", re.I)
_SHORTHAND = {
    re.compile(short, re.I): full
    for short, full in read(DATA / "dialogue" / "phrasing" / "shorthand.yml", dict[str, str]).items()
}


def as_sentences(text: str) -> str:
    for short, full in _SHORTHAND.items():
        text = short.sub(full, text)
    text = _DASHED_LABEL.sub(lambda label: f"{label[1]}: " if _names_a_stance(label[1]) else label[0], text)
    lines = _warnings_in_lines(with_owners(with_rosters(text))).splitlines()
    return _without_counters("\n".join(_under_headings([line.strip() for line in lines])))


def _warnings_in_lines(text: str) -> str:
    """As in "allergies: 1. eggs 2. milk". An ordinal counts only just before a food."""
    for counted in reversed([*counted_lists(text)]):
        lead, items = text[: counted.start].rstrip(), [*counted.items, text[counted.end :]]
        if _warning(lead) and not (counted.in_words and any(first(_read(each).marks).role != "food" for each in items)):
            text = "\n- ".join([lead, *items])
    return text


def _without_counters(text: str) -> str:
    """Of "1. eggs 2. milk", whose numbers would end a sentence and point at meals."""
    for counted in reversed([*counted_lists(text)]):
        items = [*counted.items, text[counted.end :]]
        is_plain = all(map(_is_plain, counted.items)) and not (counted.in_words or any(map(_OF_A_MEAL.match, items)))
        if is_plain and any(vocabulary().foods_named_in(" ".join(items))):
            text = text[: counted.start] + " and ".join(items)
    return text


def _under_headings(lines: list[str]) -> Iterator[str]:
    while lines:
        heading, *lines = lines
        below = lines[1:] if lines[:1] == [""] else lines
        if below and (warning := _warning(heading)) and (items := _warned_of(below[:MOST_REPEATS])):
            lead = heading[: heading.rindex(warning)]
            yield lead + "\n".join(f"{warning}: {each}" for each in _with_bare_foods_joined(items))
            lines = below[len(items) :]
        elif below and (opening := _opening(heading)) and (items := [*takewhile(_is_plain_item, below)]):
            yield f"{opening} {' and '.join(map(_unmarked, items))}"
            lines = below[len(items) :]
        else:
            yield heading


def _warning(text: str) -> str:
    """Its last sentence, if that tells of harm and leaves the foods to what follows."""
    last = re.split(r"\n|[.!?] ", text[-LONGEST_HEADING - 1 :].rstrip(" :.*-"))[-1].lstrip("*# ")
    if len(last) > LONGEST_HEADING or last.endswith("?") or (heading := _read(last)).has("food", "not_food"):
        return ""
    cues = [mark for _, mark in heading.each(*_HARMS, *_TASTES, "want", "question", "negation", "fine")]
    is_denied = heading.has("allergic", "allergy") and not tells_of_a_reaction(heading)
    return last if first(cues[::-1]).role in _HARMS and not is_denied else ""


def _warned_of(lines: list[str]) -> list[str]:
    """Whatever has a bullet or a counter, and the short lines that do not turn to something else."""

    def is_an_item(place: int) -> bool:
        line = lines[place]
        if not line:
            return any(map(_is_marked, lines[place + 1 : place + 2]))
        item = _read(_SEVERITY.sub("", _unmarked(line)))
        if line.endswith(":") or _names_a_stance(line.partition(":")[0]):
            return False
        is_short = _is_plain(line) and item.has(*TOPICS) and not item.has(*_OTHER_TALK)
        return _is_marked(line) or is_short or bool(_SEVERITY.match(line))

    return lines[: len([*takewhile(is_an_item, range(len(lines)))])]


def _with_bare_foods_joined(items: list[str]) -> Iterator[str]:
    """Which keeps them one statement, for a "so is my son" to refer to."""
    entries = (_SEVERITY.sub("", _unmarked(item)) for item in items if item)
    for is_bare, run in groupby(entries, key=lambda entry: _read(entry).is_only({"food"})):
        alike = [*run]
        yield from [" and ".join(alike)] if is_bare else alike


def _opening(heading: str) -> str:
    """The heading as it leads on to a list, if it does."""
    heading = heading.strip("*#_ ")
    return heading if _LEADS_ON.search(heading) else f"{heading}:" * _names_a_stance(heading)


def _names_a_stance(line: str) -> bool:
    """As "Dislikes" and "my favourite foods" do, with nothing else."""
    label = _read(line) if len(line.split()) <= LONGEST_PLAIN_ITEM else Clause([])
    return label.has(*_TASTES, "allergy") and label.is_only(_TASTES | PADDING | {"allergy"})


def _is_plain_item(line: str) -> bool:
    return _is_plain(_unmarked(line)) and not _names_a_stance(line)


def _is_plain(item: str) -> bool:
    return 0 < len(item.split()) <= LONGEST_PLAIN_ITEM and not re.search(r"[:.?!]", item)


def _is_marked(line: str) -> bool:
    return bool(_MARKER.match(line)) and not line.startswith("**")


def _unmarked(line: str) -> str:
    return _MARKER.sub("", line, count=1) if _is_marked(line) else line


def _read(text: str) -> Clause:
    return Clause(lexicon().mark(text[:LONGEST_HEADING]))
