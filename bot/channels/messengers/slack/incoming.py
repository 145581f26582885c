"""What one of Slack's events amounts to."""

from dataclasses import replace

from slack_sdk.web.async_client import AsyncWebClient

from bot.channels.messengers.files import QUOTED
from bot.channels.messengers.posts import Post
from bot.channels.messengers.slack import markup
from bot.channels.messengers.slack.directory import Directory
from bot.channels.messengers.slack.events import Press, Said
from bot.channels.messengers.slack.files import attachment

MOST_MENTIONS = 20  # each may cost a call to Slack


class Reader:
    def __init__(self, web: AsyncWebClient, bot: str) -> None:
        self._web, self._bot, self._directory = web, bot, Directory(web)

    async def message(self, channel: str, event: Said) -> Post | None:
        said = event.rewording or event
        if not said.is_a_persons or said.user == self._bot:
            return None
        post = replace(await self._post(channel, said.user, event.ts, said.thread), in_view=said.in_view)
        text, is_mentioned = await self._words(said)
        addressed = is_mentioned or not post.is_group or said.replies_to == self._bot
        files = [await attachment(self._web, each) for each in event.files]
        quotes = markup.without_quotes(said.text) != said.text or any(each.is_share for each in said.attachments)
        edits = None if said is event else said.ts
        return replace(post, text=text, addressed=addressed, attachments=(*files, *[QUOTED] * quotes), edits=edits)

    async def press(self, press: Press) -> Post:
        (action,) = press.actions
        post = await self._post(press.channel.id, press.user.id, action.action_ts, press.message.thread)
        return replace(post, id=f"{post.id}-{post.sender}", pressed=action.value)

    async def _post(self, channel: str, user: str, ts: str, thread: str | None) -> Post:
        person, chat = await self._directory.person(user), await self._directory.chat(channel)
        return Post(
            id=ts,
            chat=channel,
            is_group=chat.alone_with != user,
            sender=user,
            name=person.name,
            at=person.time_of(ts),
            chat_name=chat.name,
            realm=person.team,
            thread=thread,
        )

    async def _words(self, said: Said) -> tuple[str, bool]:
        """The sender's own, and whether they mention Ladle."""
        own = markup.without_quotes(said.text)
        rest = markup.without_mention(own, self._bot)
        names = {user: (await self._directory.person(user)).name for user in markup.mentioned(rest)[:MOST_MENTIONS]}
        return markup.typed(rest, names), rest != own
