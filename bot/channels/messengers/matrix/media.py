"""The files that people send."""

import asyncio
import re
from functools import partial

from nio.crypto.attachments import decrypt_attachment

from actions.wording import words
from bot.channels.messengers.files import UNREADABLE, body_of
from bot.channels.messengers.matrix.client import Client
from bot.channels.messengers.matrix.reading import Content, FileInfo
from bot.channels.messengers.posts import Attachment
from engine.importers.faults import Refused
from engine.importers.files import named_as

_MXC = re.compile(r"mxc://([\w\[][\w.:\[\]-]*/[\w-]+)", re.ASCII)


def attachments(client: Client, content: Content) -> tuple[Attachment, ...]:
    if content.is_text:
        return ()
    if content.msgtype not in ("m.file", "m.image"):
        return (UNREADABLE,)
    info = content.info or FileInfo()
    name = named_as(content.filename or content.body, info.mimetype or "")
    name = named_as(name, "image/jpeg") if content.msgtype == "m.image" else name  # which need not give its type
    return (Attachment(name, info.size or 0, partial(_fetch, client, content, name)),)


async def _fetch(client: Client, content: Content, name: str) -> bytes:
    sealed = content.file
    if not (place := _MXC.fullmatch(sealed.url if sealed else content.url or "")):
        raise Refused(words("matrix.foreign_file"))
    data = await _download(client, place[1], name)
    if not sealed:
        return data
    secrets = str(sealed.key["k"]), sealed.hashes["sha256"], sealed.iv
    return bytes(await asyncio.to_thread(decrypt_attachment, data, *secrets))


async def _download(client: Client, place: str, name: str) -> bytes:
    """nio's own reads all there is. A homeserver may redirect to its storage, and aiohttp then leaves the token out."""
    headers = {"Authorization": f"Bearer {client.access_token}"}
    async with await client.send("GET", f"/_matrix/client/v1/media/download/{place}", headers=headers) as answer:
        return await body_of(answer, name)
