"""What servers ask of each other, and how little that is for one that is alone."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Literal
from weakref import WeakValueDictionary

from pydantic import BaseModel

from engine.store.accounts import Identity
from engine.store.transcripts import Topic

Work = Callable[[], Coroutine[None, None, None]]


class News(BaseModel):
    """It holds nobody's words: whoever hears it reads the store with their own rights.

    Chatter is not stored at all. Whoever is relinked was joined, signed out or deleted.
    """

    kind: Literal["said", "chatter", "relinked", "ratings", "missed"]
    topic: Topic | None = None


class Peers:
    def __init__(self) -> None:
        self._queues: WeakValueDictionary[Identity, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def in_order(self, sender: Identity) -> AsyncIterator[None]:
        """While a message waits for slow work, others' turns go ahead, and its sender's next one does not."""
        async with self._queues.setdefault(sender, asyncio.Lock()):
            yield

    def tell(self, news: News) -> None:
        """The others."""

    async def listen(self, hear: Callable[[News], None]) -> None:
        """To the others, until it is cancelled."""

    async def alone(self, duty: str, work: Work) -> None:
        """Do what only one server may do at a time."""
        await work()

    def close(self) -> None:
        pass
