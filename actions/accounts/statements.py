"""What a message asks about its sender's account, and what a yes would do to it."""

from typing import Literal

from engine.datafiles import Record
from engine.store.accounts import Identity

# "code": the message holds one. "pairing": it may mean linking, or what one does with a loudspeaker.
Ask = Literal["link", "recovery", "enter", "list", "unlink", "cancel", "group", "code", "pairing"]


class AccountTalk(Record):
    ask: Ask
    channels: tuple[str, ...] = ()  # that it names
    here: bool = False  # it is about this very chat
    wants_a_code: bool = False  # outright, and does not just wonder


class Pending(Record):
    digest: str | None = None  # of the code to link by
    identities: tuple[Identity, ...] = ()  # to unlink
    cancels: bool = False  # the recovery code
