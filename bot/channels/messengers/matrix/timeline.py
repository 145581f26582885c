"""What has happened in a room since the last sync, and since Ladle was invited to it."""

from collections.abc import Iterable
from itertools import dropwhile

from nio import BadEvent, Event, RoomMemberEvent, RoomMessagesResponse, Timeline

from bot.channels.messengers.matrix.client import Client, ok

PAGE = 100

RoomEvent = Event | BadEvent  # nio calls some bad that are not, such as an encrypted sticker


async def unread(client: Client, room: str, timeline: Timeline, since: str) -> list[RoomEvent]:
    """A sync holds only a room's last events, so the gap before them is read backwards."""
    events, earlier = _genuine(timeline.events), timeline.prev_batch if timeline.limited else None
    while earlier and not any(is_arrival(each, client.user_id) for each in events):
        page: RoomMessagesResponse = ok(await client.room_messages(room, earlier, since, limit=PAGE))
        events[:0] = _genuine(reversed(page.chunk))
        earlier = page.end if page.end != earlier else None
    if not (arrivals := [place for place, each in enumerate(events) if is_arrival(each, client.user_id)]):
        return events
    arrival, *later = events[arrivals[-1] :]
    return [arrival, *await _while_invited(client, room, arrival), *later]


async def _while_invited(client: Client, room: str, arrival: RoomEvent) -> list[RoomEvent]:
    """An app may send a chat's first message with the invitation, and so before the last sync."""
    page: RoomMessagesResponse = ok(await client.room_messages(room, limit=PAGE))
    before = [*dropwhile(lambda each: each.event_id != arrival.event_id, _genuine(page.chunk))][1:]
    for place, each in enumerate(before):
        if isinstance(each, RoomMemberEvent) and each.state_key == client.user_id:
            return before[:place][::-1] if each.membership == "invite" else []
    return []


def _genuine(events: Iterable[object]) -> list[RoomEvent]:
    """A homeserver cannot check what is encrypted, so a change of state in there, such as a kick, is a forgery."""
    whole = (each for each in events if isinstance(each, RoomEvent))
    return [each for each in whole if not (each.decrypted and "state_key" in each.source)]


def is_arrival(event: object, me: str) -> bool:
    """A new display name is a join too, after another."""
    return (
        isinstance(event, RoomMemberEvent)
        and (event.state_key, event.membership) == (me, "join")
        and event.prev_membership != "join"
    )
