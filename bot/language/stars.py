"""Reading how good a meal was, from figures ("8/10") and from words ("not bad")."""

import re

from bot.language.clauses import Clause
from bot.language.phrasing import AnyPhrase
from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.measures import Direction
from engine.taste.opinions import BEST_STARS, WORST_STARS


class Judgement(Record):
    stars: float
    refused: float | None = None
    words: AnyPhrase


class Phrasing(Record):
    judgements: tuple[Judgement, ...]
    phrases: dict[str, AnyPhrase]
    tags: dict[str, tuple[str, ...]]
    gripes: frozenset[str]
    praises: frozenset[str]
    wishes: dict[str, tuple[str, Direction] | None]


VERDICTS = read(DATA / "dialogue" / "phrasing" / "verdicts.yml", Phrasing)
BY_LABEL = {"loved": 5.0, "liked": 4.0, "middling": 3.0, "disliked": 2.0, "hated": 1.0}  # of the classifier
REFUSAL_REACH = 4  # words

_N = r"(?<![\d.])(?P<n>\d+(?:\.\d+)?)"
_FIGURES = (
    re.compile(
        rf"{_N}(?: stars?)? ?(?:/|out of|outta|of|on) ?(?P<scale>5|10|100)\b(?: stars?)?(?! ?(?:cup|tsp|tbsp|of))"
    ),
    re.compile(rf"{_N} stars?\b(?! anise)"),
    re.compile(
        rf"\b(?:give|giving|gave|rate|rating|rated|score|gets|deserves)\b(?! me| us).* {_N}(?<!number \d)(?: instead)?$"
    ),
    re.compile(rf"\b(?:its|was|is|thats) (?:\w+ )?(?:a|an)(?: solid| strong)? {_N}$"),
)
_HEDGES = "a|an|about|solid|maybe|probably|like|more|id|i|say|give|make|it|that|to|change|actually|hmm|um"
_BARE = re.compile(rf"^(?:(?:{_HEDGES}) )*{_N}(?: i guess| i think| maybe| for me)?$")


def figured(clause: Clause) -> str:
    """Its text, with numbers as digits."""
    return " ".join(
        f"{float(mark.value):g}" if mark.role == "number" and "/" not in mark.text else mark.text.replace("zero", "0")
        for mark in clause.marks
    )


def stated_stars(text: str, *, bare: bool) -> tuple[float, str] | None:
    """The stars, which may be more than there are, and the words that gave them. `bare` lets a number alone do."""
    found = next(filter(None, (pattern.search(text) for pattern in (*_FIGURES, *[_BARE] * bare))), None)
    if not found:
        return None
    stars = float(found["n"])
    if scale := found.groupdict().get("scale"):
        stars = min(BEST_STARS * stars / float(scale), BEST_STARS)  # "11/10"
    return max(round(stars * 2) / 2, WORST_STARS), text[found.start("n") : found.end()]


def judged_stars(text: str) -> tuple[float, str] | None:
    for judgement in VERDICTS.judgements:
        if found := judgement.words.search(text):
            refused = judgement.refused if is_refused(text, found.start()) else None
            return refused or judgement.stars, found[0]
    return None


def is_refused(text: str, place: int) -> bool:
    return says("refusal", " ".join(text[:place].split()[-REFUSAL_REACH:]))


def says(phrase: str, text: str) -> bool:
    return bool(VERDICTS.phrases[phrase].search(text))
