"""Reading whom a clause is about, and who is at the table."""

import re

from actions.statements import Presence, Whom
from bot.language.clauses import PEOPLE, Clause
from bot.language.marks import Mark

_SAID_OF_A_PERSON = {
    "allergic",
    "allergy",
    "diagnosis",
    "diet",
    "away",
    "present",
    "cannot",
    "never",
    "like",
    "dislike",
}
_BEFORE_IT = {"be", "have", "article", "negation", "filler", "also", "hedge", "word", "small", "food"}
_POSSESSIVE = re.compile(r"['’]s$")


def mark_names(clause: Clause) -> None:
    """An unknown word is a name in "my son Leo" and in "Leo is allergic"."""
    for place, mark in clause.each("word", "small", "food", "filler", "hedge"):
        before, after = clause.before(place, {"who"}), clause.after(place)
        capital = mark.words[0].typed.istitle() and len(mark.words) == 1
        possessive = bool(_POSSESSIVE.search(mark.words[0].typed))
        if before.role in ("household", "guest"):
            named = capital or (mark.role == "word" and (after.role in ("be", "have", "who") or not mark.english))
        else:
            opens = before.role in ("", "and", "because", "please") or (
                capital and before.role not in ("my", "article")
            )
            verb = after.role in ("away", "present", "cannot", "never", "negation") or after.text in ("is", "has")
            verb = verb or (after.role in ("like", "dislike") and after.text.endswith("s"))
            said = clause.after(place, _BEFORE_IT).role in _SAID_OF_A_PERSON
            named = mark.role == "word" and opens and (verb or possessive) and said and not mark.text.endswith("ly")
        if named:
            mark.role = "name"


def subjects(clause: Clause, place: int, otherwise: list[Whom | None]) -> list[Whom | None]:
    """The nearest people named before a place in the clause, or else after it. None is the speaker."""
    people = [at for at, mark in enumerate(clause.marks) if mark.role in PEOPLE]
    if not people:
        return [None] if clause.has("my") else otherwise
    start = end = max((at for at in people if at < place), default=people[0])
    while start and clause.marks[start - 1].role in PEOPLE | {"and", "my", "who", "comma"}:
        start -= 1
    while clause.after(end).role == "name":
        end += 1
    found: list[Whom | None] = []
    for at in (at for at in people if start <= at <= end):
        mark, last = clause.marks[at], found[-1] if found else None
        joined = clause.before(at, {"my"}).role in ("and", "comma")
        if mark.role == "name" and last and last.relation and not joined:
            found[-1] = last.model_copy(update={"name": _name(mark)})
        elif mark.role == "pronoun" and not joined:
            found = found if last else [whom for whom in otherwise if whom] or [Whom()]
        else:
            found = [*(found if joined else []), _whom(mark)]
    return found


def read_presence(clause: Clause, otherwise: list[Whom | None]) -> list[Presence]:
    if clause.has("alone"):
        return [Presence(present=False)]
    cue = next(clause.each("away", "present"), None)
    if cue is None and clause.intent != "state_presence" and not clause.has("for"):
        return []
    negated = clause.has("negation") and clause.intent == "state_presence"
    present = cue[1].role == "present" and not negated if cue else not negated
    if cue is None and clause.intent == "state_presence" and any(mark.text == "at" for mark in clause.marks):
        present = False  # "he's at a friend's"
    place = cue[0] if cue and cue[1].text != "cooking for" else len(clause.marks)
    if cue is None and clause.intent == "state_presence":
        place = next((at for at, _ in clause.each("be")), place)
    return [Presence(present=present, whom=whom) for whom in subjects(clause, place, otherwise) if whom]


def _whom(mark: Mark) -> Whom | None:
    if mark.role == "self":
        return None
    if mark.role == "name":
        return Whom(name=_name(mark))
    if mark.role == "pronoun":
        return Whom()
    plural = mark.words[-1].typed.lower().endswith(("s", "children")) and not _POSSESSIVE.search(mark.words[-1].typed)
    return Whom(relation=mark.value, guest=mark.role == "guest", plural=plural)


def _name(mark: Mark) -> str:
    return _POSSESSIVE.sub("", mark.words[0].typed).title()
