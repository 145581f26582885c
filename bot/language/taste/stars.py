"""Reading how good a meal was, from figures ("8/10") and from words ("not bad")."""

import re
from collections.abc import Sequence

from bot.language.marks import NOTHING, TOPICS, Mark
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
    figures: dict[str, tuple[str, ...]]
    judgements: tuple[Judgement, ...]
    phrases: dict[str, AnyPhrase]
    tags: dict[str, tuple[str, ...]]
    gripes: frozenset[str]
    praises: frozenset[str]
    wishes: dict[str, tuple[str, Direction] | None]


VERDICTS = read(DATA / "dialogue" / "phrasing" / "verdicts.yml", Phrasing)
BY_LABEL = {"loved": 5.0, "liked": 4.0, "middling": 3.0, "disliked": 2.0, "hated": 1.0}  # of the classifier
REFUSAL_REACH = 4  # words

_FIGURES = {
    name: [re.compile(pattern.replace("NUMBER", r"(?<![\d.])(?P<n>\d+(?:\.\d+)?)")) for pattern in patterns]
    for name, patterns in VERDICTS.figures.items()
}


def figured(marks: Sequence[Mark]) -> str:
    """Their text, with numbers as digits, apart from the "one" of "that one"."""

    def word(before: Mark, mark: Mark, after: Mark) -> str:
        stands_in = mark.text == "one" and before.role in ("position", *TOPICS) and after.text not in ("star", "out of")
        is_a_figure = mark.role == "number" and not stands_in and not re.fullmatch(r"\d+/\d+", mark.text)
        return f"{float(mark.value):g}" if is_a_figure else "0" if mark.text == "zero" else mark.text

    return " ".join(map(word, [NOTHING, *marks], marks, [*marks[1:], NOTHING]))


def stated_stars(marks: Sequence[Mark], *, bare: bool) -> tuple[float, Sequence[Mark]] | None:
    """The stars, which may be more than there are, and the marks that gave them. `bare` lets a number alone do."""
    text, patterns = figured(marks), _FIGURES["stars"] + _FIGURES["bare"] * bare
    if not (found := next(filter(None, (pattern.search(text) for pattern in patterns)), None)):
        return None
    stars = float(found["n"])
    if scale := found.groupdict().get("scale"):
        stars = min(BEST_STARS * stars / float(scale), BEST_STARS)  # "11/10"
    giving = [mark for end, mark in enumerate(marks, 1) if found.start("n") < len(figured(marks[:end])) <= found.end()]
    return max(round(stars * 2) / 2, WORST_STARS), giving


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
