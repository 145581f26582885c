"""The HTTP API, for callers who hold the token and so may say who is speaking."""

import hmac
import json
import os
from typing import Any

from aiohttp import web
from pydantic import BaseModel, ConfigDict

from actions.wording import words
from bot.channels.web.exchange import ASSISTANT, as_error, read_json, read_message, refusing_invalid, respond, status_of
from bot.messages import Label, Message, NamedMessage
from engine.store.directory import named

TOKEN = "LADLE_API_TOKEN"

routes = web.RouteTableDef()


class RasaMessage(BaseModel):
    """As Rasa's REST channel takes it."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    sender: Label
    message: str
    metadata: dict[str, Any] | None = None


@routes.post("/api/messages")
async def post_message(request: web.Request) -> web.StreamResponse:
    authorise(request, TOKEN)
    message, uploads = await read_message(request, NamedMessage)
    return await respond(request, named(message.user), message, uploads)


@routes.post("/webhooks/rest/webhook")
async def post_as_to_rasa(request: web.Request) -> web.Response:
    authorise(request, TOKEN, request.query.get("token", ""))  # where Rasa's clients put theirs
    sent = await read_json(request, RasaMessage)
    told = {name: value for name, value in (sent.metadata or {}).items() if name in ("id", "name", "room", "at")}
    with refusing_invalid():
        message = Message(text=sent.message, **told)
    reply = await request.app[ASSISTANT].handle(named(sent.sender), message)
    answer: dict[str, Any] = {"recipient_id": sent.sender, "text": reply.text, "custom": reply.as_json()}
    if reply.suggestions:
        answer["buttons"] = [{"title": text, "payload": text} for text in reply.suggestions]
    if request.query.get("stream", "").lower() == "true":
        return web.Response(text=f"{json.dumps(answer)}\n", content_type="text/event-stream", status=status_of(reply))
    return web.json_response([answer], status=status_of(reply))


def authorise(request: web.Request, variable: str, otherwise: str = "") -> None:
    """By the token that this variable holds."""
    if not (token := os.environ.get(variable)):
        raise web.HTTPForbidden(**as_error(words("web.closed_until_set", variable=variable)))
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if not hmac.compare_digest(os.fsencode(given if scheme.lower() == "bearer" else otherwise), os.fsencode(token)):
        raise web.HTTPUnauthorized(
            headers={"WWW-Authenticate": "Bearer"}, **as_error(words("web.wrong_token", variable=variable))
        )
