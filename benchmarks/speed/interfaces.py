"""The ways of sending a message. Each gives chats, in which saying something returns once the reply can be read."""

import asyncio
import json
from asyncio.subprocess import Process
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol
from uuid import uuid4

from aiohttp import ClientSession, ClientWebSocketResponse, CookieJar, FormData
from aiohttp.test_utils import unused_port

from benchmarks.speed.homes import TOKEN, Home

Json = dict[str, Any]


class Chat(Protocol):
    async def say(self, message: Json, files: Sequence[Path] = ()) -> Json: ...


class Interface(Protocol):
    name: str

    async def person(self) -> Chat:
        """The private chat of someone new."""

    async def room(self, members: Sequence[Any], names: Sequence[str]) -> list[Chat]:
        """From their private chats, each one's in a new room."""


class _Trusted:
    """One whose caller says who is speaking."""

    async def send(self, message: Json, files: Sequence[Path] = ()) -> Json:
        raise NotImplementedError

    async def person(self) -> "_Named":
        return _Named(self, {"user": uuid4().hex})

    async def room(self, members: Sequence["_Named"], names: Sequence[str]) -> list[Chat]:
        room = uuid4().hex
        chats: list[Chat] = [
            _Named(self, each.sender | {"room": room, "name": name}) for each, name in zip(members, names, strict=True)
        ]
        for each in chats:
            await each.say({"text": "hello"})
        return chats


@dataclass
class _Named:
    interface: _Trusted
    sender: Json

    async def say(self, message: Json, files: Sequence[Path] = ()) -> Json:
        return await self.interface.send(self.sender | message, files)


@dataclass
class JsonLines(_Trusted):
    process: Process
    name = "chat --json"

    async def send(self, message: Json, files: Sequence[Path] = ()) -> Json:
        self.process.stdin.write(f"{json.dumps(message | {'files': [*map(str, files)]})}\n".encode())
        return json.loads(await self.process.stdout.readline())


@dataclass
class Http(_Trusted):
    session: ClientSession
    name = "HTTP"

    async def send(self, message: Json, files: Sequence[Path] = ()) -> Json:
        return await _post(self.session, "/api/messages", message, files)


@dataclass
class Page:
    url: str
    stack: AsyncExitStack
    name = "page"

    async def person(self) -> "Tab":
        session = await self.stack.enter_async_context(ClientSession(self.url, cookie_jar=CookieJar(unsafe=True)))
        await _post(session, "/web/session", {})
        return Tab(session, [await self.feed(session)])

    async def room(self, members: Sequence["Tab"], names: Sequence[str]) -> list[Chat]:
        organiser, *others = sessions = [each.session for each in members]
        room = (await _post(organiser, "/web/groups", {"id": "1", "name": names[0], "title": "Canteen"}))["room"]
        code = (await _post(organiser, "/web/groups/invite", {"room": room}))["code"]
        for session, name in zip(others, names[1:], strict=True):
            await _post(session, "/web/groups/join", {"id": "1", "name": name, "code": code})
        feeds = [await self.feed(each, room=room) for each in sessions]
        return [Tab(each, feeds, room) for each in sessions]

    async def feed(self, session: ClientSession, **query: str) -> ClientWebSocketResponse:
        """Once it has sent the conversation so far."""
        opening = session.ws_connect("/web/feed", params=query, compress=15, max_msg_size=0)
        await (feed := await self.stack.enter_async_context(opening)).receive_json()
        return feed


@dataclass
class Tab:
    session: ClientSession
    screens: list[ClientWebSocketResponse]  # of all who are in this chat
    room: str | None = None

    async def say(self, message: Json, files: Sequence[Path] = ()) -> Json:
        """A typed message is waited for on every screen. A tap's answer is drawn from the response."""
        reply = await _post(self.session, "/web/messages", message | {"id": uuid4().hex, "room": self.room}, files)
        if not ("tap" in message or "error" in reply):
            await asyncio.gather(*(_shown(each, reply) for each in self.screens))
        return reply


@asynccontextmanager
async def json_lines(home: Home) -> AsyncIterator[JsonLines]:
    async with home.running("chat", "--json") as process:
        await (interface := JsonLines(process)).send({"user": "first", "text": "hello"})
        yield interface


@asynccontextmanager
async def served(home: Home) -> AsyncIterator[tuple[Http, Page]]:
    port = unused_port()
    async with home.running("serve", "--port", port) as process, AsyncExitStack() as stack:
        await process.stdout.readline()
        session = ClientSession(url := f"http://127.0.0.1:{port}", headers={"Authorization": f"Bearer {TOKEN}"})
        yield Http(await stack.enter_async_context(session)), Page(url, stack)


async def _post(session: ClientSession, path: str, body: Json, files: Sequence[Path] = ()) -> Json:
    form = FormData({"message": json.dumps(body)})
    for file in files:
        form.add_field("file", file.open("rb"), filename=file.name)
    async with session.post(path, **{"data": form} if files else {"json": body}) as response:
        return await response.json()


async def _shown(screen: ClientWebSocketResponse, reply: Json) -> None:
    """A code is kept out of the transcript, so a reply is known by how it begins."""
    opening = reply["text"].partition(reply.get("code", "\n"))[0]
    async with asyncio.timeout(60):
        while not any(each["reply"]["text"].startswith(opening) for each in (await screen.receive_json())["entries"]):
            pass
