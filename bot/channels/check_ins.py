"""Sending weekly check-ins unasked. One that is not sent stays due, and so comes with the person's next reply."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from cachetools import TTLCache
from sqlalchemy import Connection

from actions.advice.checking_in import EARLIEST_HOUR, LATEST_HOUR
from actions.advice.pieces import tap_key
from actions.taps import kinds
from bot.assistant import Assistant
from bot.logs import log_failure
from bot.messages import Message, now
from bot.peers import News
from engine.diary.resolutions import CHECK_IN_EVERY, CheckIn, Resolutions
from engine.store.accounts import WEB, Account, Identity
from engine.store.diaries import noted
from engine.store.transcripts import PRIVATE, Entry

ROUND_SECONDS = 60
BETWEEN_TRIES = timedelta(hours=1)
MOST_FAILURES = 3  # of one week's check-in
MOST_REMEMBERED = 100_000

Sending = Callable[[Identity, Message], Awaitable[object]]


class CheckIns:
    """Each channel has its own, so that one that is down holds up no other."""

    def __init__(self, assistant: Assistant, channel: str, send: Sending) -> None:
        self._assistant, self._channel, self._send = assistant, channel, send
        self._tries: TTLCache[tuple[int, datetime], tuple[datetime, int]] = TTLCache(
            MOST_REMEMBERED, CHECK_IN_EVERY.total_seconds()
        )

    async def keep_sending(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)  # first, so that a messenger has time to connect
            try:
                await self.send_due(now())
            except Exception as error:
                log_failure(f"Looking for check-ins in {self._channel}", error)

    async def send_due(self, at: datetime) -> None:
        for person_id, standing in await asyncio.to_thread(self._standing):
            await self._take_back_unsent(person_id, standing)  # the process may have died while sending it
            theirs = at.astimezone(standing.due.tzinfo)
            if standing.due <= at and EARLIEST_HOUR <= theirs.hour <= LATEST_HOUR:
                await self._try(person_id, standing.after(at), theirs)
            await asyncio.sleep(0)

    def _standing(self) -> list[tuple[int, CheckIn]]:
        with self._assistant.database.snapshot() as connection:
            found = ((person_id, CheckIn(**note)) for person_id, _, note in noted(connection, "check_in"))
        return [(person_id, each) for person_id, each in found if each.channel == self._channel]

    async def _try(self, person_id: int, following: CheckIn, at: datetime) -> None:
        identity, week = Identity(following.channel, following.key), (person_id, following.due)
        not_before, failures = self._tries.get(week, (at, 0))
        if at < not_before or failures >= MOST_FAILURES or not self._is_theirs(identity, person_id):
            return
        try:
            message = Message(text="", tap=kinds.CheckIn(), id=_message_id(following), at=at, only_if_known=True)
            await self._send(identity, message)
        except Exception as error:
            log_failure(f"A check-in in {self._channel}", error)
            failures += 1
        finally:
            self._tries[week] = at + BETWEEN_TRIES, failures
            await self._take_back_unsent(person_id, following)

    def _is_theirs(self, identity: Identity, person_id: int) -> bool:
        with self._assistant.database.snapshot() as connection:
            return identity in Account(connection, person_id).identities()

    async def _take_back_unsent(self, person_id: int, following: CheckIn) -> None:
        """It is made afresh when it can be given, since an allergy may have overtaken its advice by then."""
        if self._channel == WEB:  # there, to be stored is to be delivered
            return
        with self._assistant.database.snapshot() as connection:
            entry = Account(connection, person_id).transcript(PRIVATE).own(_message_id(following))
        if entry and not entry.posted:
            await self._assistant.writer.write(lambda connection: _make_due_again(connection, entry, following))
            self._assistant.announce(News(kind="said", topic=person_id))


def _make_due_again(connection: Connection, unsent: Entry, following: CheckIn) -> None:
    """Unless they have stopped or moved it meanwhile."""
    if not (account := Account.numbered(connection, unsent.person_id)):
        return
    account.transcript(PRIVATE).remove(unsent)
    unseen_advice = {each["key"] for each in unsent.reply.get("advice", ())}
    resolutions = Resolutions.of(account.diary.notes(None))
    if resolutions.check_in == following:
        seen = [each for each in resolutions.offered if tap_key(None, each) not in unseen_advice]
        account.diary.note(
            None,
            check_in=following.model_copy(update={"due": following.due - CHECK_IN_EVERY}).model_dump(mode="json"),
            offered=[each.model_dump(mode="json") for each in seen],
        )


def _message_id(following: CheckIn) -> str:
    """Sending one moves the note on a week, so its exchange is known by the one that follows."""
    return f"check-in:{following.channel}:{following.due.timestamp():.0f}"
