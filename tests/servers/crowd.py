"""Two hundred people talking at once, who take each reply at its word. The messages are model-written."""

import asyncio
from collections import Counter
from itertools import count
from uuid import uuid4

from aiohttp import ClientError

from actions.wording import words
from engine.store.accounts import Account
from engine.store.directory import named
from engine.store.transcripts import PRIVATE
from tests.servers.processes import until

PEOPLE = 200
STATEMENTS = ["I'm allergic to sesame", "I ate a banana"]


class Crowd:
    def __init__(self, servers):
        self._servers, self._users = servers, [uuid4().hex for _ in range(PEOPLE)]
        self.outcomes = Counter()
        self._talking = asyncio.gather(*map(self._talk, self._users, count()))

    async def until(self, outcome, least):
        async def holds():
            assert not self._talking.done(), f"all were answered first: {self._talking.exception() or self.outcomes}"
            return self.outcomes[outcome] >= least

        await until(holds)

    async def check(self, database):
        """Once all are confirmed, each statement is stored exactly once."""
        await asyncio.wait_for(self._talking, 600)
        with database.snapshot() as connection:
            for account in (Account.find(connection, named(each)) for each in self._users):
                assert [each.ask.term.topic for each in account.profile().requirements] == ["sesame"]
                assert [each.item for each in account.diary.all()] == ["banana"]
                assert [each.text for each in account.transcript(PRIVATE).all_own()] == STATEMENTS

    async def _talk(self, user, number):
        for text in STATEMENTS:
            message_id = uuid4().hex
            while (outcome := await self._try(number := number + 1, user, text, message_id)) != "confirmed":
                if outcome == "not stored":  # so they type it again, which would count twice if that were untrue
                    message_id = uuid4().hex
                await asyncio.sleep(1)

    async def _try(self, number, user, text, message_id):
        try:
            reply = await self._servers[number % len(self._servers)].say(user, text, id=message_id)
        except ClientError:
            outcome = "cut off"
        else:
            errors = {words("talk.no_store"): "not stored", words("talk.in_doubt"): "in doubt"}
            outcome = errors[reply["text"]] if "error" in reply else "confirmed"
        self.outcomes[outcome] += 1
        return outcome
