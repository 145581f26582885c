"""Putting the routes together."""

from aiohttp import web

from bot.assistant import Assistant
from bot.channels.web import api, browser
from bot.channels.web.exchange import ASSISTANT, LARGEST_BODY_BYTES

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def create_app(assistant: Assistant) -> web.Application:
    app = web.Application(client_max_size=LARGEST_BODY_BYTES)
    app[ASSISTANT] = assistant
    app.add_routes([*api.routes, *browser.routes])
    app.on_response_prepare.append(_add_headers)
    return app


def serve(assistant: Assistant, host: str, port: int) -> None:
    def announce(_banner: str) -> None:
        print(f"Ladle is at http://{host}:{port} (Ctrl+C stops it)", flush=True)

    web.run_app(create_app(assistant), host=host, port=port, access_log=None, print=announce)


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
