"""Saying whose each entry of a form is: "Child: Amelia" above "Allergies: egg"."""

import re

from bot.language.clauses import Clause
from bot.language.entries import of_field, verb_for
from bot.language.marks import lexicon, roles
from bot.language.statements.people import phrasing
from engine.food.vocabulary import vocabulary

_LABELS = roles("allergy like dislike want meal")
_OWNER = re.compile(
    r"(?:(?P<relation>\w+): *)?(?P<name>[A-Z][a-z]+)(?P<surname> [A-Z][a-z]+)?(?: \(\d\d?\)|, \d\d?)?:?"
)
_FIELD = re.compile(r"(?:(?:food )?(?P<harm>allerg(?:y|ies)|intolerances?)|(?P<taste>(?:dis)?likes))(?::|$)", re.I)


def with_owners(text: str) -> str:
    """One name alone may be the speaker's, and so names nobody."""
    lines = [line.strip() for line in text.splitlines()]
    owners = {
        place: owner
        for place, line in enumerate(lines[:-1])
        if (_FIELD.match(lines[place + 1]) or _verb(lines[place + 1]) is not None) and (owner := _owner(line))
    }
    if len(owners) < 2 and not any(owner.startswith("my ") for owner in owners.values()):
        return text
    owner, written = "", []
    for place, line in enumerate(lines):
        owner = owners.get(place, owner if line else "")
        if owner and (field := _FIELD.match(line)):
            line = f"{owner} {field['taste'] or 'is allergic to'}:{line[field.end() :]}"
        elif owner and (verb := _verb(line)) is not None:
            line = "\n".join(of_field(owner, verb, line.partition(":")[2]))
        written += [line] * (place not in owners)
    return "\n".join(written)


def _verb(line: str) -> str | None:
    label, _, entries = line.partition(":")
    return verb_for(label) if entries and len(label.split()) <= 2 else None


def _owner(line: str) -> str:
    if not (found := _OWNER.fullmatch(line)) or not _is_a_person(found["name"]):
        return ""
    relation = (found["relation"] or "name").lower()
    is_kin = Clause(lexicon().mark(relation)).has("household", "guest")
    name = found["name"] + (found["surname"] or "") * (found["name"] in ("Mr", "Mrs", "Miss", "Ms"))
    return f"my {relation} {name}" if is_kin else name * (relation == "name")


def _is_a_person(word: str) -> bool:
    is_a_label = phrasing().severity.fullmatch(word.lower()) or Clause(lexicon().mark(word)).has(*_LABELS)
    return not (is_a_label or any(vocabulary().foods_named_in(word)))
