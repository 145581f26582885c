"""Making sentences of lists that are numbered or laid out in lines, so that a heading governs what stands under it.

Shorthand is written out first.
"""

import re

from engine.datafiles import read
from engine.folders import DATA
from engine.food.vocabulary import vocabulary

_ITEM = r"[ \t]*(?:[-*•]|\d+[.)])?[ \t]*((?:[^\s:.?!]+ ?){1,4}+)[ \t]*(?:\n|$)"
_HEADED = re.compile(rf"(?::|\b(?:have|eat|to|like|avoid|without|hates?))[ \t]*\n(?P<items>(?:{_ITEM})+)", re.I)
_COUNTER = r"(?<![\w.])\(?(?:\d{1,2}|[a-h])[.)](?!\d|\w\.)\s*"
_COUNTED = re.compile(rf"(?=\(?[1a][.)])(?:{_COUNTER}(?:(?!{_COUNTER})[^\d:?!]){{2,60}}+){{2,}}", re.I)
_IN_ORDER = re.compile(r"(allerg\w+(?: are| to)?:?\s+)first(?:ly)?\b[,:]?([^.?!]*)", re.I)
_ORDINAL = re.compile(r"[,;]?(?: and)? (?:second|third|fourth|fifth|last)(?:ly)?\b[,:]?", re.I)
_OF_A_MEAL = re.compile(r"(?:is|was|it|no|not|with|without|too|more|less)\b", re.I)
_OF_ALLERGIES = re.compile(r"[^\n:]*allerg[^\n:]*:", re.I)
_PERSON = re.compile(r"(?<=[:\n,;])[ \t]*[-*•]?[ \t]*((?:my )?\w+) ?(?:[:=]| [-–—]) ")
_SHORTHAND = {
    re.compile(short, re.I): full
    for short, full in read(DATA / "dialogue" / "phrasing" / "shorthand.yml", dict[str, str]).items()
}


def as_sentences(text: str) -> str:
    for short, full in _SHORTHAND.items():
        text = short.sub(full, text)
    text = _IN_ORDER.sub(lambda told: told[1] + _ORDINAL.sub(" and", told[2]), text)
    return _COUNTED.sub(_uncounted, _HEADED.sub(_run_on, _by_person(text)))


def _uncounted(counted: re.Match[str]) -> str:
    """Of "1. eggs 2. milk", whose numbers would end a sentence and point at meals."""
    *items, last = re.split(_COUNTER, counted[0], flags=re.I)[1:]
    is_plain = all(len(each.split()) <= 4 for each in items) and not any(map(_OF_A_MEAL.match, [*items, last]))
    if not (is_plain and any(vocabulary().foods_named_in(counted[0]))):
        return counted[0]
    return " and ".join([*(re.sub(r"(?:\band\b|[\s,.;])+$", "", each) for each in items), last])


def _run_on(headed: re.Match[str]) -> str:
    items = (item.strip() for item in re.findall(_ITEM, headed["items"]))
    return f"{headed[0].splitlines()[0]} {' and '.join(items)}\n"


def _by_person(text: str) -> str:
    """ "Allergies: Tom - peanuts, me - eggs" names people, and "Allergies: peanuts - severe" does not."""

    def sentence(entry: re.Match[str]) -> str:
        who = entry[1]
        if not (who.istitle() or re.fullmatch(r"my .+|me", who, re.I)) or any(vocabulary().foods_named_in(who)):
            return entry[0]
        return "\nI am allergic to " if who.lower() in ("me", "myself") else f"\n{who} is allergic to "

    if not (heading := _OF_ALLERGIES.match(text)) or any(vocabulary().foods_named_in(heading[0])):
        return text
    rest = _PERSON.sub(sentence, text)[heading.end() :]
    return rest if re.match(r"\s*[\w ]+ allergic to ", rest) and rest != text[heading.end() :] else text
