"""Reading tags in a person's own words, and what each would have less or more of."""

import re
from collections.abc import Iterator

from bot.language.marks import TOPICS, lexicon
from bot.language.statements.amounts import measure_of
from bot.language.statements.qualities import leans_in
from bot.language.taste.stars import VERDICTS, is_refused
from engine.food.measures import Direction, opposite
from engine.taste.opinions import Tag

_DIRECTIONS: tuple[Direction, ...] = ("less", "more")
_ASKING = [(way, re.compile(rf"\b{pattern}")) for way in _DIRECTIONS for pattern in VERDICTS.tags[way]]
_SLOW = re.compile("|".join(VERDICTS.tags["slow"]))
_DEGREES, _WORDS = "|".join(VERDICTS.tags["degree"]), "|".join(sorted(VERDICTS.gripes | VERDICTS.praises))
_ADJECTIVE = re.compile(rf"\b(?:(?:{_DEGREES}) )?(?P<what>{_WORDS})\b")


def read_tags(text: str) -> Iterator[Tag]:
    if slow := _SLOW.search(text):
        yield from [] if is_refused(text, slow.start()) else [Tag(slow[0], False, ("minutes", "less"))]
        text = text.replace(slow[0], "")
    for direction, pattern in _ASKING:
        for found in pattern.finditer(text):
            is_a_judgement = found["what"] in ("good", "bad", "tasty", "delicious", "much", "keen", "great")
            if not is_a_judgement and not is_refused(text, found.start()):
                yield Tag(found[0], False, _wish(found["what"], direction))
        text = pattern.sub("", text)
    for found in _ADJECTIVE.finditer(text):
        following = lexicon().mark(text[found.end() :])[:1]
        begins_a_name = any(mark.role in ("food", "dish") for mark in following)  # "the creamy cod orzo"
        if not begins_a_name and not is_refused(text, found.start()):
            praise = found["what"] in VERDICTS.praises
            yield Tag(found[0], praise, _wish(found["what"], "more" if praise else "less"))


def _wish(word: str, direction: Direction) -> tuple[str, Direction] | None:
    if word in VERDICTS.wishes:
        return VERDICTS.wishes[word]
    mark = next(iter(lexicon().mark(word)), None)
    if mark is None:
        return None
    if mark.role in ("quality", "complaint", "ambiguous", "healthy"):
        lean = leans_in(mark)[0]
        return lean.measure, lean.direction if direction == "more" else opposite(lean.direction)
    if what := measure_of(mark) or (mark.role in {*TOPICS, "word"} and mark.value):
        return what, direction
    return None
