from uuid import uuid4

import pytest
from aiohttp import ClientWSTimeout

from bot.channels.web.origins import Origins
from bot.channels.web.server import create_app


class Browser:
    """A client that does what the page does."""

    def __init__(self, client):
        self.client = client

    async def post(self, path, headers=None, **fields):
        return await self.client.post(f"/web/{path}", json=fields, headers=headers)

    async def ask(self, path, **fields):
        response = await self.post(path, **fields)
        assert response.status == 200, await response.text()
        return await response.json()

    async def say(self, text, **fields):
        return await self.ask("messages", text=text, **fields)

    async def history(self, room=None):
        return [each["text"] for each in (await self.ask("history", room=room))["entries"]]

    async def found(self, name, title="Flat"):
        return (await self.ask("groups", id=uuid4().hex, name=name, title=title))["room"]

    async def invite(self, room):
        return (await self.ask("groups/invite", room=room))["code"]

    async def join(self, code, name):
        return await self.post("groups/join", id=uuid4().hex, name=name, code=code)

    def feed(self, room="", **options):
        return self.client.ws_connect(
            "/web/feed", params={"room": room}, timeout=ClientWSTimeout(ws_receive=20), **options
        )


@pytest.fixture
def connect(aiohttp_client, assistant, monkeypatch):
    """Each call gives a client with cookies of its own, and reads the settings."""
    monkeypatch.setenv("LADLE_API_TOKEN", "secret")
    return lambda: aiohttp_client(create_app(assistant, Origins.configured()))


@pytest.fixture
def stranger(connect):
    async def stranger():
        return Browser(await connect())

    return stranger


@pytest.fixture
def visit(stranger):
    async def visit():
        browser = await stranger()
        await browser.ask("session")
        return browser

    return visit
