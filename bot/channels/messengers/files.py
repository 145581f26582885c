"""What comes beside a post's words: files, and whatever Ladle has to say that it did not read."""

from aiohttp import ClientResponse

from actions.wording import words
from bot.channels.messengers.posts import Attachment
from bot.logs import log_failure
from engine.importers.faults import Refused
from engine.importers.files import File, is_opened
from engine.importers.limits import MEGABYTE, check_size

MOST_FILE_BYTES = 20 * MEGABYTE  # all that Telegram lets a bot fetch
MOST_FILES = 10


def _unread(why: str) -> Attachment:
    """It is told of like a file that is refused, and so only to someone who is let in and is talking to Ladle."""

    async def refuse() -> bytes:
        raise Refused(words(f"channels.{why}"))

    return Attachment(words(f"channels.{why}_name"), 0, refuse)


UNREADABLE = _unread("unreadable")  # a voice note, a video or a sticker
QUOTED = _unread("quoted")  # words that were forwarded or quoted


async def fetched(attachment: Attachment) -> File:
    """One that cannot be had is told of beside the others, like any file that is refused."""
    if not is_opened(attachment.name):
        return File.refused(attachment.name, words("channels.not_fetched"))
    try:
        _check(attachment.size_bytes)
        content = await attachment.fetch()
    except Refused as error:
        return File.refused(attachment.name, str(error))
    except Exception as error:
        log_failure("Fetching a file", error)
        return File.refused(attachment.name, words("channels.not_fetched"))
    return File(attachment.name, lambda: content)


async def body_of(download: ClientResponse) -> bytes:
    """A sender can lie about the size."""
    if download.status != 200:
        raise ConnectionError(download.status)
    content = bytearray()
    async for chunk in download.content.iter_any():
        content += chunk
        _check(len(content))
    return bytes(content)


def _check(size_bytes: int) -> None:
    check_size(size_bytes, MOST_FILE_BYTES, "a file in a messenger")
