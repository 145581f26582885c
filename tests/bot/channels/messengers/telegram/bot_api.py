"""A stand-in for Telegram's Bot API, model-written from its documentation. It refuses what that says is refused."""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from aiohttp import web

from tests.bot.channels.messengers.telegram.formatting import Unparsable, parsed, units

SECOND = 0.02  # of Telegram's, so that no test waits long
TOKEN = "4242:made-up_SECRET-for-tests"
ME = {"id": 4242, "is_bot": True, "first_name": "Ladle", "username": "our_ladle_bot"}
MOST_DOWNLOAD_BYTES = 20 * 2**20
NOT_BY_DEFAULT = {"chat_member"}


class Refusal(Exception):
    def __init__(self, code, description, **parameters):
        self.body = {"ok": False, "error_code": code, "description": description, "parameters": parameters}


@dataclass
class Sent:
    """A message of the bot's, as people see it."""

    message: dict
    fields: dict
    at: float

    @property
    def text(self):
        return self.message["text"]

    @property
    def kinds(self):
        return {each["type"] for each in self.message["entities"]}

    @property
    def rows(self):
        return json.loads(self.fields.get("reply_markup", "{}")).get("inline_keyboard", [])

    @property
    def buttons(self):
        return [button for row in self.rows for button in row]


