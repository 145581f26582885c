"""Sending to a room."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hashlib import sha256
from io import BytesIO

from nio import RoomSendResponse

from actions.wording import words
from bot.channels.messengers.letters import Enclosure, Letter
from bot.channels.messengers.matrix.client import Client, Json, ok
from bot.channels.messengers.matrix.privacy import Directs
from bot.channels.messengers.matrix.writing import enclosed, in_thread, notices
from bot.channels.messengers.posts import Post

QUICK_SECONDS = 1.0  # an answer that comes sooner needs no "typing"


class Outbox:
    def __init__(self, client: Client, directs: Directs) -> None:
        self._client, self._directs = client, directs
        self._typing_in: set[str] = set()
        self.latest: dict[str, list[str]] = {}  # by room, the events of the last letter

    async def answer(self, post: Post, letter: Letter) -> None:
        """Someone may have been invited while the answer was being worked out."""
        if not (post.is_group or await self._directs.is_private(post.chat, post.sender)):
            letter = Letter(words("matrix.not_private"))
        await self.send(post.chat, letter, cause=post.id, is_group=post.is_group, thread=post.thread)

    async def reaches_only(self, person: str, room: str) -> bool:
        """A room that they have left is still private, but nobody would read it."""
        if not await self._directs.is_private(room, person):
            return False
        member = await self._client.call("GET", "rooms", room, "state", "m.room.member", person)
        return member.get("membership") == "join"

    async def send(
        self, room: str, letter: Letter, *, cause: str, is_group: bool = False, thread: str | None = None
    ) -> None:
        """The same letter for the same cause has the same transaction ids, and a homeserver posts each once."""
        parts: list[Json | Enclosure] = [*notices(letter, self._client.user_id, is_group=is_group), *letter.enclosures]
        sent = self.latest[room] = []
        for part in parts:
            content = await self._uploaded(room, part) if isinstance(part, Enclosure) else part
            transaction = sha256(json.dumps([room, cause, len(sent), content["body"]]).encode()).hexdigest()
            # Nobody is there to verify devices for Ladle, so it trusts those that the homeserver lists.
            event: RoomSendResponse = ok(
                await self._client.room_send(
                    room, "m.room.message", content | in_thread(thread), transaction, ignore_unverified_devices=True
                )
            )
            sent.append(event.event_id)

    @asynccontextmanager
    async def typing(self, room: str) -> AsyncIterator[None]:
        showing = asyncio.create_task(self._show_typing(room))
        try:
            yield
        finally:
            showing.cancel()
        if room in self._typing_in:
            self._typing_in.remove(room)
            await self._client.room_typing(room, typing_state=False)

    async def _show_typing(self, room: str) -> None:
        await asyncio.sleep(QUICK_SECONDS)
        self._typing_in.add(room)
        await self._client.room_typing(room)

    async def _uploaded(self, room: str, file: Enclosure) -> Json:
        is_sealed = self._client.rooms[room].encrypted
        name = None if is_sealed else file.name
        stored, keys = await self._client.upload(
            lambda *_: BytesIO(file.content), file.media_type, name, is_sealed, filesize=len(file.content)
        )
        return enclosed(file, ok(stored).content_uri, keys)
