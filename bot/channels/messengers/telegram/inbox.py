"""Dealing with updates: each chat's in order, and chats side by side."""

import asyncio
from collections.abc import Awaitable, Coroutine
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from telegram import Bot, ChatMember, ChatMemberRestricted, ChatMemberUpdated, Message, Update
from telegram.constants import ChatAction
from telegram.error import TelegramError

from bot.channels.messengers.posts import Post
from bot.channels.messengers.relay import Relay
from bot.channels.messengers.telegram.polling import Work
from bot.channels.messengers.telegram.reading import Reader, Spot
from bot.logs import log_failure

ALBUM_SECONDS = 1.0  # an album comes as one update a file, and nothing marks the last
TYPING_AFTER_SECONDS = 0.7
TYPING_SECONDS = 4.5  # Telegram shows it for five


class Inbox:
    def __init__(self, bot: Bot, relay: Relay) -> None:
        self._bot, self._relay, self._reader = bot, relay, Reader(bot.bot)
        self._lanes: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._albums: dict[tuple[int, str], tuple[list[Message], Work]] = {}

    def start(self, update: Update) -> Work:
        """An album's updates share one piece of work, so they are confirmed together."""
        message = update.message
        if not (message and message.media_group_id):
            return _started(self._deal_with(update))
        if (key := (message.chat_id, message.media_group_id)) not in self._albums:
            self._albums[key] = [], _started(self._album(key))
        messages, work = self._albums[key]
        messages.append(message)
        return work

    async def _deal_with(self, update: Update) -> None:
        async with asyncio.TaskGroup() as tasks:
            if update.callback_query:  # a button spins until it is answered, so that does not wait its turn
                tasks.create_task(_if_possible(update.callback_query.answer()))
            if update.effective_chat:
                async with self._lane(update.effective_chat.id):
                    await self._in_turn(update)

    async def _in_turn(self, update: Update) -> None:
        if update.message:
            await self._message(update.message)
        elif update.edited_message:
            await self._take(self._reader.edit(update.edited_message, update.update_id))
        elif update.callback_query:
            await self._take(self._reader.press(update.callback_query))
        elif update.chat_member:
            await self._membership(update.chat_member)

    async def _message(self, message: Message) -> None:
        if message.migrate_to_chat_id:
            await self._relay.moved(str(message.chat_id), str(message.migrate_to_chat_id))
        elif old := message.migrate_from_chat_id:  # both chats tell of it, in either order
            async with self._lane(old):
                await self._relay.moved(str(old), str(message.chat_id))
        elif message.left_chat_member:
            await self._relay.left(str(message.chat_id), str(message.left_chat_member.id))
        else:
            await self._take(self._reader.post([message]))

    async def _album(self, key: tuple[int, str]) -> None:
        messages, gathered = self._albums[key][0], 0
        async with self._lane(key[0]):
            while gathered < len(messages):
                gathered = len(messages)
                await asyncio.sleep(ALBUM_SECONDS)
            del self._albums[key]
            await self._take(self._reader.post(sorted(messages, key=lambda each: each.id)))

    async def _membership(self, change: ChatMemberUpdated) -> None:
        """A large group posts no notice of who has left. It sends this, to a bot that is an administrator."""
        member = change.new_chat_member
        is_out = isinstance(member, ChatMemberRestricted) and not member.is_member
        if is_out or member.status in (ChatMember.LEFT, ChatMember.BANNED):
            await self._relay.left(str(change.chat.id), str(member.user.id))

    async def _take(self, post: Post | None) -> None:
        if post:
            async with asyncio.TaskGroup() as tasks:
                typing = tasks.create_task(self._show_typing(post))
                await self._relay.take(post)
                typing.cancel()

    async def _show_typing(self, post: Post) -> None:
        await asyncio.sleep(TYPING_AFTER_SECONDS)
        while post.addressed:
            await _if_possible(self._bot.send_chat_action(post.chat, ChatAction.TYPING, Spot.of(post).topic))
            await asyncio.sleep(TYPING_SECONDS)

    def _lane(self, chat: int) -> asyncio.Lock:
        """The relay keeps order too, but knows nothing of an album that is still arriving."""
        return self._lanes.setdefault(chat, asyncio.Lock())


def _started(dealing: Coroutine[Any, Any, None]) -> Work:
    """An update that fails is confirmed like any other, or it would come back for ever."""
    work = asyncio.create_task(dealing)
    work.add_done_callback(_log_failure)
    return work


def _log_failure(work: Work) -> None:
    if not work.cancelled() and (error := work.exception()):
        log_failure("An update from Telegram", error)


async def _if_possible(courtesy: Awaitable[bool]) -> None:
    with suppress(TelegramError):
        await courtesy
