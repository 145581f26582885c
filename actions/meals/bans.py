"""Saying that a food which someone has, wants or is about to buy is ruled out."""

from collections.abc import Iterable, Sequence

from actions import phrases
from actions.statements import Stance
from actions.turn import Turn
from actions.wording import listed
from engine.asks import Term
from engine.food.vocabulary import vocabulary
from engine.requirements import Requirement


def banning(term: Term, requirements: Iterable[Requirement]) -> list[Requirement]:
    traces = vocabulary().traces(term.topic) | {*vocabulary().as_allergy(term.topic)}
    return [each for each in requirements if each.binding and traces & {*each.ask.ruled_out(vocabulary())}]


def say_bans(turn: Turn, terms: Iterable[Term], requirements: Sequence[Requirement]) -> None:
    for term in terms:
        if against := banning(term, requirements):
            rules = listed(phrases.cite(each, turn.profile) for each in against)
            turn.say("foods.take_care", food=phrases.name(term), rules=rules)


def mind_guidelines(turn: Turn) -> None:
    """Of several foods that would each do, a search passes over a harmful one in silence."""
    reading = turn.reading
    either = (term for each in reading.about(Stance.WANTS) if each.either for term in each.terms)
    if terms := [*(each.term for each in reading.plan.stocked), *reading.terms(Stance.HAS), *either]:
        say_bans(turn, terms, [each for each in turn.standing if each.source == "guideline"])
