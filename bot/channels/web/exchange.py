"""One HTTP request as one turn."""

import json
from typing import Any, TypeVar

from aiohttp import web
from pydantic import ValidationError

from actions.reply import Reply
from actions.wording import words
from bot.assistant import Assistant
from bot.messages import LONGEST_TEXT, Message, invalid
from engine.store.accounts import Identity

ASSISTANT = web.AppKey("assistant", Assistant)
LARGEST_BODY_BYTES = 1024 * 1024

M = TypeVar("M", bound=Message)


async def read_message(request: web.Request, shape: type[M]) -> M:
    try:
        return shape.model_validate_json(await request.read())
    except ValidationError as error:
        raise web.HTTPBadRequest(**as_error(invalid(error).text)) from None
    except web.HTTPRequestEntityTooLarge:
        cause = as_error(words("talk.too_large", most=LONGEST_TEXT))
        raise web.HTTPRequestEntityTooLarge(LARGEST_BODY_BYTES, 0, **cause) from None


async def respond(request: web.Request, identity: Identity, message: Message) -> web.Response:
    reply = await request.app[ASSISTANT].handle(identity, message)
    return web.json_response(reply.as_json(), status=500 if reply.error == "failed" else 200)


def as_error(text: str) -> dict[str, Any]:
    """The body of an HTTP error is a reply too."""
    return {"text": json.dumps(Reply.refusing(text).as_json()), "content_type": "application/json"}
