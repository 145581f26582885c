"""Following the homeserver: rooms side by side, each in order, and a bookmark behind all that has been dealt with."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import aclosing, contextmanager
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

from aiohttp import ClientConnectionError
from nio import SyncResponse, Timeline

from bot.channels.messengers.letters import Letter
from bot.channels.messengers.matrix.client import Client
from bot.channels.messengers.matrix.door import Door
from bot.channels.messengers.matrix.inbox import Inbox
from bot.channels.messengers.matrix.outbox import Outbox
from bot.channels.messengers.matrix.privacy import Directs
from bot.channels.messengers.matrix.timeline import is_arrival, unread
from bot.channels.messengers.posts import Misconfigured, Post
from bot.channels.messengers.relay import Relay
from bot.logs import log_failure, logger

POLL_SECONDS = 30

Job = Callable[[], Awaitable[None]]


class Matrix:
    name = "matrix"
    has_buttons = False
    _outbox: Outbox

    def __init__(self, address: str, token: str, keys: Path) -> None:
        self._connect = partial(Client, address, token, keys)

    async def listen(self, relay: Relay) -> None:
        async with aclosing(self._connect()) as client:
            await client.sign_in()
            directs = Directs(client)
            await directs.load()
            self._outbox = Outbox(client, directs)
            parts = (client, directs, self._outbox, relay)
            try:
                await _Follower(client, relay, Door(*parts), Inbox(*parts)).follow()
            except ExceptionGroup as failures:
                raise failures.exceptions[0] from None

    async def send(self, post: Post, letter: Letter) -> None:
        await self._outbox.answer(post, letter)

    async def reaches_only(self, person: str, chat: str) -> bool:
        return await self._outbox.reaches_only(person, chat)


class _Follower:
    def __init__(self, client: Client, relay: Relay, door: Door, inbox: Inbox) -> None:
        self._client, self._relay, self._door, self._inbox = client, relay, door, inbox
        self._rooms: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._batches: asyncio.Queue[tuple[list[asyncio.Task[None]], str]] = asyncio.Queue()

    async def follow(self) -> None:
        """A sync token means nothing to another account, so the bookmark names its own."""
        account, _, bookmark = (self._relay.bookmark() or "").rpartition(" ")
        since = bookmark if account == self._client.user_id else None
        news = await self._client.news(since, POLL_SECONDS)
        if not (since or news.rooms.invite):
            await self._mark(news.next_batch)
        logger.info("matrix is connected as %s", self._client.user_id)
        async with asyncio.TaskGroup() as group:
            group.create_task(self._keep_bookmark())
            while True:
                if tasks := [group.create_task(self._in_order(*each)) for each in self._jobs(news, since)]:
                    self._batches.put_nowait((tasks, news.next_batch))
                since = news.next_batch
                news = await self._client.news(since, POLL_SECONDS)

    def _jobs(self, news: SyncResponse, since: str | None) -> Iterator[tuple[str, Job]]:
        """The very first sync holds only history."""
        for room, invitation in news.rooms.invite.items():
            yield room, partial(self._door.invited, room, invitation)
        for room, joined in news.rooms.join.items():
            if since and (joined.timeline.events or joined.timeline.limited):
                yield room, partial(self._read, room, joined.timeline, since)

    async def _in_order(self, room: str, job: Job) -> None:
        async with self._rooms.setdefault(room, asyncio.Lock()):
            with _survived():
                await job()

    async def _read(self, room: str, timeline: Timeline, since: str) -> None:
        for event in await unread(self._client, room, timeline, since):
            with _survived():
                if is_arrival(event, self._client.user_id):
                    await self._door.arrived(room, event.event_id)
                else:
                    await self._inbox.take(room, event)

    async def _keep_bookmark(self) -> None:
        while True:
            tasks, token = await self._batches.get()
            await asyncio.gather(*tasks)
            await self._mark(token)

    async def _mark(self, token: str) -> None:
        await self._relay.move_bookmark(f"{self._client.user_id} {token}")


@contextmanager
def _survived() -> Iterator[None]:
    """One bad event stops no other. A lost connection stops them all, and they come again from the bookmark."""
    try:
        yield
    except (Misconfigured, ClientConnectionError, TimeoutError):
        raise
    except Exception as error:
        log_failure("An event in matrix", error)
