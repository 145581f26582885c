"""A stand-in for Slack's Web API and file store, written from docs.slack.dev."""

import asyncio
import json
import time
from collections import defaultdict
from itertools import count
from uuid import uuid4

from aiohttp import web

from tests.bot.channels.messengers.slack.rules import (
    FAMILIES,
    MANIFEST,
    METHOD_SCOPES,
    Fault,
    Shown,
    check_message,
    require,
)

BOT_TOKEN, APP_TOKEN = "xoxb-stand-in-bot", "xapp-stand-in-app"
APP, BOT, TEAM = "A0LADLE", "U0LADLE", "T0HOME"
MONDAY_EVENING = 1803924000  # 2027-03-01T18:00Z


def new_id(letter):
    return letter + uuid4().hex[:10].upper()


class WebApi:
    def __init__(self):
        self.url = None  # once it is served
        self.tokens = {BOT_TOKEN, APP_TOKEN}
        self.scopes, self.scopes_used = set(MANIFEST["oauth_config"]["scopes"]["bot"]), set()
        self.users, self.chats, self.files, self.tickets = {}, {}, {}, set()
        self.shown, self.shared = defaultdict(list), defaultdict(list)  # by chat
        self.calls, self.faults = [], []
        self.troubles = defaultdict(list)  # by method: what meets its next calls, a status or an event to wait for
        self._closed_until, self._ticks = {}, count(1)

    def routes(self):
        return [
            web.route("*", "/api/{method}", self._call),
            web.post("/upload/{file}", self._upload),
            web.get("/files-pri/{file}", self._download),
        ]

    def ts(self):
        tick = next(self._ticks)
        return f"{MONDAY_EVENING + tick}.{tick:06}"

    def grants(self, scope, chat=None):
        scope = scope.format(family=chat and FAMILIES[self.chats[chat]["kind"]])
        self.scopes_used.add(scope)
        return scope in self.scopes

    async def _call(self, request):
        method = request.match_info["method"]
        body = await (request.json() if request.content_type == "application/json" else request.post())
        self.calls.append(method)
        await self._meet_trouble(method)
        try:
            answer = {"ok": True} | self._answer(method, _token(request), {**request.query, **body})
        except Fault as fault:
            self.faults.append(str(fault))
            answer = {"ok": False, "error": str(fault)}
        return web.json_response(answer, headers={"X-OAuth-Scopes": ",".join(self.scopes)})

    async def _meet_trouble(self, method):
        trouble = self.troubles[method].pop(0) if self.troubles[method] else None
        if isinstance(trouble, asyncio.Event):
            await trouble.wait()
        elif trouble == 503:
            raise web.HTTPServiceUnavailable
        elif isinstance(trouble, str):
            raise web.HTTPOk(**_error(trouble))
        elif trouble == 429 or time.monotonic() < self._closed_until.get(method, 0):
            self.faults += [] if trouble else ["called before Retry-After"]
            self._closed_until[method] = time.monotonic() + 1
            raise web.HTTPTooManyRequests(headers={"Retry-After": "1"}, **_error("ratelimited"))

    def _answer(self, method, token, given):
        require(token, "not_authed")
        require(token in self.tokens, "invalid_auth")
        require((token == APP_TOKEN) == (method == "apps.connections.open"), "not_allowed_token_type")
        require(token == APP_TOKEN or method in METHOD_SCOPES, "unknown_method")
        chat = given.get("channel") or given.get("channel_id")
        require(chat is None or chat in self.chats, "channel_not_found")
        scope = METHOD_SCOPES.get(method)
        require(not scope or self.grants(scope, chat), "missing_scope")
        return getattr(self, f"_{method.replace('.', '_').lower()}")(given)

    def _auth_test(self, given):
        return {"team_id": TEAM, "user_id": BOT, "bot_id": "B0LADLE"}

    def _apps_connections_open(self, given):
        self.tickets.add(ticket := uuid4().hex)
        return {"url": str(self.url.with_scheme("ws").with_path("/link/").with_query(ticket=ticket))}

    def _users_info(self, given):
        require(given["user"] in self.users, "user_not_found")
        return {"user": self.users[given["user"]]}

    def _conversations_info(self, given):
        return {"channel": self.chats[given["channel"]]["info"]}

    def _chat_postmessage(self, given):
        check_message(given)
        message = given | {"type": "message", "ts": self.ts(), "user": BOT, "bot_id": "B0LADLE"}
        self.shown[given["channel"]].append(Shown(message))
        return {"channel": given["channel"], "ts": message["ts"], "message": message}

    def _files_info(self, given):
        require(given["file"] in self.files, "file_not_found")
        return {"file": self.files[given["file"]]["info"]}

    def _files_getuploadurlexternal(self, given):
        require(given.get("filename") and int(given.get("length", 0)), "missing_argument")
        require(len(given.get("alt_txt", "")) <= 1000, "alt_txt_too_large")
        self.files[file := new_id("F")] = dict(given)
        return {"file_id": file, "upload_url": str(self.url.with_path(f"/upload/{file}"))}

    async def _upload(self, request):
        content = self.files[request.match_info["file"]]["content"] = await request.read()
        return web.Response(text=f"OK - {len(content)}")

    def _files_completeuploadexternal(self, given):
        named = json.loads(given["files"])
        for each in named:
            file = self.files.pop(each["id"], {})
            require("content" in file and len(file["content"]) == int(file["length"]), "file_not_found")
            self.shared[given.get("channel_id")].append(file | {"thread_ts": given.get("thread_ts")})
        return {"files": named}

    async def _download(self, request):
        self.calls.append("download")
        await self._meet_trouble("download")
        if _token(request) != BOT_TOKEN or not self.grants("files:read"):
            raise web.HTTPFound("/sign-in")
        return web.Response(body=self.files[request.match_info["file"]]["content"])


def _token(request):
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _error(error):
    return {"text": json.dumps({"ok": False, "error": error}), "content_type": "application/json"}
