"""Stands between Ladle and Synapse as a reverse proxy does, and fails when it is told to."""

from aiohttp import web
from yarl import URL


class Proxy:
    def __init__(self, target, session):
        self._target, self._session = target, session
        self.faults = []  # each is a part of a path, and what to do with the next request that has it

    async def handle(self, request):
        fault = next((each for each in self.faults if each[0] in request.path), None)
        if fault:
            self.faults.remove(fault)
        return await (fault[1] if fault else self.forward)(request)

    async def forward(self, request):
        url, headers = URL(self._target + request.raw_path, encoded=True), request.headers
        kept = {name: headers[name] for name in ("Authorization", "Content-Type") if name in headers}
        async with self._session.request(request.method, url, data=await request.read(), headers=kept) as answer:
            return web.Response(body=await answer.read(), status=answer.status, content_type=answer.content_type)

    async def lose_answer(self, request):
        answer = await self.forward(request)
        request.transport.abort()
        return answer


async def limit_rate(_request):
    return web.json_response({"errcode": "M_LIMIT_EXCEEDED", "error": "Too many", "retry_after_ms": 20}, status=429)


async def bad_gateway(_request):
    return web.Response(status=502, text="Bad Gateway")
