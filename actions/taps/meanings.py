"""What a tap means in this turn."""

from dataclasses import dataclass

from actions.statements import Meaning
from actions.taps.kinds import Join, Leave, Say, Tap
from actions.turn import Turn
from actions.wording import words


class Stale(Exception):
    """The button no longer applies, for the reason given. Nothing is changed."""


@dataclass(frozen=True)
class Tapped:
    text: str  # for the transcript
    meaning: Meaning | None = None  # without one, the text is read as if it had been typed


def tapped(turn: Turn, tap: Tap) -> Tapped:
    match tap:
        case Say():
            return Tapped(tap.text)
        case Join():
            return Tapped(words("taps.join"), Meaning(intent="greet"))
        case Leave():
            return Tapped(words("taps.leave"), Meaning(intent="leave_group"))
    raise Stale(words("taps.passed"))
