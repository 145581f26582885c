"""Keeping calorie figures from someone who has an eating disorder, or has asked not to see them."""

import re
from collections.abc import Callable
from typing import Any

from actions.reply import Reply
from actions.turn import Turn
from actions.wording import words
from engine.health.facts import Facts
from engine.health.signs import signs_of
from engine.health.targets import ENERGY

_FIGURE = r"(?:\d[\d,.]* to )?\d[\d,.]* kcal\b"
_ITEM = rf"(?:about |at least )?{_FIGURE}(?: a day)?(?: \([^()]*\))?"
_HAS_FIGURE = re.compile(_FIGURE)
# One of a list of figures can go and leave the sentence whole.
_LISTED = re.compile(
    rf"(?:(?<=\()|(?<=[:,;] )){_ITEM}[,;] (?:and )?|[,;] {_ITEM}(?=[.)]|$)| \({_ITEM}\)|^- {_ITEM}(?:\n|$)",
    re.MULTILINE,
)
_SENTENCE = re.compile(rf"(?:^|(?<=\. )|(?<=^   )|(?<=^- )){_FIGURE}.*?\.(?: |$)", re.MULTILINE)  # that opens with one
_EMPTIED = re.compile(r"\n(?:- | +)$", re.MULTILINE)
_BY_NUTRIENT = ("nutrients", "totals", "targets")
_UNTOUCHED = ("export", "files", "ingredients", "steps", "tap", "key")  # people's own text, and what is not read
_OPTIONAL = ("why", "suggestions")  # lists that can spare a sentence


def has_eating_disorder(turn: Turn, owner: int | None) -> bool:
    chart = turn.profile.chart(owner)
    return bool(chart.conditions and Facts(chart, turn.calendar_day).matches(signs_of(["eating disorder"])))


def hides_energy(turn: Turn) -> bool:
    """A room's profile has no private chart, so its replies give nobody away."""
    return bool(turn.profile.chart().hides_energy) or has_eating_disorder(turn, None)


def set_hiding(turn: Turn, *, hides: bool) -> None:
    chart = turn.profile.chart()
    turn.profile.file(chart.model_copy(update={"hides_energy": hides or None}))
    if has_eating_disorder(turn, None):
        turn.say("care.hidden_anyway" if hides else "care.stays_hidden")
    else:
        turn.say("care.hidden" if hides else "care.shown")


def unless_hidden(act: Callable[[Turn], None]) -> Callable[[Turn], None]:
    """For a question on figures, which may be on calories alone."""

    def either(turn: Turn) -> None:
        if turn.reading.measures == (ENERGY,) and hides_energy(turn):
            turn.say("care.not_shown")
        else:
            act(turn)

    return either


def without_energy(reply: Reply) -> Reply:
    reply.charts = [each for each in reply.charts or () if each.unit != "kcal"] or None
    return Reply.model_validate(_without(reply.model_dump(), ""))


def _without(value: Any, name: str) -> Any:
    match value:
        case _ if name in _UNTOUCHED:
            return value
        case _ if name == ENERGY:
            return None
        case dict():
            return {
                key: _without(each, key) for key, each in value.items() if key != ENERGY or name not in _BY_NUTRIENT
            }
        case list():
            return [_without(each, name) for each in value if not (name in _OPTIONAL and _HAS_FIGURE.search(each))]
        case str():
            return _reworded(value) if "kcal" in value else value
    return value


def _reworded(text: str) -> str:
    shorter = _LISTED.sub("", _EMPTIED.sub("", _SENTENCE.sub("", text)))
    return _HAS_FIGURE.sub(words("care.figure"), shorter)
