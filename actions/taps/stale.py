"""A tap that comes too late."""

from actions.wording import words


class Stale(Exception):
    """The button no longer applies, for the reason given. Nothing is changed."""

    def __init__(self, wording: str, /, **values: object) -> None:
        super().__init__(words(wording, **values))
