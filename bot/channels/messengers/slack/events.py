"""The parts of Slack's events that Ladle reads."""

from pydantic import BaseModel

from bot.channels.messengers.slack.files import SharedFile

SLACKBOT = "USLACKBOT"
SPOKEN = (None, "file_share", "thread_broadcast", "me_message")  # the other subtypes are Slack's own notices


class Preview(BaseModel):
    """Of a link, or of a message that is forwarded. Its words are searched only for codes."""

    is_share: bool = False
    text: str = ""


class Said(BaseModel):
    """A message, or an event about one."""

    ts: str
    subtype: str | None = None
    user: str = ""
    bot_id: str | None = None
    text: str = ""
    thread_ts: str | None = None
    parent_user_id: str | None = None
    root: "Said | None" = None  # of the thread, for a reply that is also sent to the channel
    files: list[SharedFile] = []
    attachments: list[Preview] = []
    message: "Said | None" = None  # as it has been changed to
    previous_message: "Said | None" = None

    @property
    def is_a_persons(self) -> bool:
        return self.subtype in SPOKEN and not self.bot_id and self.user not in ("", SLACKBOT)

    @property
    def in_view(self) -> str:
        return "\n".join([self.text, *(each.text for each in self.attachments)])

    @property
    def thread(self) -> str | None:
        """A thread's first message has the thread's id too, but stands in the channel."""
        return None if self.thread_ts == self.ts else self.thread_ts

    @property
    def replies_to(self) -> str | None:
        return self.root.user if self.root else self.parent_user_id

    @property
    def rewording(self) -> "Said | None":
        """Slack also changes a message to add a link's preview or a count of replies."""
        new, old = self.message, self.previous_message
        return new if self.subtype == "message_changed" and new and not (old and old.text == new.text) else None


class Named(BaseModel):
    id: str


class Action(BaseModel):
    value: str
    action_ts: str


class Press(BaseModel):
    user: Named
    channel: Named
    message: Said
    actions: tuple[Action]
