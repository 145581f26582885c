"""A conversation as it stands and as it goes on, over a WebSocket. Messages come in by POST, which can be repeated."""

import asyncio
from collections import Counter
from typing import Any

from aiohttp import WSCloseCode, web
from pydantic import BaseModel, Field

from actions.wording import words
from bot import metrics
from bot.assistant import Assistant
from bot.channels.web.exchange import ASSISTANT, as_error, read_json
from bot.channels.web.groups import groups_of, transcript_of
from bot.channels.web.sessions import PROTOCOL, identify
from bot.logs import log_failure
from bot.messages import Label
from engine.store.accounts import Account, Identity
from engine.store.rooms import RoomBox, Rooms
from engine.store.transcripts import Entry, Transcript

PAGE = 40  # exchanges
MOST_SOCKETS = 20  # for one browser
HEARTBEAT_SECONDS = 20
UNKNOWN, NOT_A_MEMBER = 4401, 4403  # why a socket was closed

SOCKETS = web.AppKey("sockets", dict[web.WebSocketResponse, Identity])

routes = web.RouteTableDef()


class Paging(BaseModel):
    room: Label | None = None
    before: int | None = Field(default=None, gt=0, lt=2**53)


@routes.get("/web/feed")
async def feed(request: web.Request) -> web.WebSocketResponse:
    identity, sockets = identify(request), request.app[SOCKETS]
    if Counter(sockets.values())[identity] >= MOST_SOCKETS:
        raise web.HTTPTooManyRequests(**as_error(words("web.many_tabs", most=MOST_SOCKETS)))
    socket = web.WebSocketResponse(protocols=[PROTOCOL], heartbeat=HEARTBEAT_SECONDS, max_msg_size=64)
    await socket.prepare(request)
    sockets[socket] = identity
    telling = asyncio.create_task(_tell(socket, request.app[ASSISTANT], identity, request.query.get("room") or None))
    try:
        with metrics.SOCKETS.track_inprogress():
            async for _ in socket:  # reading answers its pings, and notices when it has gone
                pass
    finally:
        del sockets[socket]
        telling.cancel()
    return socket


@routes.post("/web/history")
async def history(request: web.Request) -> web.Response:
    identity, paging = identify(request), await read_json(request, Paging)
    with request.app[ASSISTANT].database.snapshot() as connection:
        transcript = transcript_of(connection, identity, paging.room)
        return web.json_response(_page(transcript, paging.before, known=[]))


async def close_sockets(app: web.Application) -> None:
    await asyncio.gather(*(each.close(code=WSCloseCode.GOING_AWAY) for each in app[SOCKETS]))


async def _tell(socket: web.WebSocketResponse, assistant: Assistant, identity: Identity, room: str | None) -> None:
    try:
        why = await _while_they_may_read(socket, assistant, identity, room)
    except ConnectionError:
        return
    except Exception as error:  # left open, the socket would pass for a chat in which nothing happens
        log_failure("A feed", error)
        why = WSCloseCode.INTERNAL_ERROR
    await asyncio.shield(socket.close(code=why))  # closing ends the reading, which cancels this task


async def _while_they_may_read(
    socket: web.WebSocketResponse, assistant: Assistant, identity: Identity, room: str | None
) -> int:
    """That is checked again each time, since they may have left, or been unlinked or deleted. Returns why not."""
    known: list[int] = []
    groups: list[dict[str, Any]] = []
    while True:
        with assistant.database.snapshot() as connection:
            if not (transcript := Rooms(connection).transcript(identity, room)):
                return NOT_A_MEMBER if Account.find(connection, identity) else UNKNOWN
            change = assistant.changes.next_in(transcript)
            earlier, groups = groups, [_group(box) for box in groups_of(connection, identity)]
            # Someone who is deleted goes from the replies to others too, so those are sent again.
            news = _page(transcript, None, [] if _members(earlier, room) - _members(groups, room) else known)
        known = news["ids"]
        await socket.send_json(news | {"groups": groups})
        await change.wait()


def _group(box: RoomBox) -> dict[str, Any]:
    return {"room": box.identity.key, "title": box.name, "members": [each.name for each in box.room().members]}


def _members(groups: list[dict[str, Any]], room: str | None) -> set[str]:
    return {name for each in groups if each["room"] == room for name in each["members"]}


def _page(transcript: Transcript, before: int | None, known: list[int]) -> dict[str, Any]:
    """`ids` lists all of the page, so that what has been deleted goes from the screen too."""
    ids = transcript.ids(PAGE + 1, before)
    entries = transcript.entries([each for each in ids[-PAGE:] if each not in known])
    told = [_told(each, transcript) for each in entries]
    _drop_overtaken([each["reply"] for each in told], is_latest=before is None)
    return {"ids": ids[-PAGE:], "entries": told, "more": len(ids) > PAGE}


def _told(entry: Entry, transcript: Transcript) -> dict[str, Any]:
    is_own = entry.person_id == transcript.person_id
    told = {name: getattr(entry, name) for name in ("id", "at", "text", "files", "speaker", "reply")}
    return told | {"own": is_own, "message_id": entry.message_id if is_own else None}


def _drop_overtaken(replies: list[dict[str, Any]], *, is_latest: bool) -> None:
    """Plans, lists and files are large, and a new allergy may have overtaken any but the newest. Their text stays."""
    overtaken = set() if is_latest else {"plan", "shopping", "files", "export"}
    for reply in reversed(replies):
        had = reply.keys() & {"shopping", "export"} | ({"plan"} if reply.get("plan", {}).get("whole") else set())
        for name in overtaken:
            reply.pop(name, None)
        overtaken |= had | ({"files"} if "plan" in had else set())
