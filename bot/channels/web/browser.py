"""The page, the widget, and the messages that they send."""

from pathlib import Path

from aiohttp import web

from bot.channels.rates import Rate
from bot.channels.web.exchange import ASSISTANT, check_rate, read_message, respond
from bot.channels.web.groups import transcript_of
from bot.channels.web.sessions import identify
from bot.messages import Message

PAGE = Path(__file__).parent / "page"
WIDGET = "/widget"
MESSAGES = web.AppKey("messages", Rate)
_FOR_TRUSTED_CALLERS = {"room_name": None, "overheard": False, "edits": None}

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
    message, uploads = await read_message(request, Message)
    if not message.tap or message.tap.is_told:
        check_rate(request.app[MESSAGES], identity)
    with request.app[ASSISTANT].database.snapshot() as connection:
        transcript_of(connection, identity, message.room)
    return await respond(request, identity, message.model_copy(update=_FOR_TRUSTED_CALLERS), uploads)
