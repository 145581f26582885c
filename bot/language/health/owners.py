"""Whose a result, a condition or a body is."""

from dataclasses import replace

from actions.health.statements import Named
from actions.whom import Whom
from bot.language.clauses import PEOPLE, Clause
from bot.language.health.outline import SAID, Outline, after
from bot.language.statements.diners import mark_names
from bot.language.statements.discourse import Discourse

_OTHERS = ("household", "guest", "name")


def owners(clause: Clause, place: int, discourse: Discourse) -> list[Whom | None]:
    """Someone named before it, or whom it describes: "my diabetic dad", but not "pregnant with a girl"."""
    end, mark = place, clause.after(place - 1)
    is_mine = clause.before(place, {"word", "filler"}).role == "my" and mark.role
    describes = isinstance(mark.fact, Named) and mark.fact.kind == "condition"
    describes = describes and clause.before(place).role not in _OTHERS  # "dads diabetic mums coeliac"
    while (is_mine or describes) and clause.after(end).role in _OTHERS:
        end += 1
    if is_mine and end == place and mark.role not in _OTHERS:
        return [None]  # "my wife says my ferritin is 9"
    if Outline(clause.marks[: end + 1]).says(SAID.my_results):
        return [None]
    is_for = clause.after(place).role == "for" and clause.after(place + 1, {"my"}).role in PEOPLE
    if is_for or (SAID.is_for.match(after(clause.marks, place)) and not Clause(clause.marks[:place]).has(*PEOPLE)):
        end = len(clause.marks)  # "ferritin 9 for my daughter", "the warfarin is my mum's"
    return discourse.people(replace(clause, marks=clause.marks[: end + 1]), end + 1)


def mark_owners(clause: Clause) -> None:
    """In "Walter has Parkinson's" there is one more person, and in "I'm a mum with gout" one fewer."""
    if not any(mark.fact for mark in clause.marks):
        return
    mark_names(clause)
    outline = Outline(clause.marks)
    for start, _, _ in outline.find(SAID.oneself):
        clause.marks[start].role = "small"
    for start, _, _ in outline.find(SAID.one_guest):
        clause.marks[start].role = clause.marks[start].value = "guest"
    for start, end, _ in outline.find(SAID.owner):
        mark = clause.marks[start]
        is_a_name = mark.role == "word" and mark.is_capitalised and not SAID.no_name.fullmatch(mark.text)
        if is_a_name and (end > start + 2 or not mark.spelt.isalpha() or clause.after(start).role in ("be", "have")):
            mark.role = "name"
