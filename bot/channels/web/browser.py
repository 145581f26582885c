"""The page, the widget, and the messages that they send."""

from contextlib import nullcontext
from pathlib import Path

from aiohttp import web

from actions.taps.kinds import Tick
from bot.channels.web.exchange import ASSISTANT, FORM, MESSAGES, check_rate, read_message, respond
from bot.channels.web.groups import not_ahead, transcript_of
from bot.channels.web.sessions import identify
from bot.channels.web.uploads import place_for_upload
from bot.messages import Message
from engine.store.accounts import Identity

PAGE = Path(__file__).parent / "page"
WIDGET = "/widget"
_NOT_A_BROWSERS_TO_SAY = {"room_name": None, "overheard": False, "edits": None, "only_if_known": True}

routes = web.RouteTableDef()
routes.static("/page", PAGE)


@routes.get("/")
@routes.get(WIDGET)
async def page(_request: web.Request) -> web.FileResponse:
    return web.FileResponse(PAGE / "index.html")


@routes.get("/widget.js")
async def widget(_request: web.Request) -> web.FileResponse:
    return web.FileResponse(PAGE / "widget.js")


@routes.post("/web/messages")
async def post_message(request: web.Request) -> web.StreamResponse:
    identity = identify(request)
    with place_for_upload(request, identity) if request.content_type == FORM else nullcontext():
        return await _answer(request, identity)


async def _answer(request: web.Request, identity: Identity) -> web.StreamResponse:
    message, uploads = await read_message(request, Message)
    if not (message.tap and message.tap.only_looks):  # ticks count apart, so that a long list holds up no message
        check_rate(request.app[MESSAGES], (identity, Tick) if isinstance(message.tap, Tick) else identity)
    with request.app[ASSISTANT].database.snapshot() as connection:
        transcript_of(connection, identity, message.room)
    at = not_ahead(message.at) if message.room else message.at
    return await respond(request, identity, message.model_copy(update=_NOT_A_BROWSERS_TO_SAY | {"at": at}), uploads)
