"""Putting what the actions uttered together as one reply."""

from typing import Any

from actions.groups.turn import RoomTurn
from actions.health.figures import hides_energy, without_energy
from actions.profile.showing import excluded, profile_view, ratings_view
from actions.reply import Block, Reply
from actions.taps.buttons import buttons
from actions.turn import Turn


def compose(uttered: list[dict[str, Any]], turn: Turn) -> Reply:
    fields: dict[str, Any] = {"excluded": excluded(turn.requirements)}
    if not isinstance(turn, RoomTurn):
        fields["profile"] = profile_view(turn.profile, turn.calendar_day)
    if turn.opinions.rated_aloud and not turn.erased:
        fields["rated"] = ratings_view(turn)
    for attached in (each["custom"] for each in uttered if "custom" in each):
        suggestions = [*attached.get("suggestions", []), *fields.get("suggestions", [])]
        fields |= attached | ({"suggestions": suggestions} if suggestions else {})
    texts = dict.fromkeys([*turn.health.warning, *(e["text"] for e in uttered if "text" in e), *turn.afterword])
    if not texts:
        raise RuntimeError("no action had anything to say")
    if any(text in turn.drawn for text in texts):
        fields["blocks"] = [Block(text=text, view=turn.drawn.get(text)) for text in texts]
    reply = Reply(text="\n\n".join(texts), **fields | turn.fields)
    reply.buttons = buttons(turn, reply) or None
    return without_energy(reply) if hides_energy(turn) else reply
