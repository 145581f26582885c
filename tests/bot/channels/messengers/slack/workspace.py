"""A stand-in workspace: what people do in it, and the events that Slack makes of that."""

from aiohttp import web

from tests.bot.channels.messengers.slack.rules import EVENT_SCOPES, FAMILIES, MANIFEST
from tests.bot.channels.messengers.slack.socket_mode import SocketMode
from tests.bot.channels.messengers.slack.web_api import APP, BOT, TEAM, WebApi, new_id

LADLE = f"<@{BOT}>"


class Workspace:
    def __init__(self):
        self.api = WebApi()
        self.socket = SocketMode(self.api.tickets)
        self.subscribed = set(MANIFEST["settings"]["event_subscriptions"]["bot_events"])
        self.subscriptions_used = set()
        self.app = web.Application(client_max_size=2**24)
        self.app.add_routes([*self.api.routes(), *self.socket.routes()])
        self.last = None  # message that a person sent

    def person(self, name, team=TEAM, **fields):
        profile = {"display_name": name, "real_name": f"{name} Example"}
        user = new_id("U")
        self.api.users[user] = {"id": user, "team_id": team, "tz_offset": 0, "profile": profile} | fields
        return user

    def direct(self, user):
        return self._chat("D", "im", {"is_im": True, "user": user})

    def channel(self, name="lunch", kind="channel"):
        return self._chat("C", kind, {"name": name, "is_im": False, "is_mpim": kind == "mpim"})

    def file(self, name, content, **fields):
        url = str(self.api.url.with_path(f"/files-pri/{(file := new_id('F'))}"))
        info = {"id": file, "name": name, "size": len(content), "mode": "hosted", "url_private": url} | fields
        self.api.files[file] = {"info": info, "content": content}
        return info

    def message(self, user, chat, text, **fields):
        subtype = {"subtype": "file_share"} if "files" in fields else {}
        place = {"channel": chat, "channel_type": self.api.chats[chat]["kind"]}
        return {"type": "message", "user": user, "text": text, "ts": self.api.ts(), **place, **subtype} | fields

    async def say(self, user, chat, text, **fields):
        """`text` is in Slack's markup. Returns what the app posts in answer."""
        self.last = self.message(user, chat, text, **fields)
        is_mention = LADLE in text and self.last["channel_type"] != "im"
        return await self.happen(*[self.last | {"type": "app_mention"}] * is_mention, self.last)

    async def change(self, message, **fields):
        event = {key: message[key] for key in ("type", "channel", "channel_type")} | {"ts": self.api.ts()}
        change = {"subtype": "message_changed", "hidden": True, "message": message | fields}
        return await self.happen(event | change | {"previous_message": message})

    async def leave(self, user, chat):
        return await self.happen({"type": "member_left_channel", "user": user, "channel": chat, "team": TEAM})

    async def press(self, user, shown, label):
        """Presses the first button whose label holds these words."""
        button = next(each for each in shown.buttons if label in each["text"]["text"])
        chat = shown.message["channel"]
        press = {"user": {"id": user}, "channel": {"id": chat}, "message": shown.message, "api_app_id": APP}
        actions = [button | {"action_ts": self.api.ts()}]
        return await self._answers(chat, [{"type": "block_actions", **press, "actions": actions}])

    async def happen(self, *events, attempt=0):
        payloads = [self.callback(each) for each in events if self._is_heard(each)]
        return await self._answers(events[0]["channel"], payloads, attempt)

    def callback(self, event):
        """`team_id` is where the app is installed, whoever speaks."""
        return {"type": "event_callback", "team_id": TEAM, "api_app_id": APP, "event_id": new_id("Ev"), "event": event}

    async def _answers(self, chat, payloads, attempt=0):
        before = len(self.api.shown[chat])
        for payload in payloads:
            await self.socket.deliver(payload, attempt)
        answers = self.api.shown[chat][before:]
        for echo in (each.message for each in answers):  # an app hears its own messages too
            await self.socket.deliver(self.callback(echo))
        return answers

    def _is_heard(self, event):
        kind, chat = event["type"], event["channel"]
        name = f"message.{FAMILIES[self.api.chats[chat]['kind']]}" if kind == "message" else kind
        if name not in self.subscribed:
            return False
        self.subscriptions_used.add(name)
        return self.api.grants(EVENT_SCOPES[kind], chat)

    def _chat(self, letter, kind, info):
        chat = new_id(letter)
        self.api.chats[chat] = {"kind": kind, "info": {"id": chat} | info}
        return chat
