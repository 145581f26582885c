"""Counting those who will eat, where they are listed: "for me and my wife", "2 adults and 3 kids"."""

from itertools import groupby, pairwise

from actions.statements import About, Stance
from bot.language.clauses import Clause, first
from bot.language.marks import Mark, roles
from bot.language.statements.parts import Part

_OF_A_PARTY = roles("my number and comma article")
_ASKING = (Stance.WANTS, Stance.HAS, Stance.MENTIONS)
_SOMEBODY = ("me", "myself", "him", "her", "adult", "adults")
_SUBJECTS = ("he", "she", "they", "hes", "shes")  # of a new thought: "just me, and she is out"
_LEADING_TO_ONE = ("", "for", "serves", "only", "it", "present")


def mark_company(clauses: list[Clause]) -> None:
    """ "Just me and him" and "only me and the kids" do not say who that is, so they send nobody from the table."""
    for clause, following in pairwise(clauses):
        other = first(following.marks, {"my", "filler", "number"})
        is_vague = other.role == "pronoun" or (other.role == "household" and _is_plural(other))
        if clause.marks[-1].role == "alone" and following.link == "and" and is_vague and other.text not in _SUBJECTS:
            clause.marks[-1].role = "self"


def count_heads(parts: list[Part], whole: Clause) -> None:
    """The list runs over several clauses, so its sum overrules whatever each of them counted."""
    if any(isinstance(each, About) and each.stance not in _ASKING for part in parts for each in part.statements):
        return  # "no nuts for me and my son" says whose, and not how many
    for is_a_party, run in groupby(range(len(whole.marks)), lambda at: _is_of_a_party(whole.marks[at])):
        places = [*run]
        counts = [_heads(whole, at) for at in places if _is_somebody(whole.marks[at])] if is_a_party else []
        before = whole.before(places[0])
        is_introduced = before.role in _LEADING_TO_ONE or before.text == "theres"
        is_whole = (
            before.role == "for"
            or whole.after(places[-1]).role in ("", "today", "please")
            or whole.marks[places[0]].role == "number"
        )
        if len(counts) > 1 and all(counts) and is_introduced and is_whole:
            parts[-1].amounts.servings = sum(counts)


def _is_of_a_party(mark: Mark) -> bool:
    return _is_somebody(mark) or mark.role in _OF_A_PARTY


def _is_somebody(mark: Mark) -> bool:
    return mark.role in ("alone", "household", "guest") or mark.words[-1].text in _SOMEBODY


def _heads(whole: Clause, place: int) -> int:
    """0 for "the kids", who may be any number."""
    mark, before = whole.marks[place], whole.before(place)
    if before.role == "number":
        return 1 if mark.text.endswith("old") else int(float(before.value))
    return 0 if _is_plural(mark) else 1


def _is_plural(mark: Mark) -> bool:
    return mark.text.endswith(("s", "children")) and mark.text != "missus"
