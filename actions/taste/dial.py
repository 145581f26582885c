"""Moving the dial between taste and health."""

from actions import phrases
from actions.meals.references import referred
from actions.turn import Turn
from engine.advice.critiques import beyond
from engine.asks import Leans
from engine.requirements import Requirement, firm
from engine.taste.health import DIAL

_HEALTHIER = Leans(measure="fsa_score", direction="less")


def move_dial(turn: Turn) -> None:
    if not (move := turn.reading.dial):
        return
    before = turn.dial if move.today else turn.profile.dial
    dial = min(max(before + move.steps if move.to is None else move.to, 0), len(DIAL) - 1)
    turn.dialogue.request.dial = dial if move.today else None
    turn.profile.dial = turn.profile.dial if move.today else dial
    turn.table_changed = True
    name = "taste.dial_stays" if dial == before else "taste.dial_today" if move.today else "taste.dial_moved"
    turn.say(name, setting=phrases.dial(dial))
    request = turn.dialogue.request
    request.requirements = [each for each in request.requirements if not _caps_the_score(each)]
    if request.open and turn.intent == "inform" and (move.steps > 0 or move.to == len(DIAL) - 1):
        request.requirements += _healthier_than_on_show(turn)


def _caps_the_score(requirement: Requirement) -> bool:
    return requirement.source == "critique" and requirement.subject == ("limit", _HEALTHIER.measure, "less")


def _healthier_than_on_show(turn: Turn) -> list[Requirement]:
    """A better score than the first meal's, if any meal that fits has one."""
    rows, fits = referred(turn)[:1], turn.search().fits
    if not rows or not (better := beyond(turn.catalogue, rows[0], _HEALTHIER)):
        return []
    if (fits & better.allows(turn.catalogue)).any():
        return [firm(better, "critique")]
    turn.say("taste.none_healthier", title=turn.catalogue.recipes[rows[0]].title)
    return []
