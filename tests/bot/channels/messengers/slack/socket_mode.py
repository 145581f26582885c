"""A stand-in for Slack's Socket Mode, written from docs.slack.dev."""

import asyncio
from contextlib import suppress
from uuid import uuid4

from aiohttp import web

from tests.bot.channels.messengers.slack.web_api import APP

ACKNOWLEDGE_SECONDS = 3
MOST_RETRIES = 3


class SocketMode:
    def __init__(self, tickets):
        self.patience_seconds = ACKNOWLEDGE_SECONDS
        self.connections = 0
        self.connected, self.closed = asyncio.Event(), asyncio.Event()
        self._tickets, self._awaited = tickets, {}
        self._socket = self._transport = None

    def routes(self):
        return [web.get("/link/", self._link)]

    async def deliver(self, payload, first_attempt=0):
        """Returns the attempt that was acknowledged. Slack's minutes between attempts are left out."""
        is_event = payload["type"] == "event_callback"
        for attempt in range(first_attempt, 1 + MOST_RETRIES * is_event):
            retry = {"retry_attempt": attempt, "retry_reason": "timeout" if attempt else ""}
            envelope = {"type": "events_api", **retry} if is_event else {"type": "interactive"}
            if await self._is_acknowledged(envelope | {"payload": payload, "accepts_response_payload": False}):
                return attempt
        raise AssertionError("never acknowledged")

    async def refresh(self):
        self.connected.clear()
        await self._socket.send_json({"type": "disconnect", "reason": "refresh_requested"})

    def drop(self):
        self.connected.clear()
        self._transport.abort()

    async def _is_acknowledged(self, envelope):
        await asyncio.wait_for(self.connected.wait(), 30)
        outcome = self._awaited[envelope_id := str(uuid4())] = asyncio.get_running_loop().create_future()
        try:
            with suppress(TimeoutError, ConnectionError):
                await self._socket.send_json(envelope | {"envelope_id": envelope_id})
                return await asyncio.wait_for(outcome, self.patience_seconds)
        finally:
            del self._awaited[envelope_id]

    async def _link(self, request):
        """An address serves once."""
        if request.query["ticket"] not in self._tickets:
            raise web.HTTPUnauthorized
        self._tickets.remove(request.query["ticket"])
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_json({"type": "hello", "num_connections": 1, "connection_info": {"app_id": APP}})
        self._socket, self._transport = socket, request.transport
        self.connections += 1
        self.closed.clear()
        self.connected.set()
        try:
            async for frame in socket:
                _settle(self._awaited.get(frame.json()["envelope_id"]), True)
        finally:
            self._lose(socket)
        return socket

    def _lose(self, socket):
        if socket is self._socket:
            self.connected.clear()
            self.closed.set()
            for outcome in self._awaited.values():
                _settle(outcome, False)


def _settle(outcome, is_acknowledged):
    if outcome and not outcome.done():
        outcome.set_result(is_acknowledged)
