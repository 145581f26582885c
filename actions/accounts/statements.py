"""What a message asks about its sender's account, and what a yes would do to it."""

from typing import Literal

from engine.datafiles import Record
from engine.store.accounts import Identity

Ask = Literal[
    "link",
    "recovery",
    "enter",
    "list",
    "unlink",
    "cancel",
    "group",
    "export",
    "delete",
    "keep",  # nothing is to be deleted
    "lost",  # a device is
    "code",  # the message holds one
    "pairing",  # it may mean linking, or what one does with a loudspeaker
    "unclear",  # nothing was made of it, but it names an account or a device
]


class AccountTalk(Record):
    ask: Ask
    channels: tuple[str, ...] = ()  # that it names
    here: bool = False  # it is about this very chat
    wants_a_code: bool = False  # outright, and does not just wonder


class Pending(Record):
    digest: str | None = None  # of the code to link by
    identities: tuple[Identity, ...] = ()  # to unlink
    cancels: bool = False  # the recovery code
