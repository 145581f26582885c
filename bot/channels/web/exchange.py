"""One HTTP request as one turn."""

import asyncio
import json
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from aiohttp import BodyPartReader, hdrs, web
from aiohttp.http import HttpProcessingError
from pydantic import BaseModel, ValidationError

from actions.reply import Reply
from actions.wording import words
from bot.assistant import Assistant
from bot.channels.rates import Rate
from bot.messages import LONGEST_TEXT, Message, invalid
from engine.importers.files import File, named_as
from engine.importers.limits import MEGABYTE, MOST_FILE_BYTES
from engine.store.accounts import Identity

ASSISTANT = web.AppKey("assistant", Assistant)
MESSAGES = web.AppKey("messages", Rate)
LARGEST_BODY_BYTES = 1024 * 1024
LONGEST_UPLOAD_SECONDS = 600  # or one that has stalled would keep its place for ever
MOST_PARTS, CHUNK_BYTES = 1000, 2**18
FORM = "multipart/form-data"
LINES = "application/x-ndjson"  # whoever accepts these gets lines of progress, and then the reply

_GARBLED = (ValueError, LookupError, RuntimeError, HttpProcessingError, web.RequestPayloadError)  # as aiohttp has it

M = TypeVar("M", bound=BaseModel)


async def read_message(request: web.Request, shape: type[M]) -> tuple[M, list[File]]:
    if request.content_type != FORM:
        return await read_json(request, shape), []
    with refusing_invalid(too_large=words("talk.upload_too_large", most=MOST_FILE_BYTES // MEGABYTE)):
        text, files = await _read_form(request)
    with refusing_invalid():
        if len(text) > LARGEST_BODY_BYTES:
            raise web.HTTPRequestEntityTooLarge(LARGEST_BODY_BYTES, 0)
        return shape.model_validate_json(text), files


async def read_json(request: web.Request, shape: type[M]) -> M:
    with refusing_invalid():
        return shape.model_validate_json(await request.read())


@contextmanager
def refusing_invalid(too_large: str = words("talk.too_large", most=LONGEST_TEXT)) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise web.HTTPBadRequest(**as_error(invalid(error).text)) from None
    except _GARBLED:
        raise web.HTTPBadRequest(**as_error(words("talk.bad_message", cause="the body is garbled"))) from None
    except web.HTTPRequestEntityTooLarge:
        raise web.HTTPRequestEntityTooLarge(0, 0, **as_error(too_large)) from None


def check_rate(rate: Rate, who: Hashable) -> None:
    if rate.excess(who):
        headers = {"Retry-After": f"{rate.seconds:.0f}"}
        raise web.HTTPTooManyRequests(headers=headers, **as_error(words("web.too_fast", most=rate.most)))


def status_of(reply: Reply) -> int:
    return 500 if reply.error == "failed" else 200


async def respond(
    request: web.Request, identity: Identity, message: Message, uploads: list[File]
) -> web.StreamResponse:
    assistant = request.app[ASSISTANT]
    if LINES not in request.headers.get("Accept", ""):
        reply = await assistant.handle(identity, message, uploads)
        return web.json_response(reply.as_json(), status=status_of(reply))

    reports: asyncio.Queue[str | None] = asyncio.Queue()
    loop = asyncio.get_running_loop()

    def report(progress: str) -> None:
        loop.call_soon_threadsafe(reports.put_nowait, progress)

    response = web.StreamResponse(headers={"Content-Type": LINES})
    await response.prepare(request)
    handling = asyncio.create_task(assistant.handle(identity, message, uploads, report))
    handling.add_done_callback(lambda _: reports.put_nowait(None))
    with suppress(ConnectionError):  # the turn goes on, and sending its id again gets the reply
        while progress := await reports.get():
            await response.write(f"{json.dumps({'progress': progress})}\n".encode())
        await response.write_eof(f"{json.dumps(handling.result().as_json())}\n".encode())
    await handling
    return response


async def _read_form(request: web.Request) -> tuple[bytes, list[File]]:
    """A field `message` with its JSON, and any number of files."""
    text, files = b"{}", []
    try:
        async with asyncio.timeout(LONGEST_UPLOAD_SECONDS):
            async for part, content in _parts(request):
                if part.name == "message":
                    text = content
                elif part.filename:
                    name = named_as(part.filename, part.headers.get(hdrs.CONTENT_TYPE, ""))
                    files.append(File.holding(name, content))
    except TimeoutError:
        raise web.HTTPRequestTimeout(**as_error(words("web.slow_upload", most=LONGEST_UPLOAD_SECONDS // 60))) from None
    return text, files


async def _parts(request: web.Request) -> AsyncIterator[tuple[BodyPartReader, bytes]]:
    """In memory, where aiohttp's `post` would write a photo or a lab report to the disk."""

    def check(count: int) -> None:
        if count > MOST_PARTS or max(request.content_length or 0, request.content.total_bytes) > MOST_FILE_BYTES:
            raise web.HTTPRequestEntityTooLarge(MOST_FILE_BYTES, 0)

    check(count := 0)
    async for part in await request.multipart():
        if not isinstance(part, BodyPartReader):
            raise ValueError("a form within a form")
        check(count := count + 1)
        chunks = []
        while chunk := await part.read_chunk(CHUNK_BYTES):
            check(count)
            chunks.append(chunk)
        yield part, part.decode(b"".join(chunks))


def as_error(text: str) -> dict[str, Any]:
    """The body of an HTTP error is a reply too."""
    return {"text": json.dumps(Reply.refusing(text).as_json()), "content_type": "application/json"}
