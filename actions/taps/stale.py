"""A tap that comes too late."""

from actions.reply import ProfileView, Reply
from actions.wording import words


class Stale(Exception):
    """The button no longer applies, for the reason given. Nothing is changed."""

    def __init__(self, wording: str, /, **values: object) -> None:
        super().__init__(words(wording, **values))

    def refusal(self, profile: ProfileView | None) -> Reply:
        return Reply.refusing(str(self), profile)


class NotInPrivate(Stale):
    def refusal(self, profile: ProfileView | None) -> Reply:
        return super().refusal(profile).model_copy(update={"points_to": "private"})
