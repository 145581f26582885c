"""A room's events, as posts for the relay."""

import asyncio
from contextlib import nullcontext, suppress
from dataclasses import replace
from datetime import UTC, datetime
from urllib.parse import quote

from nio import EncryptionError, MegolmEvent, RoomGetEventResponse, RoomMemberEvent
from pydantic import ValidationError

from actions.wording import words
from bot.channels.messengers.files import QUOTED
from bot.channels.messengers.letters import Letter
from bot.channels.messengers.matrix.client import Client, Rejected, ok
from bot.channels.messengers.matrix.door import server_of
from bot.channels.messengers.matrix.media import attachments
from bot.channels.messengers.matrix.outbox import Outbox
from bot.channels.messengers.matrix.privacy import Directs
from bot.channels.messengers.matrix.reading import Content, said
from bot.channels.messengers.matrix.timeline import RoomEvent
from bot.channels.messengers.posts import Post
from bot.channels.messengers.relay import Relay

SECOND_TRY_SECONDS = 10.0
LATE_KEY_SECONDS = 3.0  # a message's key travels apart from it


class Inbox:
    def __init__(self, client: Client, directs: Directs, outbox: Outbox, relay: Relay) -> None:
        self._client, self._directs, self._outbox, self._relay = client, directs, outbox, relay
        self._warned_groups: set[str] = set()
        self._awaited_keys: set[str | None] = set()

    async def take(self, room: str, event: RoomEvent) -> None:
        if isinstance(event, RoomMemberEvent) and event.membership in ("leave", "ban"):
            await self._relay.left(room, event.state_key)
        elif event.sender == self._client.user_id or "state_key" in event.source:
            return
        elif isinstance(event := await self._decrypted(event), MegolmEvent):
            await self._own_up(await self._blank(room, event))
        elif post := await self._post(room, event):
            async with self._outbox.typing(room) if post.addressed else nullcontext():
                await self._hand_on(post)

    async def _hand_on(self, post: Post) -> None:
        """No more than twice, since Ladle may simply not be allowed to speak there."""
        if not await self._relay.take(post):
            await asyncio.sleep(SECOND_TRY_SECONDS)
            await self._relay.take(post)

    async def _decrypted(self, event: RoomEvent) -> RoomEvent:
        if not isinstance(event, MegolmEvent):
            return event
        if event.session_id not in self._awaited_keys:
            self._awaited_keys.add(event.session_id)
            await asyncio.sleep(LATE_KEY_SECONDS)
        with suppress(EncryptionError):
            if isinstance(opened := self._client.decrypt_event(event), RoomEvent):
                return opened
        return event

    async def _own_up(self, post: Post) -> None:
        """In private it may have been an allergy, so each is told of. In a group it was most likely chatter."""
        group = post.chat if post.is_group else None
        if group not in self._warned_groups and self._relay.admission.admits(post.sender, post.realm, group):
            self._warned_groups.update(filter(None, [group]))
            await self._outbox.send(post.chat, Letter(words("matrix.undecrypted")), cause=post.id)

    async def _post(self, room: str, event: RoomEvent) -> Post | None:
        content, kind = _content(event), event.source.get("type")
        if not content or content.msgtype == "m.key.verification.request":
            return None
        if content.msgtype == "m.notice":  # a bot's, or one of Ladle's own that someone has forwarded
            return replace(await self._blank(room, event), in_view=content.body).only_seen()
        if kind == "m.reaction":
            return await self._approval(await self._blank(room, event), content.relation.approves)
        if kind != "m.sticker" and not (kind == "m.room.message" and content.msgtype):  # a redacted one has no type
            return None
        post = await self._blank(room, event)
        if edited := content.relation.to("m.replace"):
            return await self._edit(post, edited, content.new_content)
        return await self._worded(post, content)

    async def _blank(self, room: str, event: RoomEvent) -> Post:
        is_private = await self._directs.is_private(room, event.sender)
        return Post(
            id=quote(event.event_id, safe="$"),
            chat=room,
            is_group=not is_private,
            sender=event.sender,
            name=self._names(room).get(event.sender, _local_part(event.sender)),
            at=datetime.fromtimestamp(event.server_timestamp / 1000, UTC).astimezone(),
            addressed=is_private,
            chat_name=self._client.rooms[room].name,
            realm=server_of(event.sender),
        )

    async def _worded(self, post: Post, content: Content) -> Post:
        heard = said(content, self._client.user_id, self._names(post.chat))
        answered = await self._ladles(post.chat, content.relation.answers)
        return replace(
            post,
            text=heard.text,
            in_view=content.body,
            addressed=post.addressed or heard.calls_ladle or bool(answered),
            replies_to=answered.entry_id if answered and content.relation.replies_to else None,
            attachments=(*attachments(self._client, content), *[QUOTED] * content.quotes),
            thread=content.relation.to("m.thread"),
        )

    async def _edit(self, post: Post, edited: str, new: Content | None) -> Post | None:
        """A homeserver passes on anyone's edit of anyone's message, and leaves the check to clients."""
        original = await self._event(post.chat, edited)
        old = _content(original) if original and original.sender == post.sender else None
        if not (old and new and new.typed):
            return None
        worded = await self._worded(post, new.model_copy(update={"relation": old.relation}))
        return replace(worded, edits=quote(edited, safe="$"))

    async def _approval(self, post: Post, approved: str | None) -> Post | None:
        """In private, a thumb on an old message must not pass for a yes to the question that is open now."""
        is_latest = approved in self._outbox.latest.get(post.chat, ())
        counts = is_latest or (post.is_group and await self._ladles(post.chat, approved))
        return replace(post, text="+1") if counts else None

    async def _ladles(self, room: str, event_id: str | None) -> Content | None:
        """The content of that event, if Ladle sent it."""
        event = await self._event(room, event_id) if event_id else None
        return _content(event) if event and event.sender == self._client.user_id else None

    async def _event(self, room: str, event_id: str) -> RoomEvent | None:
        try:
            found: RoomGetEventResponse = ok(await self._client.room_get_event(room, event_id))
        except Rejected:  # it was made up, or is from before Ladle may read
            return None
        return found.event if isinstance(found.event, RoomEvent) else None

    def _names(self, room: str) -> dict[str, str]:
        return {user: each.display_name or _local_part(user) for user, each in self._client.rooms[room].users.items()}


def _content(event: RoomEvent) -> Content | None:
    try:
        return Content.model_validate(event.source.get("content"))
    except ValidationError:
        return None


def _local_part(user: str) -> str:
    return user[1:].partition(":")[0]
