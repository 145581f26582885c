"""The looser words for talk of people: who can be a subject, a clinician's order, and a question on what is held."""

from functools import cache

from bot.language.clauses import PEOPLE, Clause
from bot.language.lists import Listed
from bot.language.marks import TOPICS
from bot.language.phrasing import AnyPhrase, Outline
from engine.datafiles import Record, read
from engine.folders import DATA


class _Phrasing(Record):
    no_name: AnyPhrase
    no_suffering: AnyPhrase
    suffering: AnyPhrase
    telling: AnyPhrase
    clinician: AnyPhrase
    ordering: AnyPhrase
    giving_up: AnyPhrase
    wary: AnyPhrase
    under_test: AnyPhrase
    cleared: AnyPhrase
    tolerated: AnyPhrase
    severity: AnyPhrase
    adding: AnyPhrase
    overlooked: AnyPhrase
    around_an_addition: AnyPhrase
    both: AnyPhrase
    not_mine: AnyPhrase
    asks_what_is_held: AnyPhrase


@cache
def phrasing() -> _Phrasing:
    return read(DATA / "dialogue" / "phrasing" / "people.yml", _Phrasing)


def gives_an_order(clause: Clause) -> bool:
    """As in "doc says…" and "the GP has taken me off…"."""
    clinician = phrasing().clinician.search(clause.text)
    return clause.has("clinician") or bool(clinician and phrasing().ordering.search(clause.text, clinician.end()))


def passes_on_an_order(clause: Clause) -> bool:
    """As the second half of "the nurse came and said no grapefruit" does."""
    return bool(phrasing().ordering.match(clause.text))


def is_wary(clause: Clause) -> bool:
    """As in "I have to be careful with sesame" and "positive for hazelnut"."""
    return bool(phrasing().wary.search(clause.text) or phrasing().under_test.search(clause.text))


def is_given_up(clause: Clause, listed: Listed) -> bool:
    return bool(phrasing().giving_up.search(Clause(clause.marks[: listed.start]).text))


def asks_what_is_held(whole: Clause) -> bool:
    """ "Am I down as vegan?" does, with nothing beside it. "Is Quorn vegan?" is about nobody."""
    of_someone = (whole.has(*PEOPLE) and not whole.says("they")) or whole.says("allergic")
    if whole.has(*TOPICS, "diagnosis") and (whole.has("it") or not of_someone):
        return False
    if whole.has("hedge", "meal", "dish", "position", "reaction", "discomfort", "negation"):
        return False
    return bool(phrasing().asks_what_is_held.fullmatch(Outline(whole).text))


def wonders(clause: Clause) -> bool:
    """As in "could I be allergic…?"."""
    inverted = clause.marks[0].text in ("am", "is", "are", "could", "can", "do", "does")
    of_a_person = inverted and clause.after(0, {"my"}).role in PEOPLE
    return of_a_person and clause.after(0, PEOPLE | {"my", "be"}).role == "allergic"
