"""A server as its operator and its callers see it."""

import asyncio
import os
import subprocess
import sys
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import ClientError, ClientSession, CookieJar, TCPConnector
from aiohttp.test_utils import unused_port
from prometheus_client.parser import text_string_to_metric_families

LADLE = [sys.executable, "-c", "from bot.cli import main; main()"]
TOKEN, METRICS_TOKEN = "for-the-api", "for-prometheus"
AT = "2027-03-01T18:00:00Z"


async def until(holds, seconds=300):
    async with asyncio.timeout(seconds):
        while not await holds():
            await asyncio.sleep(0.1)


class Server:
    def __init__(self, home, url=None, **settings):
        self.port, self.process = unused_port(), None
        self.settings = {name: value for name, value in os.environ.items() if not name.startswith("LADLE_")}
        self.settings |= {"LADLE_HOME": str(home), "LADLE_API_TOKEN": TOKEN, "LADLE_METRICS_TOKEN": METRICS_TOKEN}
        self.settings |= settings | ({"LADLE_DATABASE_URL": url} if url else {})
        self.client = self.new_client()

    def new_client(self, cookies=None):
        jar = CookieJar(unsafe=True) if cookies is None else cookies
        return ClientSession(f"http://127.0.0.1:{self.port}", connector=TCPConnector(limit=0), cookie_jar=jar)

    async def start(self):
        self.process = subprocess.Popen([*LADLE, "serve", "--port", str(self.port)], env=self.settings)
        await until(self.is_healthy)

    async def is_healthy(self):
        assert self.process.poll() is None, "the server has ended"
        with suppress(ClientError):
            async with self.client.get("/health") as response:
                return response.status == 200
        return False

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def run(self, *arguments):
        """Another command, with the same settings."""
        return subprocess.run([*LADLE, *arguments], env=self.settings, check=True, capture_output=True)

    async def say(self, user, text, **fields):
        message, headers = {"user": user, "text": text, "at": AT, **fields}, {"Authorization": f"Bearer {TOKEN}"}
        async with self.client.post("/api/messages", json=message, headers=headers) as response:
            reply = await response.json()
        assert response.status == (500 if reply.get("error") == "failed" else 200)
        return reply

    async def figure(self, name, **labels):
        async with self.client.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"}) as response:
            samples = (
                each for family in text_string_to_metric_families(await response.text()) for each in family.samples
            )
        return sum(each.value for each in samples if each.name == name and labels.items() <= each.labels.items())


@asynccontextmanager
async def serving(count, home, url=None, **settings):
    async with AsyncExitStack() as stack:
        servers = [Server(home, url, **settings) for _ in range(count)]
        for each in servers:
            stack.push_async_callback(each.client.close)
            stack.callback(each.kill)
        await asyncio.gather(*(each.start() for each in servers))
        yield servers
