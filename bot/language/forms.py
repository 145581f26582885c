"""Saying whose each entry of a form is: "Allergies: Tom - peanuts", or "Child: Amelia" above "Allergies: egg"."""

import re

from bot.language.clauses import Clause
from bot.language.marks import lexicon, roles
from bot.language.statements.people import phrasing
from engine.food.vocabulary import vocabulary

_LABELS = roles("allergy like dislike want meal")
_OF_ALLERGIES = re.compile(r"[^\n:]*allerg[^\n:]*:", re.I)
_PERSON = re.compile(r"(?<=[:\n,;])[ \t]*[-*•]?[ \t]*((?:my )?\w+) ?(?:[:=]| [-–—]) ")
_OWNER = re.compile(r"(?:(?P<relation>\w+): *)?(?P<name>[A-Z][a-z]+)(?: \(\d\d?\)|, \d\d?)?:?")
_FIELD = re.compile(r"(?:(?:food )?(?P<harm>allerg(?:y|ies)|intolerances?)|(?P<taste>(?:dis)?likes))(?::|$)", re.I)


def with_owners(text: str) -> str:
    return _by_block(_by_entry(text))


def _by_entry(text: str) -> str:
    """ "Allergies: Tom - peanuts, me - eggs" names people, and "Allergies: peanuts - severe" does not."""

    def sentence(entry: re.Match[str]) -> str:
        who = entry[1]
        if not (re.fullmatch(r"my .+|me|myself", who, re.I) or (who.istitle() and _is_a_person(who))):
            return entry[0]
        return "\nI am allergic to " if who.lower() in ("me", "myself") else f"\n{who} is allergic to "

    if not (heading := _OF_ALLERGIES.match(text)) or any(vocabulary().foods_named_in(heading[0])):
        return text
    rest = _PERSON.sub(sentence, text)[heading.end() :]
    return rest if re.match(r"\s*[\w ]+ allergic to ", rest) and rest != text[heading.end() :] else text


def _by_block(text: str) -> str:
    """One name alone may be the speaker's, and so names nobody."""
    lines = [line.strip() for line in text.splitlines()]
    owners = {
        place: owner
        for place, line in enumerate(lines[:-1])
        if _FIELD.match(lines[place + 1]) and (owner := _owner(line))
    }
    if len(owners) < 2 and not any(owner.startswith("my ") for owner in owners.values()):
        return text
    owner, written = "", []
    for place, line in enumerate(lines):
        owner = owners.get(place, owner if line else "")
        if owner and (field := _FIELD.match(line)):
            line = f"{owner} {field['taste'] or 'is allergic to'}:{line[field.end() :]}"
        written += [line] * (place not in owners)
    return "\n".join(written)


def _owner(line: str) -> str:
    if not (found := _OWNER.fullmatch(line)) or not _is_a_person(found["name"]):
        return ""
    relation = (found["relation"] or "name").lower()
    is_kin = Clause(lexicon().mark(relation)).has("household", "guest")
    return f"my {relation} {found['name']}" if is_kin else found["name"] * (relation == "name")


def _is_a_person(word: str) -> bool:
    is_a_label = phrasing().severity.fullmatch(word.lower()) or Clause(lexicon().mark(word)).has(*_LABELS)
    return not (is_a_label or any(vocabulary().foods_named_in(word)))
