"""The messages are model-written."""

import asyncio
from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import pytest

from bot.channels.check_ins import MOST_FAILURES
from bot.channels.messengers.relay import Relay
from bot.messages import Message
from engine.store.accounts import Account, Identity
from engine.store.transcripts import PRIVATE
from tests.bot.channels.diarists import OPT_IN, Diarist
from tests.bot.channels.messengers.test_relay import Flaky, post

HOUR, DAY = timedelta(hours=1), timedelta(days=1)
ADVICE = "follow that advice"


class Ana(Diarist):
    def __init__(self, assistant):
        super().__init__(assistant, "flaky", uuid4().hex)
        self.messenger = Flaky()
        self.relay = Relay(assistant, self.messenger, frozenset([self.identity.key]))
        self.sender = self.check_ins(self.relay.volunteer)

    async def says(self, text, **fields):
        await self.relay.take(replace(post(self.identity.key, text), **fields))
        return self.messenger.sent.pop()

    async def gets(self, *times):
        for at in times:
            await self.sender.send_due(at)
        sent, self.messenger.sent = self.messenger.sent, []
        return sent


@pytest.fixture
async def ana(assistant):
    ana = Ana(assistant)
    await ana.says(OPT_IN)
    ana.reach_a_plateau(ana.due.date() + DAY)
    return ana


async def test_it_comes_when_it_is_due_and_once_a_week(ana):
    due = ana.due
    assert not await ana.gets(due - HOUR)
    [text] = await ana.gets(due, due + HOUR)
    assert "weekly check-in" in text and ADVICE in text
    ana.sender = ana.check_ins(ana.relay.volunteer)
    assert not await ana.gets(due + DAY)
    assert "check-in" not in await ana.says("thanks", at=due + DAY)
    assert len(await ana.gets(due + 7 * DAY)) == 1


async def test_a_late_one_waits_for_the_morning(ana):
    due = ana.due
    assert not await ana.gets(due + 9 * HOUR)
    assert await ana.gets(due + 14 * HOUR)


async def test_it_waits_for_an_open_question_and_tells_of_no_refusal(ana):
    due = ana.due
    await ana.says("delete my data", at=due)
    assert not await ana.gets(due)
    await ana.says("no", at=due - HOUR)
    assert await ana.gets(due + HOUR)


async def test_one_that_fails_comes_whole_an_hour_later(assistant, ana):
    due, ana.messenger.is_down = ana.due, True
    await ana.gets(due)
    ana.messenger.is_down = False
    assert not await ana.gets(due + HOUR / 2)
    [text] = await ana.gets(due + HOUR)
    assert ADVICE in text
    with assistant.database.snapshot() as connection:
        assert len(Account.find(connection, ana.identity).transcript(PRIVATE).all_own()) == 2


async def test_one_that_keeps_failing_is_left_for_the_next_reply(ana, caplog):
    due, ana.messenger.is_down = ana.due, True
    await ana.gets(*(due + each * DAY + HOUR * late for each in range(3) for late in (0, 1)))
    assert caplog.text.count("A check-in in flaky failed") == MOST_FAILURES
    ana.messenger.is_down = False
    assert ADVICE in await ana.says("thanks", at=due + 3 * DAY)
    assert not await ana.gets(due + 3 * DAY)


async def test_one_that_was_being_sent_when_the_process_died_comes_after_a_restart(ana, monkeypatch):
    due, ana.messenger.is_down = ana.due, True
    monkeypatch.setattr(ana.sender, "_take_back_unsent", lambda *_: asyncio.sleep(0))
    await ana.gets(due)
    ana.sender, ana.messenger.is_down = ana.check_ins(ana.relay.volunteer), False
    [text] = await ana.gets(due + HOUR, due + 2 * HOUR, due + 3 * HOUR)
    assert ADVICE in text


async def test_none_goes_to_someone_who_is_no_longer_let_in(assistant, ana):
    ana.sender = ana.check_ins(Relay(assistant, ana.messenger, frozenset()).volunteer)
    assert not await ana.gets(due := ana.due)
    assert ana.due == due


async def test_none_goes_to_an_account_that_was_unlinked(assistant, ana):
    due, elsewhere = ana.due, Identity("elsewhere", uuid4().hex)
    with assistant.database.transaction() as connection:
        account = Account.find(connection, ana.identity)
        account.add_identity(elsewhere)
        account.remove_identities([ana.identity])
    await ana.says("hello")
    assert not await ana.gets(due)
    assert "weekly check-in" in (await assistant.handle(elsewhere, Message(text="thanks", at=due))).text


async def test_none_comes_once_they_have_stopped_them(ana):
    due = ana.due
    await ana.says("stop the check-ins")
    assert not await ana.gets(due)
