import asyncio

import pytest

from bot.channels.messengers import running
from bot.channels.messengers.relay import Relay
from bot.channels.messengers.slack import configured, messenger
from tests.bot.channels.messengers.slack.web_api import APP_TOKEN, BOT_TOKEN, TEAM
from tests.bot.channels.messengers.slack.workspace import Workspace

SLOWER = 10  # both sides' patience is stretched, so that on a busy machine an acknowledgement still means "answered"


@pytest.fixture
async def workspace(aiohttp_server, monkeypatch):
    workspace = Workspace()
    workspace.api.url = (await aiohttp_server(workspace.app)).make_url("/api/")
    for proxy in ("HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"):
        monkeypatch.delenv(proxy, raising=False)
    for name, value in {"URL": str(workspace.api.url), "BOT_TOKEN": BOT_TOKEN, "APP_TOKEN": APP_TOKEN}.items():
        monkeypatch.setenv(f"LADLE_SLACK_{name}", value)
    monkeypatch.setattr(messenger, "ACKNOWLEDGE_SECONDS", messenger.ACKNOWLEDGE_SECONDS * SLOWER)
    workspace.socket.patience_seconds *= SLOWER
    return workspace


class Noting(Relay):
    posts: list

    async def take(self, post):
        self.posts.append(post)
        return await super().take(post)


@pytest.fixture
def posts():
    """All that the relay was given."""
    return []


@pytest.fixture
async def start(workspace, assistant, posts, monkeypatch):
    monkeypatch.setattr(running, "SHORTEST_PAUSE_SECONDS", 0.01)
    tasks = []

    def start(*allowed):
        slack = configured()
        relay = Noting(assistant, slack, frozenset(allowed or [TEAM]))
        relay.posts = posts
        tasks.append(asyncio.create_task(running.keep_up(slack, relay)))
        return tasks[-1]

    yield start
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


@pytest.fixture
async def slack(workspace, start):
    """With Ladle running, and open to the whole workspace."""
    start()
    yield workspace
    assert not workspace.api.faults


@pytest.fixture
def ana(workspace):
    return workspace.person("Ana")


@pytest.fixture
def dm(workspace, ana):
    return workspace.direct(ana)
