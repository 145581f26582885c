"""The files and photos in a message."""

from collections.abc import Iterator, Sequence
from functools import partial

from telegram import Document, Message, PhotoSize

from actions.wording import words
from bot.channels.messengers.files import UNREADABLE
from bot.channels.messengers.posts import Attachment
from bot.channels.messengers.telegram.patience import patiently
from engine.importers.faults import Refused


def attachments_of(album: Sequence[Message]) -> Iterator[Attachment]:
    for place, message in enumerate(album, 1):
        if message.photo:
            yield _file(f"photo-{place}.jpg", max(message.photo, key=lambda size: size.width))
        elif message.document and not message.animation:  # a GIF is given as both
            yield _file(message.document.file_name or f"file-{place}", message.document)
        elif message.effective_attachment:
            yield UNREADABLE


def _file(name: str, file: Document | PhotoSize) -> Attachment:
    return Attachment(name, file.file_size or 0, partial(patiently, partial(_download, file)))


async def _download(file: Document | PhotoSize) -> bytes:
    """Given a path that exists on this machine, the library would read that file."""
    found = await file.get_file()
    if not (found.file_path or "").startswith(f"{file.get_bot().base_file_url}/"):
        raise Refused(words("channels.not_fetched"))
    return bytes(await found.download_as_bytearray())
