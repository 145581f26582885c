"""The way in for every channel: a message goes in and a reply comes out, in one transaction."""

import asyncio
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from threadpoolctl import threadpool_limits

from actions.errands import Errand
from actions.reply import Reply
from actions.wording import words
from bot.changes import Changes
from bot.logs import log_failure
from bot.messages import Message
from bot.metrics import UNANSWERED, count_message
from bot.peers import News, peers_of
from bot.photos import Eyes
from bot.progress import Report
from bot.runtime.agent import RasaAgent
from bot.runtime.model import trained_model
from bot.secrecy import taken_out, telling_of_a_leak
from bot.visits import Untaken, Visit
from bot.warming import warm_up
from bot.writer import Writer
from engine.importers.files import File, is_photo
from engine.learner import Learner
from engine.library import Library
from engine.restocking import Restocker
from engine.store.accounts import Identity
from engine.store.codes import Codes
from engine.store.database import Database
from engine.store.faults import InDoubt, Unavailable
from engine.store.foods import FoodBox
from engine.store.sightings import sweep
from engine.store.transcripts import Topic

MOST_ERRANDS_AT_ONCE = 2


class Assistant:
    def __init__(self, home: Path) -> None:
        threadpool_limits(1)  # a turn's matrices are small, and idle BLAS threads spin on the other cores
        self.database = Database(home)
        self.writer = Writer(self.database)
        self.peers = peers_of(self.database)
        self.changes = Changes()
        self._agent = RasaAgent(trained_model())
        self._library = Library()
        with self.database.transaction() as connection:  # now, so that the first person does not wait for them
            catalogue = self._library.shared(connection)
            self._library.imported_staples(FoodBox(connection))
            sweep(connection)
        warm_up(catalogue)
        self.learner = Learner(self.database, catalogue)
        self.learner.refit()
        self.restocker = Restocker(self.database, self._library, self.learner)
        self._library.restock_later = self.restocker.start
        self._interrupted: set[Topic | None] = set()
        self._runner = ThreadPoolExecutor(MOST_ERRANDS_AT_ONCE)
        self._eyes = Eyes(home)

    async def handle(
        self, identity: Identity, message: Message, uploads: Sequence[File] = (), report: Report = lambda _: None
    ) -> Reply:
        """Whatever fails, the message is stored whole or not at all, and the reply says what is known of which."""
        started = time.monotonic()
        message, codes = taken_out(message)
        names = [words("leftovers.stored_name") if is_photo(each.name) else each.name for each in uploads]
        visit = Visit(self._agent, self._library, self.learner, identity, message, names, codes, self._interrupted)
        try:
            with UNANSWERED.track_inprogress():
                reply = await self._receive(visit, uploads, report)
        except Untaken as untaken:
            reply = untaken.reply
            self.announce(*untaken.news)
        except Exception as error:
            log_failure("A turn", error)
            reply = _failure(visit, error)
        count_message(identity.channel, reply, time.monotonic() - started)
        return telling_of_a_leak(reply) if visit.leaked else reply

    async def cancel_leaked(self, codes: Sequence[str]) -> list[str]:
        """Takes the digests of codes that a room has seen, and returns those that would have opened a profile."""
        return await self.writer.write(lambda connection: Codes(connection).revoke_personal(codes)) if codes else []

    def announce(self, *news: News) -> None:
        """To this server and the others."""
        for each in news:
            self.hear(each)
            self.peers.tell(each)

    def hear(self, news: News) -> None:
        if news.kind == "chatter":
            self._interrupted.add(news.topic)
            return
        self._interrupted.discard(news.topic)
        if news.kind == "relinked" and isinstance(news.topic, int):
            self._library.forget(news.topic)
        if news.kind != "ratings":
            self.changes.wake(news.topic)
        self.learner.refit_soon()

    def close(self) -> None:
        self._runner.shutdown()
        self._eyes.close()
        self.restocker.wait()
        self.learner.close()
        self.peers.close()
        self.database.close()

    async def _receive(self, visit: Visit, uploads: Sequence[File], report: Report) -> Reply:
        if visit.room:  # by itself, since the turn may wait, fail or be rolled back
            visit.leaked = await self.cancel_leaked(visit.codes)
        async with self.peers.in_order(visit.identity):
            parcel = visit.message.parcel(uploads)
            if not (isinstance(parcel, str) or parcel.is_empty):
                visit.delivery = await parcel.unpack(report, self._eyes, is_private=not visit.room)
            while True:
                try:
                    reply = await self.writer.run(lambda connection: visit.take(connection, parcel))
                except Errand as errand:
                    await asyncio.get_running_loop().run_in_executor(self._runner, visit.errands.run, errand)
                else:
                    await self._follow_up(visit, reply)
                    return reply

    async def _follow_up(self, visit: Visit, reply: Reply) -> None:
        """The message is stored by now, so no failure here may say otherwise."""
        try:
            self.announce(*visit.news)
            if visit.turn and visit.turn.erased:
                await asyncio.to_thread(self.database.scrub)
            if visit.turn and visit.turn.marking:  # only now, so that it is in nothing that was stored
                reply.photo = await asyncio.to_thread(visit.turn.marking)
        except Exception as error:
            log_failure("Following up a turn", error)


def _failure(visit: Visit, error: Exception) -> Reply:
    turn = visit.turn
    if visit.message.overheard and not (turn and turn.intent and not turn.reading.is_chatter):
        return Reply.silence()
    if isinstance(error, InDoubt):
        return Reply.failing(words("talk.in_doubt"))
    return Reply.failing(words("talk.no_store" if isinstance(error, Unavailable) else "talk.failed"), visit.stored)
