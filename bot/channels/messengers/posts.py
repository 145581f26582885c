"""What comes in from a messenger, and what an adapter has to do."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING, Protocol

from bot.channels.messengers.letters import Letter
from engine.store.codes import CODE

if TYPE_CHECKING:
    from bot.channels.messengers.relay import Relay


class Misconfigured(Exception):
    """Trying again cannot help. The message is Ladle's own, for the operator, and holds no token."""


@dataclass(frozen=True)
class Attachment:
    name: str
    size_bytes: int  # as the platform gives it
    fetch: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True, kw_only=True)
class Post:
    """A message, an edit of one, or a press of a button."""

    id: str  # unique in its chat, and the same when it is delivered again. It holds no slash
    chat: str
    is_group: bool
    sender: str  # the platform's id, which nobody else can take
    name: str | None  # that others see
    at: datetime
    text: str = ""  # as it was typed, without the mention of Ladle
    in_view: str = ""  # all that the chat sees of it, quoted or forwarded too. It is searched only for codes
    addressed: bool = True  # in a group: Ladle was mentioned or replied to, or a button was pressed
    pressed: str | None = None  # the key of a Choice
    replies_to: int | None = None  # the `entry_id` of a letter, among whose choices a number then picks
    edits: str | None = None  # the id of the post that this is a new wording of
    attachments: tuple[Attachment, ...] = ()
    chat_name: str | None = None
    realm: str | None = None  # the sender's workspace or server, which the operator may let in whole
    thread: str | None = None  # where the answer belongs, in the platform's terms

    def only_seen(self) -> "Post | None":
        """All that is left of a post that is not to be read: nothing, unless it shows a group a code."""
        is_a_leak = self.is_group and CODE.search(self.in_view)
        return replace(self, text="", attachments=(), addressed=False) if is_a_leak else None


class Messenger(Protocol):
    name: str  # of the channel, in lower case
    has_buttons: bool

    async def listen(self, relay: "Relay") -> None:
        """Hand each post to the relay, until cancelled. After any failure it is called again."""

    async def send(self, post: Post, letter: Letter) -> None:
        """Answer a post, within the platform's limits on length and rate."""

    async def reaches_only(self, person: str, chat: str) -> bool:
        """Whether a chat that was private with someone still is. It is asked before Ladle writes first."""
