"""The looser words for talk of people: who can be a subject, a clinician's order, and a question on what is held."""

from copy import deepcopy
from functools import cache

from bot.language.clauses import PEOPLE, Clause
from bot.language.lists import Listed
from bot.language.marks import TOPICS
from bot.language.phrasing import AnyPhrase, Outline
from engine.datafiles import Record, read
from engine.folders import DATA
from engine.labs.results import Sex


class _Phrasing(Record):
    no_name: AnyPhrase
    no_relation: AnyPhrase
    only_one: AnyPhrase
    elsewhere: AnyPhrase
    died: AnyPhrase
    sexes: dict[Sex, AnyPhrase]
    introducing: AnyPhrase
    no_suffering: AnyPhrase
    suffering: AnyPhrase
    telling: AnyPhrase
    clinician: AnyPhrase
    ordering: AnyPhrase
    giving_up: AnyPhrase
    wary: AnyPhrase
    under_test: AnyPhrase
    taken: AnyPhrase
    several: AnyPhrase
    cleared: AnyPhrase
    name_column: AnyPhrase
    columns: dict[str, AnyPhrase]
    blank: AnyPhrase
    tolerated: AnyPhrase
    severity: AnyPhrase
    adding: AnyPhrase
    overlooked: AnyPhrase
    around_an_addition: AnyPhrase
    narrowing: AnyPhrase
    nobody_may: AnyPhrase
    unable: AnyPhrase
    both: AnyPhrase
    refiles: AnyPhrase
    asked_for_another: AnyPhrase
    sharing: AnyPhrase
    misnamed: AnyPhrase
    only_the_cook: AnyPhrase
    swapping: AnyPhrase
    around_a_refiling: AnyPhrase
    asks_what_is_held: AnyPhrase


@cache
def phrasing() -> _Phrasing:
    return read(DATA / "dialogue" / "phrasing" / "people.yml", _Phrasing)


@cache
def _given_names() -> frozenset[str]:
    return read(DATA / "dialogue" / "phrasing" / "given_names.yml", frozenset[str])


def is_a_given_name(word: str) -> bool:
    return word.lower() in _given_names()


def with_names_marked(clause: Clause) -> Clause:
    """A copy, for talk that can only be of people, in which every word that could be a name is one."""
    copy = deepcopy(clause)
    for place, mark in copy.each("word", "small"):
        is_given = is_a_given_name(mark.text) or is_a_given_name(mark.text.removesuffix("s"))
        if is_given or not mark.english or (place and mark.role == "word" and mark.is_capitalised):
            mark.role = "name"
    return copy


def sex_of(word: str | None) -> Sex | None:
    """Of a pronoun or a relation."""
    return next((sex for sex, words in phrasing().sexes.items() if words.fullmatch(word or "")), None)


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


def mark_far_denials(clause: Clause) -> None:
    """Make "neither I nor my son can eat" read as "I and my son can't eat", and likewise with "is"."""
    for place, mark in enumerate(clause.marks):
        if mark.text == "nor" and clause.before(place).role in PEOPLE and clause.says("neither"):
            mark.role = "and"
        elif mark.role == "fine" and phrasing().nobody_may.search(Clause(clause.marks[: place + 1]).text):
            mark.role = "cannot"
        elif mark.role in ("be", "have") and clause.marks[0].text == "neither" and clause.before(place).role in PEOPLE:
            mark.role = "negation"


def is_given_up(clause: Clause, listed: Listed) -> bool:
    return bool(phrasing().giving_up.search(Clause(clause.marks[: listed.start]).text))


def asks_what_is_held(whole: Clause) -> bool:
    """ "Am I down as vegan?" does, with nothing beside it. "Is Quorn vegan?" is about nobody."""
    of_someone = (whole.has(*PEOPLE) and not whole.says("they")) or whole.says("allergic")
    if whole.has(*TOPICS, "diagnosis") and (whole.has("it") or not of_someone):
        return False
    has_a_subject = whole.says("about", "on") and not whole.text.endswith(("on record", "on file"))
    is_of_a_thing = has_a_subject and not of_someone  # "what do you know about Rome?"
    if is_of_a_thing or whole.has("hedge", "meal", "dish", "position", "reaction", "discomfort", "negation"):
        return False
    return bool(phrasing().asks_what_is_held.fullmatch(Outline(whole).text))


def wonders(clause: Clause) -> bool:
    """As in "could I be allergic…?"."""
    inverted = clause.marks[0].text in ("am", "is", "are", "could", "can", "do", "does")
    of_a_person = inverted and clause.after(0, {"my"}).role in PEOPLE
    return of_a_person and clause.after(0, PEOPLE | {"my", "be"}).role == "allergic"
