"""Which clauses of an overheard message are worth reading. No classifier is asked, so chatter costs little."""

import re
from functools import cache

from pydantic import field_validator

from actions.statements import Context
from bot.language.clauses import Clause
from bot.language.groups.members import mark_in_room, owns
from bot.language.groups.phrases import Phrase, said
from bot.language.layout import as_sentences
from bot.language.marks import Mark, roles
from bot.language.plans.draft import Draft
from bot.language.splitting import split_clauses
from bot.language.statements.discourse import tells_of_a_reaction
from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import key

_EDIBLE = roles("food dish cuisine")
_AN_ALLERGEN = roles("food allergen and or comma yes to")
_PLACES = roles("number position")


class Phrasing(Record):
    """data/dialogue/phrasing/overhearing.yml describes the fields."""

    bare_words: frozenset[str]
    framed: Phrase
    answering: Phrase
    no_vote: Phrase
    pleading: Phrase
    voting: Phrase
    loose: Phrase
    staples: frozenset[str]
    refusing: Phrase
    intolerance: Phrase
    echoing: Phrase
    asking: Phrase
    of_nobody: Phrase
    overstated: Phrase
    unnamed: Phrase
    alarming: re.Pattern[str]
    in_earnest: re.Pattern[str]
    laughing: re.Pattern[str]

    @field_validator("bare_words", mode="before")
    @classmethod
    def _one_by_one(cls, words: str) -> list[str]:
        return words.split()


@cache
def heard() -> Phrasing:
    return read(DATA / "dialogue" / "phrasing" / "overhearing.yml", Phrasing)


def is_worth_reading(text: str, context: Context) -> bool:
    clauses = split_clauses(mark_in_room(as_sentences(text), context))
    return bool(may_be_urgent(text, clauses) or of_allergies(clauses, context) or bare(clauses, context))


def may_be_urgent(text: str, clauses: list[Clause]) -> bool:
    """ "I can't breathe" is mostly said of a joke."""
    typed = f"{text.lower()} {' '.join(each.text for each in clauses)}"
    is_in_earnest = heard().in_earnest.search(typed) and not heard().laughing.search(typed)
    return bool(heard().alarming.search(typed) or (is_in_earnest and any(each.has("symptom") for each in clauses)))


def of_allergies(clauses: list[Clause], context: Context) -> list[Clause]:
    """Those that may tell of someone's allergy or intolerance."""
    if context.asked_about_allergies and all(each.is_only(_AN_ALLERGEN) for each in clauses):
        return clauses
    if context.heard.allergies == "some" and all(_says(each, heard().echoing) for each in clauses):
        return clauses
    return [each for each in clauses if _tells_of_harm(each) and not is_of_nobody(each, clauses)]


def is_of_nobody(clause: Clause, clauses: list[Clause]) -> bool:
    """In "took the dog to the vet, he's allergic to beef" that shows in the clause before."""
    before = clauses[: clauses.index(clause)][-1:] if clause.has("pronoun") or clause.marks[0].role == "it" else []
    is_own = clause.says("i", "im", "ive") and not Draft(clause.marks[:3]).says(heard().of_nobody)
    is_own = (
        is_own and clause.has("allergic", "diagnosis") and not clause.says("pretend", "pretending", "read", "heard")
    )
    before = [each for each in before if not each.has("name", "household")]
    return not is_own and any(_says(each, heard().of_nobody) for each in (clause, *before))


def bare(clauses: list[Clause], context: Context) -> list[Clause]:
    """Those that may be a vote, a veto or an answer. Beside other talk, each has to name what it is about."""
    if not (context.voting or context.just_put == "question"):
        return []
    found = [each for each in clauses if _is_bare(each, context) or _is_taken_up(each, clauses, context)]
    if len(found) < len(clauses):
        fewest = 2 if any(_says(each, said().reasons) for each in clauses) else 3  # "no eggs, the shop was shut"
        found = [each for each in found if _is_pointed(each, context) and not each.asks and len(each.marks) >= fewest]
    is_plain = any(is_a_vote(each) or _is_pointed(each, context) for each in found)
    return found if is_plain or (context.just_put and any(_may_answer(each, context) for each in found)) else []


def is_a_vote(clause: Clause) -> bool:
    return _says(clause, heard().voting)


def is_unable(clause: Clause) -> bool:
    """ "I'm gluten-free" may well be for an intolerance, and "I'm vegan" is not."""
    is_a_choice = any(not mark.value.endswith("free") for mark in clause.marks if mark.role == "diet")
    return _says(clause, heard().intolerance) and (clause.has("food") or not is_a_choice)


def _tells_of_harm(clause: Clause) -> bool:
    if _says(clause, heard().asking):
        return False
    if clause.has("allergic", "allergy", "diagnosis") or is_unable(clause):
        return True
    return tells_of_a_reaction(clause) and not _says(clause, heard().overstated)


def _may_answer(clause: Clause, context: Context) -> bool:
    is_a_refusal = context.just_put == "concession" and _says(clause, heard().refusing)
    return is_a_refusal or _says(clause, heard().answering) or any(_points(each, context) for each in clause.marks)


def _is_bare(clause: Clause, context: Context) -> bool:
    if context.just_put == "concession" and _says(clause, heard().refusing):
        return True
    is_expected = all(_is_expected(clause, place, context) for place in range(len(clause.marks)))
    if not (is_expected or _says(clause, heard().framed)):
        return False
    asks = clause.asks or (clause.marks[0].text in ("is", "are", "does", "do", "can", "could") and clause.has("self"))
    return not _says(clause, heard().no_vote) and (not asks or _says(clause, heard().pleading))


def _is_taken_up(clause: Clause, clauses: list[Clause], context: Context) -> bool:
    """As in "tacos? yes please"."""
    return clause is not clauses[-1] and clause.asks and all(_points(each, context) for each in clause.marks)


def _is_expected(clause: Clause, place: int, context: Context) -> bool:
    """A member may be agreed with, but "ok Ana" is said to her."""
    mark = clause.marks[place]
    if mark.role == "name":
        return owns(mark) or clause.before(place).text.endswith(("with", "whatever"))
    if mark.role == "number" and mark.text != "one":
        return 0 < float(mark.value) <= len(context.titles)
    return _points(mark, context) or all(word.text in heard().bare_words for word in mark.words)


def _points(mark: Mark, context: Context) -> bool:
    if mark.text == "spicy" or mark.value.endswith("-free"):
        return True
    if mark.role in ("word", "meal", "mood", "quality", "diet"):
        return any(set(key(title).split()).issuperset(key(mark.text).split() or [""]) for title in context.titles)
    return mark.role in _EDIBLE | _PLACES and mark.text != "one"


def _is_pointed(clause: Clause, context: Context) -> bool:
    named = (each for each in clause.marks if each.value not in heard().staples or clause.has("today", "except"))
    return any(_points(each, context) for each in named) and not _says(clause, heard().loose)


def _says(clause: Clause, phrase: re.Pattern[str]) -> bool:
    return Draft(clause.marks).says(phrase)
