"""Which rooms are private chats. Matrix has only rooms, so any that is not plainly private is a group."""

from http import HTTPStatus

from nio import RoomGetStateResponse

from bot.channels.messengers.matrix.client import Client, Json, Rejected, ok


def setting(state: list[Json], kind: str, key: str) -> object:
    """Of a room's state, `m.room.<kind>`."""
    events = (each for each in state if each["type"] == f"m.room.{kind}" and each["state_key"] == "")
    return next((each["content"].get(key) for each in events), None)


def is_only_for(people: set[str], state: list[Json]) -> bool:
    """The state keeps whoever has left or turned an invitation down, so a room that had a third is a group for good."""
    return (
        {each["state_key"] for each in state if each["type"] == "m.room.member"} == people
        and not any(each["type"] == "m.room.third_party_invite" for each in state)
        and setting(state, "join_rules", "join_rule") == "invite"
        and setting(state, "history_visibility", "history_visibility") != "world_readable"
    )


class Directs:
    """Only its invitation tells that a room was made as a direct chat, so the account's `m.direct` remembers it."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._rooms: dict[str, list[str]] = {}  # by the other person

    async def load(self) -> None:
        try:
            self._rooms = await self._client.call("GET", *self._path)
        except Rejected as error:
            if error.status != HTTPStatus.NOT_FOUND:
                raise

    async def add(self, person: str, room: str) -> None:
        if room not in (rooms := self._rooms.setdefault(person, [])):
            rooms.append(room)
        await self._client.call("PUT", *self._path, body=self._rooms)

    async def is_private(self, room: str, person: str) -> bool:
        """The homeserver is asked each time, since what was last synced may be behind."""
        if room not in self._rooms.get(person, ()):
            return False
        return is_only_for({person, self._client.user_id}, await state_of(self._client, room))

    @property
    def _path(self) -> tuple[str, ...]:
        return "user", self._client.user_id, "account_data", "m.direct"


async def state_of(client: Client, room: str) -> list[Json]:
    state: RoomGetStateResponse = ok(await client.room_get_state(room))
    return state.events
