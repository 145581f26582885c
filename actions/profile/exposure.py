"""Warning someone who has eaten what they are allergic to."""

from collections.abc import Collection, Iterable
from datetime import timedelta

from actions import phrases
from actions.turn import Turn
from actions.wording import listed
from engine.food.vocabulary import vocabulary

REACTION_TIME = timedelta(hours=12)  # which allows for a second wave


def may_yet_react(turn: Turn) -> bool:
    return turn.dialogue.exposed_at is not None and turn.at - turn.dialogue.exposed_at < REACTION_TIME


def allergies_to(turn: Turn, topics: Iterable[str], owners: Collection[int | None]) -> str:
    """Those that any of these people has to any of it, in words."""
    eaten = {each for topic in topics for each in _may_hold(topic)}
    allergies = [each for each in turn.profile.requirements if each.is_allergy and each.owner in owners]
    hit = [each for each in allergies if not eaten.isdisjoint(each.ask.ruled_out(vocabulary()))]
    return listed(phrases.fact(each, turn.profile) for each in hit) if hit else ""


def _may_hold(topic: str) -> set[str]:
    """ "Seafood" may be any kind of it. Cod is seafood too, and no shellfish."""
    traces = vocabulary().traces(topic)
    broader = {kind for each in traces for kind in vocabulary().kinds(each) if kind != each}
    return {*traces, *(each for trace in {topic, *traces - broader} for each in vocabulary().as_allergy(trace))}


def warn_of_exposure(turn: Turn, topics: Iterable[str], owners: Collection[int | None]) -> bool:
    """Returns whether any of these people is allergic to any of it."""
    if hit := allergies_to(turn, topics, owners):
        turn.say("talk.exposure", facts=hit)
        turn.attach(urgent=True)
        turn.exposed, turn.dialogue.exposed_at = True, turn.at
    return bool(hit)
