"""The files that people send."""

from contextlib import suppress
from functools import partial

from aiohttp import ClientSession, ClientTimeout
from pydantic import BaseModel
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from yarl import URL

from actions.wording import words
from bot.channels.messengers.files import UNREADABLE, body_of
from bot.channels.messengers.posts import Attachment
from engine.importers.faults import Refused
from engine.importers.files import named_as

DOWNLOAD_SECONDS = 60


class SharedFile(BaseModel):
    id: str
    name: str | None = None
    size: int = 0
    mimetype: str = ""
    url_private: str = ""  # of a file that is kept elsewhere, any address that the sender likes
    is_external: bool = False
    file_access: str | None = None


async def attachment(web: AsyncWebClient, file: SharedFile) -> Attachment:
    if file.file_access == "check_file_info":  # in a channel that is shared with another organisation
        with suppress(SlackApiError):  # the words beside it still count, and the file is refused for lack of an address
            file = SharedFile.model_validate((await web.files_info(file=file.id))["file"])
    if file.mimetype.startswith(("audio/", "video/")):
        return UNREADABLE
    name = named_as(file.name or file.id, file.mimetype)
    return Attachment(name, file.size, partial(_download, web, file, name))


def is_slacks(url: URL, api: URL) -> bool:
    return (url.scheme, url.port) == (api.scheme, api.port) and url.host in (api.host, f"files.{api.host}")


async def _download(web: AsyncWebClient, file: SharedFile, name: str) -> bytes:
    """A redirect is not followed: it is how Slack refuses, and leads to a page for signing in."""
    if file.is_external or not is_slacks(url := URL(file.url_private), URL(web.base_url)):
        raise Refused(words("slack.kept_elsewhere"))
    headers = {"Authorization": f"Bearer {web.token}"}
    async with (
        ClientSession(timeout=ClientTimeout(DOWNLOAD_SECONDS)) as session,
        session.get(url, headers=headers, allow_redirects=False, proxy=web.proxy) as response,
    ):
        return await body_of(response, name)
