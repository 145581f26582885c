"""Who people are and what a chat is, which Slack's events leave out."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone

from cachetools import TTLCache
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

MOST_KEPT = 10_000
KEPT_SECONDS = 600


@dataclass(frozen=True)
class Person:
    name: str | None = None
    team: str | None = None  # their own, which in a shared channel may not be Ladle's
    zone: timezone | None = None

    def time_of(self, ts: str) -> datetime:
        return datetime.fromtimestamp(float(ts), UTC).astimezone(self.zone)


@dataclass(frozen=True)
class Chat:
    name: str | None
    alone_with: str | None  # the one person who can read it


class Directory:
    def __init__(self, web: AsyncWebClient) -> None:
        self._web = web
        self._people: TTLCache[str, Person] = TTLCache(MOST_KEPT, KEPT_SECONDS)
        self._chats: TTLCache[str, Chat] = TTLCache(MOST_KEPT, KEPT_SECONDS)

    async def person(self, user: str) -> Person:
        return self._people.get(user) or self._people.setdefault(user, await self._person(user))

    async def chat(self, channel: str) -> Chat:
        return self._chats.get(channel) or self._chats.setdefault(channel, await self._chat(channel))

    async def _person(self, user: str) -> Person:
        try:
            found = (await self._web.users_info(user=user))["user"]
        except SlackApiError as error:
            if error.response.get("error") in ("user_not_found", "user_not_visible"):
                return Person()
            raise
        profile, offset = found["profile"], found.get("tz_offset")
        zone = None if offset is None else timezone(timedelta(seconds=offset))
        return Person(profile.get("display_name") or profile.get("real_name"), found.get("team_id"), zone)

    async def _chat(self, channel: str) -> Chat:
        """The name of a direct message among several is only a string of their handles."""
        found = (await self._web.conversations_info(channel=channel))["channel"]
        return Chat(None if found.get("is_mpim") else found.get("name"), found["user"] if found.get("is_im") else None)
