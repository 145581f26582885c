"""Taking a messenger's post to the assistant, and its reply back, once."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache, TTLCache
from sqlalchemy import Connection

from actions.reply import Reply
from actions.taps.kinds import Leave
from actions.wording import words
from bot.assistant import Assistant
from bot.channels.messengers.admission import Admission
from bot.channels.messengers.files import MOST_FILES, fetched
from bot.channels.messengers.history import History
from bot.channels.messengers.letters import Letter
from bot.channels.messengers.posts import Messenger, Post
from bot.channels.rates import MOST_MESSAGES_A_MINUTE, Rate
from bot.logs import log_failure
from bot.messages import LONGEST_LABEL, Message
from bot.secrecy import digests_in, telling_of_a_leak
from engine.store.accounts import Identity
from engine.store.addresses import Address, address_of, keep_address
from engine.store.bookmarks import Bookmarks
from engine.store.faults import Unavailable
from engine.store.receipts import Receipts
from engine.store.rooms import Rooms
from engine.store.transcripts import PRIVATE, Entry, Transcript

MOST_REMEMBERED = 20_000  # ids of posts
MOST_UNSENT, UNSENT_SECONDS = 200, 600  # Slack brings a post again for five minutes
STRANGER_SECONDS = 600  # between two refusals to one stranger
AWAY_SECONDS = 2.0  # between two tries of a database that is away

T = TypeVar("T")

_CALL = re.compile(r"\s*(?:(?:hey|hi|ok|okay),? +)?(?:@ladle\b[,:]?|ladle\s*[,:!?]|ladle$)\s*", re.IGNORECASE)


class Relay:
    def __init__(self, assistant: Assistant, messenger: Messenger, allowed: frozenset[str]) -> None:
        self._assistant, self._messenger = assistant, messenger
        self.admission = Admission(assistant.database, messenger.name, allowed)
        self._history = History(assistant.database, messenger)
        self._chats: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # The transcript tells a redelivery for good, but chatter and a refusal leave nothing in it.
        self._done: LRUCache[tuple[str, str], bool] = LRUCache(MOST_REMEMBERED)
        self._unsent: TTLCache[tuple[str, str], Reply] = TTLCache(MOST_UNSENT, UNSENT_SECONDS)
        self._rate, self._refusals = Rate(MOST_MESSAGES_A_MINUTE), Rate(1, STRANGER_SECONDS)

    async def take(self, post: Post) -> bool:
        """A chat's posts are answered in order. False if the answer was not sent, and is worth another try."""
        if called := _CALL.match(post.text):
            post = replace(post, text=post.text[called.end() :], addressed=True)
        async with self._chats.setdefault(post.chat, asyncio.Lock()):
            try:
                if (post.chat, post.id) not in self._done:
                    leaked = await patiently(lambda: self._cancel_unread(post))
                    await patiently(lambda: self._answer(post))
                    if leaked:
                        await self._send(post, telling_of_a_leak(Reply.silence()), None)
                    self._done[post.chat, post.id] = True
            except Exception as error:
                log_failure(f"Answering in {self._messenger.name}", error)
        return (post.chat, post.id) in self._done

    async def volunteer(self, identity: Identity, message: Message) -> None:
        """Answer a message of the server's making, if its person is still let in and their chat is still private."""
        with self._assistant.database.snapshot() as connection:
            address = address_of(connection, identity)
        if not (address and message.id and self.admission.admits(identity.key, address.realm)):
            return
        post = Post(id=message.id, chat=address.chat, is_group=False, sender=identity.key, name=None, at=message.at)
        async with self._chats.setdefault(post.chat, asyncio.Lock()):
            if await self._messenger.reaches_only(post.sender, post.chat):
                await self._assistant.handle(identity, message)
                if (entry := self._history.entry(post, message.id)) and not entry.posted:
                    await self._send(post, Reply.model_validate(entry.reply), entry)

    async def left(self, chat: str, sender: str) -> None:
        """Someone is no longer in a group, so they no longer count there."""
        async with self._chats.setdefault(chat, asyncio.Lock()):
            with self._assistant.database.snapshot() as connection:
                is_member = Rooms(connection).transcript(self._known_as(sender), chat)
            if is_member:
                await self._assistant.handle(self._known_as(sender), Message(text="", room=chat, tap=Leave()))

    async def moved(self, chat: str, to: str) -> None:
        def move(connection: Connection) -> None:
            Rooms(connection).move(self._known_as(chat), self._known_as(to))
            self.admission.follow(connection, chat, to)

        await patiently(lambda: self._assistant.writer.write(move))

    def bookmark(self) -> str | None:
        """How far the platform's posts have been dealt with, for one that does not keep track itself."""
        with self._assistant.database.snapshot() as connection:
            return Bookmarks(connection).get(self._messenger.name)

    async def move_bookmark(self, to: str) -> None:
        await self._note(lambda connection: Bookmarks(connection).put(self._messenger.name, to))

    async def _cancel_unread(self, post: Post) -> list[str]:
        """The codes that a group has seen in words that no turn will read."""
        unread = {*digests_in(post.in_view)} - {*digests_in(post.text)} if post.is_group else ()
        return await self._assistant.cancel_leaked([*unread])

    async def _answer(self, post: Post) -> None:
        if unsent := self._unsent.get((post.chat, post.id)):
            await self._post(post, unsent)
        elif receipt := self._history.receipt(post):
            await self._post(post, Reply(text=words(receipt.owed)) if receipt.owed else Reply.silence())
        elif not self.admission.admits(post.sender, post.realm, _room(post)):
            is_told = post.addressed and not self._refusals.excess((post.chat, post.sender))
            wording = "channels.stranger_in_group" if post.is_group else "channels.stranger"
            await self._turn_away(post, is_told and words(wording, sender=post.sender, chat=post.chat))
        elif excess := self._rate.excess((post.sender, post.addressed)):
            is_told = post.addressed and excess == 1
            await self._turn_away(post, is_told and words("channels.too_fast", most=self._rate.most))
        elif post.addressed and len(post.attachments) > MOST_FILES:
            await self._turn_away(post, words("channels.many_files", most=MOST_FILES))
        elif not ((entry := self._history.entry(post)) and entry.posted):
            await self._post(post, Reply.model_validate(entry.reply) if entry else await self._reply(post))

    async def _turn_away(self, post: Post, why: str | Literal[False]) -> None:
        """The group has seen a code in it all the same."""
        reply = Reply.refusing(why) if why else Reply.silence()
        is_leak = post.is_group and await self._assistant.cancel_leaked(digests_in(post.text))
        if is_leak or why:
            await self._send(post, telling_of_a_leak(reply) if is_leak else reply, None)

    async def _reply(self, post: Post) -> Reply:
        tap = self._history.tap(post)
        if post.pressed and not tap:
            return Reply.refusing(words("taps.passed"))
        files = await fetched(post)
        message = Message(
            text="" if tap else post.text or words("channels.called") * (post.addressed and not files),
            name=_label(post.name),
            room=_room(post),
            room_name=_label(post.chat_name),
            overheard=not (post.addressed or tap),
            id=self._history.message_id(post),
            edits=self._history.edited_id(post),
            tap=tap,
            at=post.at,
        )
        reply = await self._assistant.handle(self._known_as(post.sender), message, files)
        if not post.is_group:
            await self._keep_address(self._known_as(post.sender), Address(post.chat, post.realm))
        return reply

    async def _keep_address(self, identity: Identity, address: Address) -> None:
        """It is read first, since a write would keep the reply waiting behind other people's turns."""
        with suppress(Unavailable), self._assistant.database.snapshot() as connection:
            if address_of(connection, identity) == address:
                return
        await self._note(lambda connection: keep_address(connection, identity, address))

    async def _post(self, post: Post, reply: Reply) -> None:
        """It is held until it is sent, since a stored reply has no code, and that to a deletion is not stored."""
        if reply.silent:
            return
        self._unsent[post.chat, post.id] = reply
        await self._send(post, reply, entry := self._history.entry(post))
        self._unsent.pop((post.chat, post.id), None)
        if not entry:
            await self._note(lambda connection: Receipts(connection).settle(PRIVATE, self._history.message_id(post)))

    async def _send(self, post: Post, reply: Reply, entry: Entry | None) -> None:
        await self._messenger.send(post, await asyncio.to_thread(Letter.of, reply, entry.id if entry else None))
        if entry:
            await self._note(lambda connection: Transcript(connection, entry.person_id, entry.room).mark_posted(entry))

    async def _note(self, work: Callable[[Connection], None]) -> None:
        """Bookkeeping. Without it a reply may be sent twice, which is better than that it is held up."""
        try:
            await self._assistant.writer.write(work)
        except Unavailable as error:
            log_failure(f"Keeping track of {self._messenger.name}", error)

    def _known_as(self, key: str) -> Identity:
        return Identity(self._messenger.name, key)


async def patiently(work: Callable[[], Awaitable[T]]) -> T:
    """While the database is away a post waits, unconfirmed, since not even its sender's rights can be looked up."""
    while True:
        with suppress(Unavailable):
            return await work()
        await asyncio.sleep(AWAY_SECONDS)


def _room(post: Post) -> str | None:
    return post.chat if post.is_group else None


def _label(text: str | None) -> str | None:
    return " ".join((text or "").replace("\0", "").split())[:LONGEST_LABEL] or None
