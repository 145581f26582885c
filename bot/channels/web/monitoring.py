"""What a load balancer and Prometheus ask."""

from aiohttp import hdrs, web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.channels.web.api import authorise
from bot.channels.web.exchange import ASSISTANT

routes = web.RouteTableDef()


@routes.get("/health")
@routes.get("/webhooks/rest/")
async def health(request: web.Request) -> web.Response:
    if await request.app[ASSISTANT].writer.is_able():
        return web.json_response({"status": "ok"})
    return web.json_response({"status": "the database cannot be written"}, status=503)


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    """It has a token of its own, since the API's can speak as anyone."""
    authorise(request, "LADLE_METRICS_TOKEN")
    return web.Response(body=generate_latest(), headers={hdrs.CONTENT_TYPE: CONTENT_TYPE_LATEST})
