"""Putting the routes and the messengers together."""

from collections.abc import AsyncIterator
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from actions.reply import Reply
from actions.wording import words
from bot.assistant import Assistant
from bot.background import in_background
from bot.channels.check_ins import CheckIns
from bot.channels.messengers.running import run_messengers
from bot.channels.rates import MOST_MESSAGES_A_MINUTE, Rate
from bot.channels.web import api, browser, feed, groups, monitoring, sessions, uploads
from bot.channels.web.exchange import ASSISTANT, LARGEST_BODY_BYTES, MESSAGES, as_error
from bot.channels.web.origins import ORIGINS, Origins
from bot.logs import log_failure, log_to_standard_error
from bot.sweeping import keep_sweeping
from engine.store.accounts import WEB
from engine.store.faults import Unavailable

STOP_SECONDS = 25  # for the messages in hand to be answered
POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'"


def create_app(assistant: Assistant, origins: Origins) -> web.Application:
    middlewares = [_refuse_other_sites, _own_up, _compress_files]
    app = web.Application(client_max_size=LARGEST_BODY_BYTES, middlewares=middlewares)
    app[ASSISTANT], app[ORIGINS], app[feed.SOCKETS] = assistant, origins, {}
    app[MESSAGES], app[uploads.UPLOADERS] = Rate(MOST_MESSAGES_A_MINUTE), []
    app[sessions.NEWCOMERS] = Rate(sessions.MOST_NEWCOMERS_A_MINUTE)
    app[sessions.REQUESTS] = Rate(sessions.MOST_REQUESTS_A_MINUTE)
    app.add_routes([*api.routes, *browser.routes, *feed.routes, *groups.routes, *monitoring.routes, *sessions.routes])
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(feed.close_sockets)
    return app


def serve(assistant: Assistant, origins: Origins, host: str, port: int) -> None:
    def announce(_banner: str) -> None:
        print(f"Ladle is at http://{host}:{port} (Ctrl+C stops it)", flush=True)

    log_to_standard_error()
    app = create_app(assistant, origins)
    app.cleanup_ctx.append(_chores)
    web.run_app(app, host=host, port=port, access_log=None, print=announce, shutdown_timeout=STOP_SECONDS)


async def _chores(app: web.Application) -> AsyncIterator[None]:
    assistant = app[ASSISTANT]
    async with in_background(
        assistant.peers.listen(assistant.hear),
        run_messengers(assistant),
        assistant.peers.alone("sweeping", partial(keep_sweeping, assistant)),
        assistant.peers.alone("check-ins", CheckIns(assistant, WEB, assistant.handle).keep_sending),
    ):
        yield


@web.middleware
async def _own_up(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Before a message reaches the assistant, its sender and their room are looked up."""
    try:
        return await handler(request)
    except Unavailable as error:
        log_failure("A request", error)
        return web.json_response(Reply.failing(words("talk.no_store")).as_json(), status=503)


@web.middleware
async def _refuse_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A WebSocket knows no same-origin rule, and a form on any site can POST, so the server has to check."""
    if request.path.startswith("/web/") and not request.app[ORIGINS].allow(request):
        raise web.HTTPForbidden(**as_error(words("web.other_site")))
    return await handler(request)


@web.middleware
async def _compress_files(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Not where the answer may have no body, since aiohttp would still send gzip's header, and spoil the connection."""
    is_plain = request.method == "GET" and not any(
        name.lower().startswith(("if-", "range")) for name in request.headers
    )
    if isinstance(response := await handler(request), web.FileResponse) and is_plain:
        response.enable_compression()
    return response


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    framers = ["'self'", *sorted(request.app[ORIGINS].embedding)] if request.path == browser.WIDGET else ["'none'"]
    response.headers.update(
        {
            "Content-Security-Policy": f"{POLICY}; frame-ancestors {' '.join(framers)}",
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
            "Cache-Control": "no-cache" if isinstance(response, web.FileResponse) else "no-store",
        }
    )
