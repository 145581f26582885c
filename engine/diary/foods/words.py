"""The words of a meal, each in the one spelling that it is looked up by. data/diary/words.yml describes the tables."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Generic, Literal, NamedTuple, TypeVar

from pydantic import PositiveFloat

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import fold, stem

T = TypeVar("T")
Words = tuple[str, ...]
Joint = Literal["and", "with", "on", "made", "stop"]
ABSENT = "-"  # before a word for what a food is without

_TOKEN = re.compile(r"\d+(?:\.\d+)?%|w/o\b|[^\W_]+(?:['’][^\W_]+)*|[,.;:()&+/!?\n]")
_AND = {"&": "and", "n": "and"}


class Unit(Record):
    also: Words = ()
    said: str | None = None
    g: PositiveFloat | None = None
    ml: PositiveFloat | None = None
    of: bool = False


class Wording(Record):
    units: dict[str, Unit]
    sizes: dict[str, Words]
    times: dict[str, PositiveFloat]
    vague: dict[str, PositiveFloat]
    numbers: dict[str, PositiveFloat]
    joints: dict[Joint, Words]
    without: Words
    glue: Words
    harmless: Words
    not_foods: Words
    of_clauses: frozenset[str]
    makers: frozenset[str]
    unsaid_nouns: dict[str, str]
    dialects: dict[str, Words]
    free_of: dict[str, str]
    american: dict[str, str]
    same: dict[str, Words]
    answers_to: dict[str, str]
    unsaid: dict[float, Words]
    shelves: frozenset[str]


class Word(NamedTuple):
    text: str
    start: int = 0
    end: int = 0
    typed: str = ""  # folded

    @property
    def plural(self) -> bool:
        return self.typed.endswith("s") and not stem(self.typed).endswith("s")


class Phrases(Generic[T]):
    """What some phrases stand for, to be found among words."""

    def __init__(self, meanings: Mapping[Words, T]) -> None:
        self._meanings = meanings
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(meanings, key=len) if phrase}

    def at(self, words: Words, start: int) -> tuple[T, int] | None:
        """The meaning of the longest that begins here, and where it ends."""
        for end in range(min(start + self._longest.get(words[start], 0), len(words)), start, -1):
            if words[start:end] in self._meanings:
                return self._meanings[words[start:end]], end
        return None


@cache
def wording() -> Wording:
    return read(DATA / "diary" / "words.yml", Wording)


def tokens(text: str) -> list[Word]:
    """Words and marks as they were typed, but for case and number."""
    return [Word(_stem(found[0]), *found.span(), fold(found[0])) for found in _TOKEN.finditer(text)]


def stems(text: str) -> Words:
    return tuple(map(_stem, _TOKEN.findall(text)))


def texts(words: Sequence[Word]) -> Words:
    return tuple(word.text for word in words)


@lru_cache(maxsize=20_000)
def words_of(name: str) -> Words:
    return tuple(text for text, _, _ in _plain(stems(name)))


def plain(words: Sequence[Word]) -> list[Word]:
    """Without glue, in the usual spelling, and marked where they are absent."""
    return [words[end - 1]._replace(text=text, start=words[start].start) for text, start, end in _plain(texts(words))]


def present(words: Words) -> Words:
    return tuple(word for word in words if word[0] != ABSENT)


def _plain(said: Words) -> Iterator[tuple[str, int, int]]:
    usual, place, sign = _usual(), 0, ""
    while place < len(said):
        word, end = usual.at(said, place) or (said[place], place + 1)
        if word == ABSENT:
            sign = ABSENT
        elif word[:1].isalnum() or word[1:]:
            yield sign + word.removeprefix(sign), place, end
        place = end


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    return _AND.get(word) or stem(fold(word))


@cache
def _usual() -> Phrases[str]:
    same = {"": wording().glue, ABSENT: wording().without, **wording().same}
    return Phrases({stems(each): stem(usual) for usual, others in same.items() for each in others})


@cache
def harmless() -> frozenset[str]:
    return frozenset(word for each in wording().harmless for word in words_of(each))


@cache
def not_foods() -> frozenset[str]:
    return frozenset(word for each in wording().not_foods for word in words_of(each))
