"""The way in for every channel: a message goes in and a reply comes out, in one transaction."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from weakref import WeakValueDictionary

from sqlalchemy import Connection
from threadpoolctl import threadpool_limits

from actions.errands import Errand
from actions.reply import Reply
from actions.wording import words
from bot.changes import Changes
from bot.deliveries import Parcel
from bot.logs import log_failure
from bot.messages import Message
from bot.photos import Eyes
from bot.progress import Report
from bot.runtime.agent import RasaAgent
from bot.runtime.model import trained_model
from bot.secrecy import taken_out, telling_of_a_leak
from bot.visits import Untaken, Visit
from bot.warming import warm_up
from engine.importers.files import File, is_photo
from engine.learner import Learner
from engine.library import Library
from engine.store.accounts import Identity
from engine.store.codes import Codes
from engine.store.database import Database
from engine.store.foods import FoodBox
from engine.store.sightings import sweep

MOST_ERRANDS_AT_ONCE = 2


class Assistant:
    def __init__(self, home: Path) -> None:
        threadpool_limits(1)  # a turn's matrices are small, and idle BLAS threads spin on the other cores
        self.database = Database(home)
        self.changes = Changes()
        self._agent = RasaAgent(trained_model())
        self._library = Library()
        with self.database.transaction() as connection:  # now, so that the first person does not wait for them
            catalogue = self._library.shared(connection)
            self._library.staples(FoodBox(connection))
            sweep(connection)
        warm_up(catalogue)
        self.learner = Learner(self.database, catalogue)
        self.learner.refit()
        # A turn computes and never waits, and SQLite has one writer, so a lock for each room would gain nothing.
        self._lock = asyncio.Lock()
        # While a message waits for an errand, others' turns go ahead, and its sender's next one does not.
        self._queues: WeakValueDictionary[Identity, asyncio.Lock] = WeakValueDictionary()
        self._interrupted: set[Identity] = set()
        self._runner = ThreadPoolExecutor(MOST_ERRANDS_AT_ONCE)
        self._eyes = Eyes(home)

    async def handle(
        self, identity: Identity, message: Message, uploads: Sequence[File] = (), report: Report = lambda _: None
    ) -> Reply:
        """Whatever fails, nothing of the message is stored, and the reply says so."""
        message, codes = taken_out(message)
        names = [words("leftovers.stored_name") if is_photo(each.name) else each.name for each in uploads]
        visit = Visit(self._agent, self._library, self.learner, identity, message, names, codes, self._interrupted)
        try:
            reply = await self._receive(visit, uploads, report)
        except Untaken as untaken:
            reply = untaken.reply
        except Exception as error:
            log_failure("A turn", error)
            reply = _failure(visit)
        return telling_of_a_leak(reply) if visit.leaked else reply

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """For whatever writes, between turns. Reading needs only a snapshot of the database."""
        async with self._lock:
            with self.database.transaction() as connection:
                yield connection

    async def cancel_leaked(self, codes: Sequence[str]) -> list[str]:
        """Takes the digests of codes that a room has seen, and returns those that would have opened a profile."""
        if not codes:
            return []
        async with self.transaction() as connection:
            return Codes(connection).revoke_personal(codes)

    def close(self) -> None:
        self._runner.shutdown()
        self._eyes.close()
        self.learner.close()
        self.database.close()

    async def _receive(self, visit: Visit, uploads: Sequence[File], report: Report) -> Reply:
        if visit.room:  # by itself, since the turn may wait, fail or be rolled back
            visit.leaked = await self.cancel_leaked(visit.codes)
        async with self._queues.setdefault(visit.identity, asyncio.Lock()):
            parcel = visit.message.parcel(uploads)
            if not (isinstance(parcel, str) or parcel.is_empty):
                visit.delivery = await parcel.unpack(report, self._eyes, is_private=not visit.room)
            while True:
                try:
                    return await self._take(visit, parcel)
                except Errand as errand:
                    await asyncio.get_running_loop().run_in_executor(self._runner, visit.errands.run, errand)

    async def _take(self, visit: Visit, parcel: Parcel | str) -> Reply:
        async with self.transaction() as connection:
            reply = await visit.take(connection, parcel)
        if visit.turn and visit.turn.erased:
            self._library.forget(visit.turn.account.id)
            self.database.scrub()
        for person_id in visit.turn.relinked if visit.turn else ():
            self._library.forget(person_id)
        self.changes.announce(visit.changed)
        self.learner.refit_soon()
        if visit.turn and visit.turn.marking:  # only now, so that it is in nothing that was stored
            reply.photo = await asyncio.to_thread(visit.turn.marking)
        return reply


def _failure(visit: Visit) -> Reply:
    turn = visit.turn
    if visit.message.overheard and not (turn and turn.intent and not turn.reading.is_chatter):
        return Reply.silence()
    return Reply(text=words("talk.failed"), understood=False, error="failed", profile=visit.stored)
