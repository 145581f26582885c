"""Photos, which Ladle cannot read."""

from actions.turn import Turn


def mention_photos(turn: Turn) -> None:
    if turn.delivery and turn.delivery.photos:
        turn.say("health.photo")
