"""What the transcript knows of a post: whether it was acted on, and which button it means."""

import re

from sqlalchemy import Connection

from actions.reply import Button, Reply
from actions.taps.kinds import Tap
from bot.channels.messengers.posts import Messenger, Post
from engine.store.accounts import Account, Identity
from engine.store.database import Database
from engine.store.receipts import Receipt, Receipts
from engine.store.rooms import conversation_of
from engine.store.transcripts import PRIVATE, Entry, Transcript

NOBODY = 0  # no person has this id

_KEY = re.compile(r"(\d{1,15})\.(\d{1,3})")
_NUMBER = re.compile(r"\s*(\d{1,2})[.)]?\s*")


class History:
    def __init__(self, database: Database, messenger: Messenger) -> None:
        self._database, self._messenger = database, messenger

    def message_id(self, post: Post) -> str:
        return f"{self.edited_id(post)}/{post.id}" if post.edits else self._prefixed(post, post.id)

    def edited_id(self, post: Post) -> str | None:
        return post.edits and self._prefixed(post, post.edits)

    def entry(self, post: Post, message_id: str | None = None) -> Entry | None:
        with self._database.snapshot() as connection:
            return self._transcript(connection, post).own(message_id or self.message_id(post))

    def receipt(self, post: Post) -> Receipt | None:
        with self._database.snapshot() as connection:
            return Receipts(connection).find(self._room(post), self.message_id(post))

    def tap(self, post: Post) -> Tap | None:
        """A button is looked up in the chat where it was pressed, so a made-up key can reach nothing of another's."""
        meant: list[Button] = []
        may_choose = post.addressed and not (self._messenger.has_buttons or post.edits or post.attachments)
        if key := _KEY.fullmatch(post.pressed or ""):
            meant = self._buttons(post, int(key[1]))[int(key[2]) :]
        elif may_choose and (number := _NUMBER.fullmatch(post.text)):
            meant = [each for each in self._buttons(post, post.replies_to) if each.number == int(number[1])]
        return meant[0].tap if meant else None

    def _buttons(self, post: Post, entry_id: int | None) -> list[Button]:
        """Of that exchange, or else of the latest."""
        with self._database.snapshot() as connection:
            transcript = self._transcript(connection, post)
            entries = transcript.entries(transcript.ids(1) if entry_id is None else [entry_id])
        return [button for each in entries for button in Reply.model_validate(each.reply).buttons or ()]

    def _transcript(self, connection: Connection, post: Post) -> Transcript:
        """The platform shows a group's buttons to newcomers too, and to those who have left Ladle's room."""
        account = Account.find(connection, Identity(self._messenger.name, post.sender))
        return Transcript(connection, account.id if account else NOBODY, self._room(post))

    def _room(self, post: Post) -> str:
        return conversation_of(Identity(self._messenger.name, post.chat)) if post.is_group else PRIVATE

    def _prefixed(self, post: Post, post_id: str) -> str:
        """One private chat may be reached from several channels and accounts, whose ids must not be confused."""
        return f"{self._messenger.name}:{'' if post.is_group else post.chat}:{post_id}"
