"""People with Matrix clients of their own, and Ladle among them."""

import asyncio
from contextlib import suppress
from io import BytesIO
from uuid import uuid4

from nio import AsyncClient, AsyncClientConfig, RoomPreset
from nio.crypto.attachments import decrypt_attachment
from nio.store import SqliteMemoryStore

from bot.channels.messengers.matrix import configured
from bot.channels.messengers.matrix.client import ok
from bot.channels.messengers.relay import Relay

PATIENCE_SECONDS = 60
PASSWORD = "only for tests"
ENCRYPTED = {"type": "m.room.encryption", "state_key": "", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}


async def registered(address, name, *, has_keys):
    client = AsyncClient(address, config=AsyncClientConfig(store=SqliteMemoryStore, encryption_enabled=has_keys))
    ok(await client.register(f"{name.lower()}-{uuid4().hex[:8]}", PASSWORD))
    ok(await client.set_displayname(name))
    if has_keys:
        ok(await client.keys_upload())
    return client


class Ladle:
    def __init__(self, assistant, account):
        self.assistant, self.id, self.token = assistant, account.user_id, account.access_token
        self.listening = None

    async def start(self, *allowed):
        messenger = configured()
        self.relay = Relay(self.assistant, messenger, frozenset(allowed))
        self.listening = asyncio.create_task(messenger.listen(self.relay))

    async def stop(self):
        if listening := self.listening:
            self.listening = None
            listening.cancel()
            with suppress(asyncio.CancelledError):
                await listening


class Person:
    def __init__(self, client, ladle):
        self.client, self.id, self.ladle = client, client.user_id, ladle
        self.events, self._taken = [], set()

    async def sync(self, wait_ms=0):
        news = ok(await self.client.sync(wait_ms, {"room": {"timeline": {"limit": 500}}}))
        self.events += [(room, each) for room, info in news.rooms.join.items() for each in info.timeline.events]
        if self.client.should_query_keys:
            await self.client.keys_query()

    async def sees(self, room, is_it):
        """The next such event that they have not been handed yet."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                for where, event in self.events:
                    if where == room and event.event_id not in self._taken and is_it(event.source):
                        self._taken.add(event.event_id)
                        return event.source
                if self.ladle.listening and self.ladle.listening.done():
                    self.ladle.listening.result()
                await self.sync(1000)

    async def hears(self, room):
        """The content of Ladle's next message, with its id."""
        event = await self.sees(room, lambda it: it["sender"] == self.ladle.id and "state_key" not in it)
        return event["content"] | {"id": event["event_id"]}

    async def sends(self, room, content, kind="m.room.message"):
        await self.sync()
        return ok(await self.client.room_send(room, kind, content, ignore_unverified_devices=True)).event_id

    async def says(self, room, text, **more):
        return await self.sends(room, {"msgtype": "m.text", "body": text} | more)

    async def asks(self, room, text, **more):
        await self.says(room, text, **more)
        return (await self.hears(room))["body"]

    async def reacts(self, room, event_id, key="👍️"):
        relation = {"rel_type": "m.annotation", "event_id": event_id, "key": key}
        await self.sends(room, {"m.relates_to": relation}, "m.reaction")

    async def edits(self, room, event_id, text):
        new, relation = {"msgtype": "m.text", "body": text}, {"rel_type": "m.replace", "event_id": event_id}
        await self.says(room, f"* {text}", **{"m.new_content": new, "m.relates_to": relation})

    async def uploads(self, room, name, data, **more):
        is_sealed = self.client.rooms[room].encrypted
        stored, keys = await self.client.upload(BytesIO(data), encrypt=is_sealed, filesize=len(data))
        place = {"file": keys | {"url": stored.content_uri}} if keys else {"url": stored.content_uri}
        await self.sends(room, {"msgtype": "m.file", "body": name, "info": {"size": len(data)}} | place | more)

    async def downloads(self, content):
        file = content.get("file")
        data = ok(await self.client.download((file or content)["url"])).body
        return decrypt_attachment(data, file["key"]["k"], file["hashes"]["sha256"], file["iv"]) if file else data

    async def creates(self, *invited, encrypted=False, **options):
        state = [ENCRYPTED] if encrypted else []
        preset = RoomPreset.trusted_private_chat if options.get("is_direct") else RoomPreset.private_chat
        options = {"preset": preset} | options
        return ok(await self.client.room_create(invite=invited, initial_state=state, **options)).room_id

    async def opens(self, *others, **options):
        """A direct chat or, with others, a group. Ladle has joined and said hello."""
        room = await self.creates(self.ladle.id, *(each.id for each in others), **{"is_direct": not others} | options)
        await self.hears(room)
        for each in others:
            ok(await each.client.join(room))
        return room
