"""The files and photos in a message."""

from collections.abc import Iterator, Sequence
from functools import partial

from telegram import Document, Message, PhotoSize

from actions.wording import words
from bot.channels.messengers.files import MOST_FILE_BYTES, UNREADABLE
from bot.channels.messengers.posts import Attachment
from bot.channels.messengers.telegram.patience import patiently
from engine.importers.faults import Refused
from engine.importers.files import named_as
from engine.importers.limits import check_size

ENOUGH_PIXELS = 1280  # on a photo's longer side. A larger one would only be shrunk to that


def attachments_of(album: Sequence[Message]) -> Iterator[Attachment]:
    for place, message in enumerate(album, 1):
        if message.photo:
            yield _file(f"photo-{place}.jpg", _large_enough(message.photo))
        elif (document := message.document) and not message.animation:  # a GIF is given as both
            yield _file(named_as(document.file_name or f"file-{place}", document.mime_type or ""), document)
        elif message.effective_attachment:
            yield UNREADABLE


def _large_enough(sizes: Sequence[PhotoSize]) -> PhotoSize:
    rising = sorted(sizes, key=lambda size: size.width)
    return next((size for size in rising if max(size.width, size.height) >= ENOUGH_PIXELS), rising[-1])


def _file(name: str, file: Document | PhotoSize) -> Attachment:
    return Attachment(name, file.file_size or 0, partial(patiently, partial(_download, file)))


async def _download(file: Document | PhotoSize) -> bytes:
    """Given a path that exists on this machine, the library would read that file."""
    check_size(file.file_size or 0, MOST_FILE_BYTES, "a file in Telegram")
    found = await file.get_file()
    if not (found.file_path or "").startswith(f"{file.get_bot().base_file_url}/"):
        raise Refused(words("channels.not_fetched"))
    return bytes(await found.download_as_bytearray())
