"""A server's transactions: one at a time, and none that keeps the event loop waiting for another process."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection

from engine.store.bookmarks import Bookmarks
from engine.store.database import LONGEST_WAIT_MS, Database
from engine.store.faults import Busy, Unavailable

T = TypeVar("T")

SHORTEST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.02, 0.5


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = asyncio.Lock()  # a turn computes and never waits, so a second at once would gain nothing
        self._has_failed = False

    async def write(self, work: Callable[[Connection], T]) -> T:
        async def at_once(connection: Connection) -> T:
            return work(connection)

        return await self.run(at_once)

    async def run(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        """The work is rolled back and run again for as long as someone else has what it needs."""
        pause, deadline = SHORTEST_PAUSE_SECONDS, time.monotonic() + LONGEST_WAIT_MS / 1000
        while True:
            try:
                async with self._lock:
                    with self._database.transaction(waits=False) as connection:
                        return await work(connection)
            except Busy:
                if time.monotonic() > deadline:
                    raise
            except Unavailable:
                self._has_failed = True
                raise
            await asyncio.sleep(pause * random.uniform(0.5, 1.5))  # so that two servers do not clash in step
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    async def is_able(self) -> bool:
        """A full disk can still be read, so after a failure only a write tells."""
        with suppress(Unavailable):
            if self._has_failed:
                await self.write(lambda connection: Bookmarks(connection).put("health", str(time.time_ns())))
                self._has_failed = False
            with self._database.snapshot() as connection:
                Bookmarks(connection).get("health")
            return True
        return False
