"""A chat message as a row of marks: names of tests, figures, days, and the words that tie them together."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.importers.labs.cues import TYPED
from engine.importers.labs.notation import BOUND, NUMBER, PRESSURES, RANGE, RANGE_WORD
from engine.importers.labs.spoken import spoken_at
from engine.importers.labs.when import day_at
from engine.importers.patterns import any_of, pattern
from engine.labs.catalogue import all_names, find_test, is_ambiguous
from engine.labs.units import unit_at, unit_of

LONGEST_NAME = 60
SHORTEST_MENDED = 6
LONGEST_WITH_ONE_SLIP = 9
FINDINGS = frozenset({"low", "normal", "high", "positive", "negative"})


@dataclass(slots=True)
class Mark:
    kind: str  # one in labs-typed.yml, or name, figure, pair, range, day, aside or other
    start: int = 0
    end: int = 0
    words: str = ""  # in lower case; of a figure or a range, the numbers alone
    test: str | None = None  # None for the name of a test that is not in the catalogue
    everyday: bool = False  # the name is also a word for something else
    unit: str = ""
    bound: str = ""
    day: date | None = None


_ATOM = re.compile(r"[^\W\d_]+(?:'(?!s\b)[^\W\d_]+)?|'s\b|\d+|\n|\S")
_JOINT = re.compile(r"[ \t_-]{0,3}")
_DECIMALS = re.compile(r"[.,]\d")
_ASIDE = pattern(
    rf"\d\d?:\d\d?(?: ?[ap]m\b)?|\d\d?(?:\.\d\d)? ?[ap]m\b|by {NUMBER}%?|\d\d?(?:st|nd|rd|th)\b"
    rf"|(?:{NUMBER}|{any_of(TYPED.counts)})[ -]?{any_of(TYPED.durations)}(?! old)|(?<![^\n])\d\d?[.)] "
)
_COUNTED = pattern(
    rf"[$£€]{NUMBER}|{any_of(TYPED.numbered)} \d+|\d+[fm]\b(?!/)"
    rf"|{NUMBER}(?:[ -]?{any_of((*TYPED.counted, *TYPED.durations))}| ?(?:[a-zµ]{{1,5}} )?{any_of(TYPED.rates)})"
)
_RANGE = pattern(rf"(?:{RANGE_WORD}(?: is| of)?[ :.=]{{0,3}}|[(\[] ?)(?P<range>{RANGE})|(?P<bare>{RANGE})")
_PAIR = pattern(r"(\d{2,3}) ?(?:/|\\|over|on) ?(\d{1,3})(?![./]?\d)")
_FIGURE = pattern(
    rf"(?:(?P<bound>{BOUND}) ?)?(?P<number>\d{{1,3}} point \d\d?|(?:[12] \d{{3}}|\d{{1,3}} 000)\b|{NUMBER})"
)
_DASHED_PAIR = re.compile(r"(\d{2,3}) ?- ?(\d{2,3})(?![./-]?\d)")
_VALUE_AND_MONTH = re.compile(r"\d\d? [a-z]+ \d{4}(?!\D{0,20}\d)")
_HUNDREDS = re.compile(r"(\d\d?0)'?s\b")  # "in the 400s"
_GRADE = re.compile(r"[1-4]\+(?!\d)")
_NEXT_TEST = pattern(r"(?:mg|k)[ :=+]{1,3}\d")  # "k 4.2 mg 0.8"
_FLAG = pattern(r" ?[hl]{1,2}(?![\w/])")  # as copied from a report
_MULTIPLE = pattern(rf"{any_of(TYPED.multiples)}(?!/)")


def marks_in(text: str, today: date) -> list[Mark]:
    lower = "".join(sign if len(low := sign.lower()) > 1 else low for sign in text).replace("’", "'")
    marks: list[Mark] = []
    position = 0
    while atom := _ATOM.search(lower, position):
        last = marks[-1] if marks else Mark("stop")
        mark = max(_readings(lower, atom, marks, today), key=lambda each: each.end)
        mark.start, position = atom.start(), mark.end
        mark.words = mark.words or lower[mark.start : mark.end]
        if mark.kind in ("figure", "pair", "range"):
            mark.unit, mark.end = unit_after(text, mark.end)
            position = mark.end
        elif mark.kind == "name":
            while marks and len(mark.words) < LONGEST_NAME and (whole := _joined(marks[-1], mark)):
                mark = whole
                marks.pop()
        elif mark.kind == "qualifier" and last.kind == "name" and len(last.words) < LONGEST_NAME:
            mark = _joined(marks.pop(), mark) or mark
        marks.append(mark)
    return marks


def unit_after(text: str, end: int) -> tuple[str, int]:
    """The unit of the figure that ends here, if it has one, and where that ends."""
    if flag := _FLAG.match(text, end):
        end = flag.end()
    start = end + text.startswith(" ", end)
    if _NEXT_TEST.match(text, start) or text[start : start + 1].isspace():
        return "", end
    written = unit_at(text, start)
    if written and (unit := unit_of(written)) and unit.symbol:
        return written, start + len(written)
    multiple = _MULTIPLE.match(text, start)
    return (TYPED.multiples.get(multiple[0].lower(), ""), multiple.end()) if multiple else ("", end)


def _readings(text: str, atom: re.Match[str], before: list[Mark], today: date) -> Iterator[Mark]:
    """All that the words at this place can be. The longest counts, and of those the first."""
    start, word, last = atom.start(), atom[0], before[-1] if before else Mark("stop")
    if phrase := _phrase(text, atom):
        yield phrase
    is_value = last.kind in ("name", "verb") and _VALUE_AND_MONTH.match(text, start)  # "ferritin 9 Nov 2026"
    if not is_value and (day := day_at(text, start, today)):
        yield Mark("day", end=day[1], day=day[0])
    for kind, shape in (("aside", _ASIDE), ("other", _COUNTED), ("positive", _GRADE)):
        if found := shape.match(text, start):
            yield Mark(kind, end=found.end())
    if (found := _RANGE.match(text, start)) and (found["range"] or (last.kind == "figure" and found["bare"])):
        yield Mark("range", end=found.end(), words=found["range"] or found["bare"])
    two_tests = any(mark.words == "/" for mark in before[-3:]) and last.kind in ("name", "verb")  # "AST/ALT 45/60"
    found = None if two_tests else _PAIR.match(text, start)
    if not found and any(mark.test == PRESSURES[0] for mark in before[-3:]):
        found = dashed if (dashed := _DASHED_PAIR.match(text, start)) and int(dashed[1]) > int(dashed[2]) else None
    if found:
        yield Mark("pair", end=found.end(), words=f"{found[1]}/{found[2]}")
    is_due = last.kind == "verb" and any(mark.kind == "name" for mark in before[-3:])
    if spoken := spoken_at(text, start, is_due=is_due):
        yield Mark("figure", end=spoken[1], words=spoken[0])
    if last.words == "the" and (found := _HUNDREDS.match(text, start)):
        yield Mark("figure", end=found.end(), words=found[1], bound=">")
    glued = text[start - 1 : start].isalpha()  # "hb68" is a result, and "vitamin b7" is not
    if (found := _FIGURE.match(text, start)) and not (glued and (len(found["number"]) == 1 or word == ".")):
        number = found["number"].replace(" point ", ".").replace(" ", "")
        yield Mark("figure", end=found.end(), words=number, bound=found["bound"] or "")
    yield Mark("filler" if word.endswith("ly") or not word.isalnum() else "other", end=atom.end())


def _phrase(text: str, first: re.Match[str]) -> Mark | None:
    phrases, openings = _lexicon()
    found, words, mended = None, tuple[str, ...](), False
    atom: re.Match[str] | None = first
    while atom:
        word = atom[0]
        if (*words, word) not in openings:
            word, mended = _mended(word), True
        if (words := (*words, word)) not in openings:
            break
        cuts_number = word.isdigit() and _DECIMALS.match(text, atom.end())
        if (mark := phrases.get(words)) and not cuts_number and (mark.kind == "name" or not mended):
            found = replace(mark, end=atom.end())
        joint = _JOINT.match(text, atom.end())
        atom = _ATOM.match(text, joint.end()) if joint else None
    return found


def _joined(first: Mark, second: Mark) -> Mark | None:
    """The one name that two marks make: "fasting sugar", "free T4", "cholesterol LDL"."""
    kinds = {first.kind, second.kind} - {"name"}
    if first.kind in ("fasting", "fed"):
        return replace(second, start=first.start, words=f"{first.words} {second.words}", everyday=False)
    if not kinds <= {"qualifier"}:
        return None
    words = f"{first.words} {second.words}"
    test = find_test(words)
    if test is None and not kinds:
        return None
    everyday = test is None and (first.everyday or second.everyday)
    return Mark("name", first.start, second.end, words, test.key if test else None, everyday)


def _key(phrase: str) -> tuple[str, ...]:
    return tuple(_ATOM.findall(re.sub(r"(?<=\w)[-_](?=\w)", " ", phrase.lower())))


@cache
def _lexicon() -> tuple[dict[tuple[str, ...], Mark], frozenset[tuple[str, ...]]]:
    """The mark of each phrase, and every way in which a phrase begins."""
    names = {name: test.key for name, test in all_names()} | TYPED.names
    phrases = {
        _key(name): Mark("name", words=name, test=test, everyday=is_ambiguous(name) or name in TYPED.everyday)
        for name, test in names.items()
    }
    for kind, cues in TYPED.kinds.items():
        phrases |= {_key(spelling): Mark(kind) for cue in cues for spelling in (cue.replace("'", ""), cue)}
    return phrases, frozenset(words[:end] for words in phrases for end in range(1, len(words) + 1))


@cache
def _name_words() -> dict[str, list[str]]:
    """By their first letter, which a slip seldom touches."""
    words = {word for name, _ in all_names() for word in _key(name) if len(word) >= SHORTEST_MENDED}
    return {letter: sorted(word for word in words if word[0] == letter) for letter in {word[0] for word in words}}


@lru_cache(4096)
def _mended(word: str) -> str:
    """Of two tests that are equally near, neither is taken."""
    if len(word) < SHORTEST_MENDED or word in TYPED.not_slips:
        return word
    slips = 1 if len(word) <= LONGEST_WITH_ONE_SLIP else 2
    near = process.extract(word, _name_words().get(word[0], ()), scorer=OSA.distance, score_cutoff=slips)
    nearest = [each for each, distance, _ in near if distance == near[0][1]]
    return nearest[0] if len({test.key if (test := find_test(each)) else None for each in nearest}) == 1 else word
