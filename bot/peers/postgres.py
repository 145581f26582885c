"""Servers that know of each other only through PostgreSQL's advisory locks and NOTIFY.

A session's locks go when its connection does, so a server that dies leaves nothing to clear up.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any
from uuid import uuid4

from psycopg import AsyncConnection, Connection, OperationalError

from bot.background import in_background
from bot.peers.lone import News, Peers, Work
from engine.store.accounts import Identity
from engine.store.backend import Backend
from engine.store.database import LONGEST_WAIT_MS
from engine.store.locks import key_of
from engine.store.postgres import Postgres

RETRY_SECONDS = 1.0
GLANCE_SECONDS = 0.02
MOST_PLACES = 500  # of this server's, since all locks come out of one table, of 6,400 by default

# A place in a sender's line is a lock on two numbers: the line, and one more than the last place taken.
_LINE = """
    FROM pg_locks JOIN pg_database ON pg_database.oid = database AND datname = current_database()
    WHERE locktype = 'advisory' AND objsubid = 2 AND classid = %(line)s::int::oid
"""
_TAKE = f"""
    SELECT place, pg_try_advisory_lock(%(line)s::int, place)
    FROM (SELECT coalesce(max(objid)::int, 0) + 1 AS place {_LINE}) AS next
"""
_IS_BEHIND = f"SELECT 1 {_LINE} AND objid::int < %(place)s LIMIT 1"
_LEAVE = "SELECT pg_advisory_unlock(%(line)s::int, %(place)s::int)"


class PostgresPeers(Peers):
    def __init__(self, backend: Backend) -> None:
        super().__init__()
        assert isinstance(backend, Postgres)
        self._postgres, self._name = backend, uuid4().hex
        self._session: Connection | None = None
        self._places = 0

    @asynccontextmanager
    async def in_order(self, sender: Identity) -> AsyncIterator[None]:
        """This gives only the order. What keeps two turns apart is the lock that each takes on its person."""
        spot = self._take_place(key_of(f"{sender.channel}/{sender.key}", bits=31))
        self._places += 1
        try:
            async with super().in_order(sender):
                with suppress(TimeoutError):
                    async with asyncio.timeout(LONGEST_WAIT_MS / 1000):
                        while spot and spot["place"] > 1 and self._ask(_IS_BEHIND, **spot):
                            await asyncio.sleep(GLANCE_SECONDS)
                yield
        finally:
            self._places -= 1
            if spot:
                self._ask(_LEAVE, **spot)

    def tell(self, news: News) -> None:
        self._ask("SELECT pg_notify('ladle', %(news)s)", news=f"{self._name} {news.model_dump_json()}")

    async def listen(self, hear: Callable[[News], None]) -> None:
        while True:
            with suppress(OperationalError):
                async with await self._connect() as connection:
                    await connection.execute("LISTEN ladle")
                    hear(News(kind="missed"))
                    async for notice in connection.notifies():
                        teller, _, news = notice.payload.partition(" ")
                        if teller != self._name:
                            hear(News.model_validate_json(news))
            await asyncio.sleep(RETRY_SECONDS)

    async def alone(self, duty: str, work: Work) -> None:
        """It stops as soon as the lock may have been lost, and waits for it again."""
        while True:
            with suppress(OperationalError):
                async with await self._connect() as connection:
                    await _win(connection, key_of(duty, bits=63))
                    return await _first_of(work(), _watch(connection))
            await asyncio.sleep(RETRY_SECONDS)

    def close(self) -> None:
        if self._session:
            self._session.close()

    def _take_place(self, line: int) -> dict[str, int] | None:
        while self._places < MOST_PLACES and (found := self._ask(_TAKE, line=line)):
            place, is_taken = found
            if is_taken:
                return {"line": line, "place": place}
        return None

    def _ask(self, query: str, **values: object) -> tuple[Any, ...] | None:
        """None also if the database is away, which the turn itself will report. A second try outlives a restart."""
        for _ in range(2):
            with suppress(OperationalError):
                if not self._session or self._session.closed:
                    self._session = self._postgres.connect(autocommit=True)
                return self._session.execute(query, values).fetchone()
        return None

    async def _connect(self) -> AsyncConnection:
        return await AsyncConnection.connect(**self._postgres.parameters(), autocommit=True)


async def _win(connection: AsyncConnection, key: int) -> None:
    """By trying, since a statement that waits for days would keep the database from vacuuming."""
    while await (await connection.execute("SELECT pg_try_advisory_lock(%s)", [key])).fetchone() != (True,):
        await asyncio.sleep(RETRY_SECONDS)


async def _first_of(*jobs: Coroutine[None, None, None]) -> None:
    async with in_background(*jobs) as tasks:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()


async def _watch(connection: AsyncConnection) -> None:
    """Raises when the connection breaks."""
    async for _ in connection.notifies():
        pass