class BotApi:
    def __init__(self):
        self.token, self.webhook, self.privacy_mode = TOKEN, "", False
        self.chats, self.topics, self.moved, self.files = {}, set(), {}, {}
        self.updates, self.history, self.sent, self.unanswered = [], [], [], set()
        self.calls, self.refused = [], []
        self.mishaps = defaultdict(list)  # by method: what befalls its next calls, as a Refusal, an Event or "drop"
        self.update_ids, self.message_ids = count(7000), defaultdict(lambda: count(1))
        self._kinds, self._polls, self._changed = None, 0, asyncio.Event()
        self.app = web.Application(client_max_size=50 * 2**20)
        self.app.router.add_post("/bot{token}/{method}", self._call)
        self.app.router.add_get("/file/bot{token}/documents/{file}", self._download)

    def deliver(self, kind, content):
        if kind in self._kinds if self._kinds else kind not in NOT_BY_DEFAULT:
            self.updates.append({"update_id": next(self.update_ids), kind: content})
            self.history.append(self.updates[-1])
            self._announce()

    def deliver_again(self):
        """As if the bot had died before it confirmed anything."""
        self.updates = [{**each, "update_id": next(self.update_ids)} for each in self.history]
        self._announce()

    async def until(self, holds, seconds=60):
        async with asyncio.timeout(seconds):
            while not holds():
                await self._changed.wait()

    async def settled(self):
        await self.until(lambda: not self.updates)

    def _announce(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def _call(self, request):
        method, fields = request.match_info["method"], dict(await request.post())
        self.calls.append(method)
        self._announce()
        try:
            await self._admit(request, method)
            return web.json_response({"ok": True, "result": await getattr(self, f"_{method}")(fields)})
        except Refusal as refusal:
            self.refused.append(refusal.body)
            return web.json_response(refusal.body, status=refusal.body["error_code"])
        finally:
            self._announce()

    async def _admit(self, request, method):
        if request.match_info["token"] != self.token:
            raise Refusal(401, "Unauthorized")
        match self.mishaps[method].pop(0) if self.mishaps[method] else None:
            case Refusal() as refusal:
                raise refusal
            case asyncio.Event() as release:
                await release.wait()
            case "drop":
                request.transport.abort()
                raise asyncio.CancelledError

    async def _download(self, request):
        await self._admit(request, "download")
        return web.Response(body=self.files[request.match_info["file"]])

    async def _getMe(self, _):
        return ME | {"can_read_all_group_messages": not self.privacy_mode}

    async def _getWebhookInfo(self, _):
        return {"url": self.webhook, "has_custom_certificate": False, "pending_update_count": len(self.updates)}

    async def _getUpdates(self, fields):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        self._kinds = json.loads(fields.get("allowed_updates", "null")) or self._kinds
        self.updates = [each for each in self.updates if each["update_id"] >= int(fields.get("offset", 0))]
        self._polls = mine = self._polls + 1
        self._announce()
        with suppress(TimeoutError):
            await self.until(lambda: self.updates or self._polls != mine, int(fields.get("timeout", 0)))
        if self._polls != mine:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        return self.updates[: min(100, int(fields.get("limit", 100)))]

    async def _getFile(self, fields):
        if len(self.files[name := fields["file_id"]]) > MOST_DOWNLOAD_BYTES:
            raise Refusal(400, "Bad Request: file is too big")
        return {"file_id": name, "file_unique_id": name, "file_path": name if "/" in name else f"documents/{name}"}

    async def _answerCallbackQuery(self, fields):
        if fields["callback_query_id"] not in self.unanswered:
            raise Refusal(400, "Bad Request: query is too old and response timeout expired or query ID is invalid")
        self.unanswered.remove(fields["callback_query_id"])
        return True

    async def _sendChatAction(self, fields):
        return bool(self._chat(fields))

    async def _sendMessage(self, fields):
        return self._post(fields, fields["text"], least=1, most=4096)

    async def _sendDocument(self, fields):
        return self._post(fields | _upload(fields["document"]), fields.get("caption", ""), least=0, most=1024)

    async def _sendPhoto(self, fields):
        if not (upload := _upload(fields["photo"]))["content"].startswith((b"\x89PNG", b"\xff\xd8")):
            raise Refusal(400, "Bad Request: IMAGE_PROCESS_FAILED")
        return self._post(fields | upload, fields.get("caption", ""), least=0, most=1024)

    def _post(self, fields, markup, least, most):
        chat = self._chat(fields)
        try:
            text, entities = parsed(markup) if fields.get("parse_mode") == "HTML" else (markup, [])
        except Unparsable as cause:
            raise Refusal(400, f"Bad Request: can't parse entities: {cause}") from None
        if len(text.strip()) < least or units(text) > most:
            raise Refusal(400, "Bad Request: message is empty or too long")
        message = {"chat": chat, "from": ME, "date": int(time.time()), "text": text, "entities": entities}
        if topic := fields.get("message_thread_id"):
            message |= {"message_thread_id": int(topic), "is_topic_message": True}
        sent = Sent(message, fields, time.monotonic())
        _check_buttons(sent.buttons)
        self._check_flood(chat)
        message["message_id"] = next(self.message_ids[chat["id"]])
        self.sent.append(sent)
        return message

    def _chat(self, fields):
        if (chat := int(fields["chat_id"])) in self.moved:
            raise Refusal(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=self.moved[chat])
        if chat not in self.chats:
            raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")
        if "message_thread_id" in fields and (chat, int(fields["message_thread_id"])) not in self.topics:
            raise Refusal(400, "Bad Request: message thread not found")
        return self.chats[chat]

    def _check_flood(self, chat):
        """The FAQ allows "short bursts" in a chat, and does not say how short."""
        here = [each for each in self.sent if each.message["chat"] == chat]
        limits = [(self.sent, 30, 1), (here, 5, 5), (here if chat["type"] != "private" else [], 20, 60)]
        for sent, most, seconds in limits:
            if len(sent) >= most and (wait := sent[-most].at + seconds * SECOND - time.monotonic()) > 0:
                raise Refusal(429, "Too Many Requests", retry_after=wait)


def _upload(field):
    return {"name": field.filename, "content": field.file.read()}


def _check_buttons(buttons):
    if len(buttons) > 100:
        raise Refusal(400, "Bad Request: reply markup is too long")
    for button in buttons:
        if not button["text"] or len(button) != 2:
            raise Refusal(400, "Bad Request: a button needs a text and exactly one other field")
        if "url" not in button and not 1 <= len(button["callback_data"].encode()) <= 64:
            raise Refusal(400, "Bad Request: BUTTON_DATA_INVALID")
