"""What comes beside a post's words: files, and whatever Ladle has to say that it did not read."""

import asyncio

from aiohttp import ClientResponse

from actions.wording import words
from bot.channels.messengers.posts import Attachment, Post
from bot.logs import log_failure
from engine.importers.faults import Refused
from engine.importers.files import File, is_photo
from engine.importers.limits import MEGABYTE, MOST_PHOTO_BYTES, check_size

MOST_FILE_BYTES = 20 * MEGABYTE  # all that Telegram lets a bot fetch
MOST_FILES = 10


def _unread(why: str) -> Attachment:
    """It is told of like a file that is refused, and so only to someone who is let in and is talking to Ladle."""

    async def refuse() -> bytes:
        raise Refused(words(f"channels.{why}"))

    return Attachment(words(f"channels.{why}_name"), 0, refuse)


UNREADABLE = _unread("unreadable")  # a voice note, a video or a sticker
QUOTED = _unread("quoted")  # words that were forwarded or quoted


async def fetched(post: Post) -> list[File]:
    """An edited caption brings its photo again, which would pass for the next one of the meal."""
    meant = [each for each in post.attachments if post.addressed and not (post.edits and is_photo(each.name))]
    return await asyncio.gather(*(_fetched(each, is_group=post.is_group) for each in meant))


async def _fetched(attachment: Attachment, *, is_group: bool) -> File:
    """One that cannot be had is told of beside the others, like any file that is refused."""
    if is_group and is_photo(attachment.name):  # it is looked at only in private
        return File.refused(attachment.name, words("channels.not_fetched"))
    try:
        _check(attachment.name, attachment.size_bytes)
        content = await attachment.fetch()
    except Refused as error:
        return File.refused(attachment.name, str(error))
    except Exception as error:
        log_failure("Fetching a file", error)
        return File.refused(attachment.name, words("channels.not_fetched"))
    return File.holding(attachment.name, content)


async def body_of(download: ClientResponse, name: str) -> bytes:
    """A sender can lie about the size."""
    if download.status != 200:
        raise ConnectionError(download.status)
    content = bytearray()
    async for chunk in download.content.iter_any():
        content += chunk
        _check(name, len(content))
    return bytes(content)


def _check(name: str, size_bytes: int) -> None:
    most, kind = (MOST_PHOTO_BYTES, "a photo") if is_photo(name) else (MOST_FILE_BYTES, "a file in a messenger")
    check_size(size_bytes, most, kind)
