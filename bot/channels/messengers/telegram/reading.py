"""Telegram's messages, edits and presses as posts."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from cachetools import LRUCache
from telegram import CallbackQuery, Chat, MaybeInaccessibleMessage, Message, MessageOriginUser, User

from bot.channels.messengers.files import QUOTED
from bot.channels.messengers.posts import Post
from bot.channels.messengers.telegram.attachments import attachments_of
from bot.channels.messengers.telegram.typed import Typed, typed
from bot.messages import now

MOST_NAMES = 10_000


class Spot(NamedTuple):
    """Where an answer belongs. It travels as a post's `thread`."""

    topic: int | None
    replies_to: int | None

    @staticmethod
    def of(post: Post) -> "Spot":
        return Spot(*(int(each) or None for each in (post.thread or "0 0").split()))

    def __str__(self) -> str:
        return f"{self.topic or 0} {self.replies_to or 0}"


class Reader:
    def __init__(self, me: User) -> None:
        self._me = me
        self._names: LRUCache[tuple[int, str], str] = LRUCache(MOST_NAMES)  # a bot cannot look a username up

    def post(self, album: Sequence[Message]) -> Post | None:
        """Of one message, or of the several that make an album. None if there is nothing in it for Ladle."""
        message, sender = album[0], album[0].from_user
        if not sender:
            return None
        post = replace(self._bare(message, sender, str(message.id), message.date), in_view=_in_view(album))
        if sender.is_bot or message.sender_chat:
            return post.only_seen()
        parts = [self._typed(each) for each in album]
        is_called = any(each.calls_me for each in parts) or self._me in message.new_chat_members
        post = replace(
            post,
            text="\n".join(each.text for each in parts if each.text),
            attachments=(*attachments_of(album), *[QUOTED] * any(each.quotes for each in parts)),
            addressed=is_called or not post.is_group or self._answers_me(message),
        )
        has_something = is_called or post.text or (post.addressed and post.attachments)
        return post if has_something and not any(each.calls_another for each in parts) else post.only_seen()

    def edit(self, message: Message, update_id: int) -> Post | None:
        """Telegram also calls it an edit when a shared location moves."""
        if not (message.edit_date and (message.text or message.caption) and (post := self.post([message]))):
            return None
        return replace(post, id=f"edit{update_id}", edits=post.id, at=message.edit_date.astimezone())

    def press(self, query: CallbackQuery) -> Post | None:
        """Telegram does not say when it was."""
        if not (query.message and query.data):
            return None
        post = self._bare(query.message, query.from_user, f"press{query.id}", now())
        return replace(post, pressed=query.data, thread=str(Spot(Spot.of(post).topic, None)))

    def _bare(self, message: MaybeInaccessibleMessage, sender: User, number: str, at: datetime) -> Post:
        chat, is_group = message.chat, message.chat.type != Chat.PRIVATE
        if sender.username:
            self._names[chat.id, sender.username.lower()] = sender.first_name
        topic = message.message_thread_id if isinstance(message, Message) and message.is_topic_message else None
        return Post(
            id=f"{self._me.id}.{chat.id}.{number}",  # numbering starts again with a new bot, and in a new supergroup
            chat=str(chat.id),
            is_group=is_group,
            sender=str(sender.id),
            name=sender.first_name,
            at=at.astimezone(),
            chat_name=chat.title,
            thread=str(Spot(topic, message.message_id if is_group else None)),
        )

    def _typed(self, message: Message) -> Typed:
        origin = message.forward_origin
        if origin and not (isinstance(origin, MessageOriginUser) and origin.sender_user == message.from_user):
            return Typed("", quotes=bool(message.text))  # a forwarded file is read, without its caption
        return typed(message, self._me, lambda username: self._names.get((message.chat_id, username.lower()), username))

    def _answers_me(self, message: Message) -> bool:
        """Every message in a forum's topic is given as a reply to the notice that opened it."""
        earlier = message.reply_to_message
        return bool(earlier and earlier.from_user == self._me and not earlier.forum_topic_created)


def _in_view(album: Sequence[Message]) -> str:
    """A reply may quote a message of another chat."""
    texts = (text for each in album for text in (each.text, each.caption, each.quote.text if each.quote else ""))
    return "\n".join(filter(None, texts))
