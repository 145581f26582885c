"""What a recipe's text says about itself: "Serves 4", "Prep 10 min", "Cuisine: Thai"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from engine.importers.patterns import any_of, pattern
from engine.importers.recipes.cues import CUES
from engine.importers.recipes.servings_and_time import RANGE, SERVING_WORD, TIME_UNIT, servings_in, total_minutes

_IS = r"(?: ?[:=–-])? ?(?:about |approx\.? |around |~)?"
_TIME = (
    rf"(?:(?:{RANGE}|(?:half )?an?) ?{TIME_UNIT}\.?(?:,? (?:and )?(?=\d+ ?m(?:in\w*)?\b(?! (?:prep|cook))))?)+|PT\w+"
)
_TOTAL, _PART = any_of(CUES.total_time_labels), any_of(CUES.part_time_labels)
_COUNTED = rf"(?: (?!(?:{_TOTAL}|{_PART}|{any_of(CUES.servings_labels)}|calories){_IS}\d)[^\W\d]+){{0,3}}"
FACT = pattern(
    rf"\b(?:{_PART}{_IS}(?P<part>{_TIME})"
    rf"|{_TOTAL}{_IS}(?P<total>{_TIME})"
    rf"|(?P<bare>{_TIME})(?: (?:(?P<spent>{_PART})|total)(?!{_IS}\d))?"
    rf"|(?P<servings>(?:for )?{RANGE} {SERVING_WORD}|for {RANGE}(?=\W*$)"
    rf"|{any_of(CUES.servings_labels)}{_IS}(?>{RANGE})(?! ?{TIME_UNIT}){_COUNTED})"
    rf"|{any_of(CUES.keyword_labels)}: (?P<keywords>[^|:]+)(?=$|\|)"
    rf"|(?:{any_of(CUES.source_labels)}: |(?=https?://))(?P<source>https?://\S+|[^|]+)"
    r"|(?:difficulty|calories): \w+(?: kcal)?)"
)
_MOST_CHARACTERS = 400


@dataclass(frozen=True)
class Facts:
    servings: int | None
    minutes: int | None
    keywords: list[str]
    source: str


def is_facts(text: str) -> bool:
    """Whether the text says nothing else."""
    if len(text) > _MOST_CHARACTERS:
        return False
    rest, count = FACT.subn("", text)
    return count > 0 and not re.search(r"\w", re.sub(r"\b(?:and|plus \w+ing)\b", "", rest))


def facts_in(texts: Iterable[str]) -> Facts:
    found = [fact for text in texts for fact in FACT.finditer(text)]

    def stated(name: str) -> list[str]:
        return [fact[name] for fact in found if fact[name]]

    parts = stated("part") + [fact["bare"] for fact in found if fact["spent"]]
    return Facts(
        servings=servings_in(stated("servings")),
        minutes=total_minutes(stated("total"), parts) or total_minutes(stated("bare")),
        keywords=[keywords.strip("[] ") for keywords in stated("keywords")],
        source=next(iter(stated("source")), ""),
    )
