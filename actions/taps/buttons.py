"""The buttons under a reply."""

from actions.reply import Button, Reply
from actions.taps.kinds import Say
from actions.turn import Turn


def buttons(turn: Turn, reply: Reply) -> list[Button]:
    return [Button(label=text, tap=Say(text=text)) for text in reply.suggestions or ()]
