"""Sending a letter: its pages, with the buttons under the last, and then its pictures and files."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from cachetools import LRUCache
from telegram import Bot, LinkPreviewOptions, Message, ReplyParameters
from telegram.constants import FloodLimit, ParseMode
from telegram.error import ChatMigrated

from bot.channels.messengers.letters import Enclosure, Letter
from bot.channels.messengers.posts import Post
from bot.channels.messengers.telegram import markup
from bot.channels.messengers.telegram.patience import Pace, patiently
from bot.channels.messengers.telegram.reading import Spot

# So many messages in so many seconds. A chat may have one a second, and short bursts.
CHAT_PACE = (3, 3.0)
GROUP_PACE = (FloodLimit.MESSAGES_PER_MINUTE_PER_GROUP, 60.0)
OVERALL_PACE = (FloodLimit.MESSAGES_PER_SECOND, 1.0)
MOST_PACED_CHATS = 2000

Sending = Callable[..., Awaitable[Message]]


class Outbox:
    def __init__(self, bot: Bot) -> None:
        self._bot, self._overall = bot, Pace(*OVERALL_PACE)
        self._paces: LRUCache[str, list[Pace]] = LRUCache(MOST_PACED_CHATS)

    async def send(self, post: Post, letter: Letter) -> None:
        chat, spot = post.chat, Spot.of(post)
        for sending in [*self._pages(letter, spot), *map(self._enclosing, letter.enclosures)]:
            await self._wait(post)
            try:
                await patiently(partial(sending, chat, message_thread_id=spot.topic, parse_mode=ParseMode.HTML))
            except ChatMigrated as moved:
                chat = str(moved.new_chat_id)
                await patiently(partial(sending, chat, parse_mode=ParseMode.HTML, reply_parameters=None))

    def _pages(self, letter: Letter, spot: Spot) -> Iterator[Sending]:
        pages = markup.pages(letter)
        reply = ReplyParameters(spot.replies_to, allow_sending_without_reply=True) if spot.replies_to else None
        for place, page in enumerate(pages, 1):
            yield partial(
                self._bot.send_message,
                text=page,
                link_preview_options=LinkPreviewOptions(is_disabled=True),
                reply_parameters=reply if place == 1 else None,
                reply_markup=markup.keyboard(letter, self._bot.link) if place == len(pages) else None,
            )

    def _enclosing(self, enclosure: Enclosure) -> Sending:
        caption = markup.caption(enclosure.caption) or None
        if enclosure.media_type.startswith("image/"):
            return partial(self._bot.send_photo, photo=enclosure.content, filename=enclosure.name, caption=caption)
        return partial(self._bot.send_document, document=enclosure.content, filename=enclosure.name, caption=caption)

    async def _wait(self, post: Post) -> None:
        limits = [GROUP_PACE, CHAT_PACE] if post.is_group else [CHAT_PACE]
        for pace in [*self._paces.setdefault(post.chat, [Pace(*each) for each in limits]), self._overall]:
            await pace.wait()
