"""A recipe's steps as clauses: which lines each names, and what it does with them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from engine.food.cooking.rules import RULES, Cue, Nature
from engine.food.ingredients import Ingredient
from engine.food.names import fold, key, stem

_CUES = {phrase: cue for cue, phrases in RULES.cues.items() for phrase in phrases}
_WORDS = re.compile(r"[a-z]+|\d+(?:[./]\d+)?|[.;!,]")
_ARTICLES = frozenset({"a", "an", "the"})
_STOPS = frozenset(".;!")
_AFTER_AN_OBJECT = frozenset({",", "and", "into", "over", "to"})
_MINUTES = {"minute": 1, "min": 1, "hour": 60, "hr": 60}
_ALWAYS = frozenset({*_CUES, *_STOPS, *_AFTER_AN_OBJECT, *_MINUTES, *(phrase.split()[0] for phrase in _CUES)})


@dataclass(slots=True)
class Clause:
    step: int
    opens_sentence: bool
    lines: set[int]
    cues: set[Cue]
    minutes: float = 0


def read_clauses(steps: Sequence[str], lines: Sequence[Ingredient], natures: Sequence[Nature]) -> list[Clause]:
    names = _names(lines, natures)
    return [
        clause
        for number, step in enumerate(steps)
        for clause in _clauses(number, step, names)
        if clause.lines or clause.cues
    ]


def _clauses(number: int, step: str, names: dict[str, set[int]]) -> Iterator[Clause]:
    """Draining is a clause of its own, so that "drain and serve with the beef" does not drain the beef."""
    words = [stem(word) for word in _WORDS.findall(fold(step)) if word not in _ARTICLES]
    clause, paired = Clause(number, True, set(), set()), False
    for word, following in pairwise([*words, ""]):
        if paired:
            paired = False
            continue
        if following in _MINUTES and word.isdecimal() and len(word) < 4:
            clause.minutes = clause.minutes or int(word) * _MINUTES[following]
        if word not in _ALWAYS and word not in names:
            continue
        pair = f"{word} {following}"
        paired = pair in _CUES or pair in names
        phrase = pair if paired else word
        cue = _CUES.get(phrase)
        if word in _STOPS or cue in ("break", "drain") or (word in _AFTER_AN_OBJECT and "drain" in clause.cues):
            yield clause
            clause = Clause(number, word in _STOPS, set(), set())
        if cue:
            clause.cues.add(cue)
        if phrase in names:
            clause.lines |= names[phrase]
    yield clause


def _names(lines: Sequence[Ingredient], natures: Sequence[Nature]) -> dict[str, set[int]]:
    """The lines that each word or pair stands for: those that it fits best, so "chicken" is not the chicken stock."""
    names: dict[str, set[int]] = {}
    best: dict[str, int] = {}
    for index, (line, nature) in enumerate(zip(lines, natures, strict=True)):
        for name, fit in _ways_to_name(line.name, line.food or "", nature):
            if fit > best.get(name, -1):
                best[name], names[name] = fit, {index} if fit else set()
            elif fit and fit == best[name]:
                names[name].add(index)
    return names


@lru_cache(maxsize=50_000)
def _ways_to_name(written: str, food: str, nature: Nature) -> tuple[tuple[str, int], ...]:
    """Each with its fit: 3 for the name, 2 for its last word or a kind, 1 for another word, 0 for a pair's start."""
    names = [words for name in (food, written) if (words := key(name).split())]
    fits = {word: int(word not in RULES.vague) for words in names for word in words}
    fits |= {kind: 2 for kind in map(key, nature.kinds) if " " not in kind}
    fits |= {words[-1]: 2 for words in names if words[-1] not in RULES.vague}
    fits |= {" ".join(pair): 3 for words in names for pair in pairwise(words) if pair[1] not in _AFTER_AN_OBJECT}
    fits |= {words[0]: 3 for words in names if len(words) == 1}
    return tuple(fits.items())
