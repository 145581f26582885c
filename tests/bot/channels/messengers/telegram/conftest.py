import asyncio
from contextlib import asynccontextmanager, suppress

import pytest
from aiohttp.test_utils import TestServer

from bot.channels.messengers import running
from bot.channels.messengers.relay import Relay
from bot.channels.messengers.telegram import configured, inbox, outbox, patience, polling
from tests.bot.channels.messengers.telegram.bot_api import SECOND, TOKEN, BotApi
from tests.bot.channels.messengers.telegram.people import group, person, private


@pytest.fixture(autouse=True)
async def api(monkeypatch):
    """Every test has it, so that none can reach for Telegram's own address."""
    for name in ("CHAT_PACE", "GROUP_PACE", "OVERALL_PACE"):
        most, seconds = getattr(outbox, name)
        monkeypatch.setattr(outbox, name, (most, seconds * SECOND * 2))  # with a margin for a busy machine
    monkeypatch.setattr(patience, "PAUSES_SECONDS", [each * SECOND for each in patience.PAUSES_SECONDS])
    monkeypatch.setattr(polling, "GLANCE_SECONDS", 0.03)
    monkeypatch.setattr(inbox, "ALBUM_SECONDS", 0.3)
    monkeypatch.setattr(running, "SHORTEST_PAUSE_SECONDS", SECOND)
    api = BotApi()
    async with TestServer(api.app) as server:
        monkeypatch.setenv("LADLE_TELEGRAM_URL", str(server.make_url("/")))
        monkeypatch.setenv("LADLE_TELEGRAM_TOKEN", TOKEN)
        yield api


@pytest.fixture
def serving(api, assistant):
    @asynccontextmanager
    async def serving(*allowed):
        messenger, polls = configured(), api.calls.count("getUpdates")
        relay = Relay(assistant, messenger, frozenset(map(str, allowed or "*")))
        task = asyncio.create_task(running.keep_up(messenger, relay))
        try:
            await api.until(lambda: api.calls.count("getUpdates") > polls)
            yield messenger
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    return serving


@pytest.fixture
async def ladle(serving):
    async with serving() as messenger:
        yield messenger


@pytest.fixture
def ana():
    return person("Ana", username="ana_b")


@pytest.fixture
def bo():
    return person("Bo", username="xx_1987")


@pytest.fixture
def chat(api, ana):
    return private(api, ana)


@pytest.fixture
def flat(api):
    return group(api)
