"""Invitations, and what Ladle does on entering a room."""

from nio import InviteInfo, InviteMemberEvent

from actions.wording import words
from bot.channels.messengers.letters import Letter
from bot.channels.messengers.matrix.client import Client, Json, ok
from bot.channels.messengers.matrix.outbox import Outbox
from bot.channels.messengers.matrix.privacy import Directs, setting, state_of
from bot.channels.messengers.relay import Relay


def server_of(user: str) -> str:
    return user.partition(":")[2]


class Door:
    def __init__(self, client: Client, directs: Directs, outbox: Outbox, relay: Relay) -> None:
        self._client, self._directs, self._outbox, self._relay = client, directs, outbox, relay

    async def invited(self, room: str, invitation: InviteInfo) -> None:
        members = (each for each in invitation.invite_state if isinstance(each, InviteMemberEvent))
        # The inviter's server writes the rest of this state. Ladle's own puts the real invitation last.
        invite = [each for each in members if each.state_key == self._client.user_id][-1]
        is_direct = invite.content.get("is_direct") is True
        before = (each.room_id for each in self._client.rooms.values() if each.replacement_room == room)
        groups = [None if is_direct else room, *before]
        if not any(self._relay.admission.admits(invite.sender, server_of(invite.sender), each) for each in groups):
            await self._client.call("POST", "rooms", room, "leave", body={"reason": words("matrix.declined")})
            return
        if is_direct:
            await self._directs.add(invite.sender, room)
        ok(await self._client.join(room))

    async def arrived(self, room: str, event_id: str) -> None:
        state = await state_of(self._client, room)
        await self._inherit(room, state)
        is_private = bool(await self._partner(room))
        if is_private and setting(state, "history_visibility", "history_visibility") in ("shared", None):
            # So that whoever is invited later cannot read back. Without the power to set it, nothing changes.
            await self._client.room_put_state(room, "m.room.history_visibility", {"history_visibility": "invited"})
        greeting = words("matrix.arrived" if is_private else "matrix.arrived_in_group")
        await self._outbox.send(room, Letter(greeting), cause=event_id)

    async def _inherit(self, room: str, state: list[Json]) -> None:
        """Anyone can name a predecessor, so the old room has to name this one too."""
        predecessor = setting(state, "create", "predecessor")
        old = self._client.rooms.get(str(predecessor.get("room_id"))) if isinstance(predecessor, dict) else None
        if not old or old.replacement_room != room:
            return
        await self._relay.moved(old.room_id, room)
        if partner := await self._partner(old.room_id):
            await self._directs.add(partner, room)

    async def _partner(self, room: str) -> str | None:
        """The other person, if it is a private chat."""
        for person in [*self._client.rooms[room].users]:
            if await self._directs.is_private(room, person):
                return str(person)
        return None
