"""One HTTP request as one turn."""

import asyncio
import json
from contextlib import suppress
from typing import Any, TypeVar

from aiohttp import web
from pydantic import ValidationError

from actions.reply import Reply
from actions.wording import words
from bot.assistant import Assistant
from bot.deliveries import Upload
from bot.messages import LONGEST_TEXT, Message, invalid
from engine.importers.cleaning import one_line
from engine.importers.limits import MEGABYTE, MOST_FILE_BYTES
from engine.store.accounts import Identity

ASSISTANT = web.AppKey("assistant", Assistant)
LARGEST_BODY_BYTES = 1024 * 1024
FORM = "multipart/form-data"
LINES = "application/x-ndjson"  # whoever accepts these gets lines of progress, and then the reply

M = TypeVar("M", bound=Message)


async def read_message(request: web.Request, shape: type[M]) -> tuple[M, list[Upload]]:
    try:
        if request.content_type == FORM:
            return await _read_form(request, shape)
        return shape.model_validate_json(await request.read()), []
    except ValidationError as error:
        raise web.HTTPBadRequest(**as_error(invalid(error).text)) from None
    except web.HTTPRequestEntityTooLarge:
        cause = as_error(words("talk.too_large", most=LONGEST_TEXT))
        raise web.HTTPRequestEntityTooLarge(LARGEST_BODY_BYTES, 0, **cause) from None


async def respond(
    request: web.Request, identity: Identity, message: Message, uploads: list[Upload]
) -> web.StreamResponse:
    assistant = request.app[ASSISTANT]
    if LINES not in request.headers.get("Accept", ""):
        reply = await assistant.handle(identity, message, uploads)
        return web.json_response(reply.as_json(), status=500 if reply.error == "failed" else 200)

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


async def _read_form(request: web.Request, shape: type[M]) -> tuple[M, list[Upload]]:
    """A field `message` with its JSON, and any number of files."""
    try:
        if (request.content_length or 0) > MOST_FILE_BYTES:
            raise web.HTTPRequestEntityTooLarge(MOST_FILE_BYTES, 0)
        form = await request.clone(client_max_size=MOST_FILE_BYTES).post()
    except web.HTTPRequestEntityTooLarge:
        cause = as_error(words("talk.upload_too_large", most=MOST_FILE_BYTES // MEGABYTE))
        raise web.HTTPRequestEntityTooLarge(MOST_FILE_BYTES, 0, **cause) from None
    except (ValueError, LookupError):
        raise web.HTTPBadRequest(**as_error(words("talk.bad_message", cause="the form is garbled"))) from None
    message = form.get("message", "{}")
    files = [field for name, field in form.items() if name != "message" and isinstance(field, web.FileField)]
    text = message.file.read() if isinstance(message, web.FileField) else message
    return shape.model_validate_json(text), [Upload(one_line(each.filename), each.file.read) for each in files]


def as_error(text: str) -> dict[str, Any]:
    """The body of an HTTP error is a reply too."""
    return {"text": json.dumps(Reply.refusing(text).as_json()), "content_type": "application/json"}
