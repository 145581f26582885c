"""Fetching updates, and confirming each only once it has been dealt with, so that a crash loses none."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from telegram import Bot, Update

from bot.channels.messengers.telegram.patience import patiently

KINDS = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.CHAT_MEMBER)
MOST_UPDATES = 100  # that Telegram shows, counting from the first that is unconfirmed
POLL_SECONDS = 25
GLANCE_SECONDS = 0.3  # while an update is unconfirmed Telegram answers at once, so the waiting is done here
BLOCKED_SECONDS = 5.0

Work = asyncio.Task[None]


async def poll(bot: Bot, start: Callable[[Update], Work]) -> None:
    """Until it is cancelled or fails. Work that is then cut short is delivered again."""
    unconfirmed: dict[int, Work] = {}
    running: set[Work] = set()
    fetch = partial(bot.get_updates, limit=MOST_UPDATES, timeout=POLL_SECONDS, allowed_updates=KINDS)
    last_news = time.monotonic()
    try:
        while True:
            offset = _offset(unconfirmed, is_stale=time.monotonic() - last_news > BLOCKED_SECONDS)
            updates = await patiently(partial(fetch, offset))
            if news := {each.update_id: start(each) for each in updates if each.update_id not in unconfirmed}:
                last_news = time.monotonic()
            unconfirmed = {each.update_id: (unconfirmed | news)[each.update_id] for each in updates}
            running = {work for work in (*running, *news.values()) if not work.done()}
            if unconfirmed:
                await asyncio.wait(unconfirmed.values(), timeout=GLANCE_SECONDS)
    finally:
        for work in running:
            work.cancel()
        await asyncio.gather(*running, return_exceptions=True)


def _offset(unconfirmed: dict[int, Work], *, is_stale: bool) -> int | None:
    """It confirms all before it. None is kept while idle, since after a quiet week Telegram numbers updates afresh."""
    if not unconfirmed:
        return None
    blocks_others = is_stale and len(unconfirmed) >= MOST_UPDATES
    unfinished = [number for number, work in unconfirmed.items() if not (work.done() or blocks_others)]
    return min(unfinished, default=max(unconfirmed) + 1)
