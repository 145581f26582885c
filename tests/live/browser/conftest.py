"""A real `ladle serve`, another site that embeds its widget, and Chromium."""

import asyncio
import os
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer, unused_port
from playwright.async_api import async_playwright, expect

from tests.live.browser.person import DESKTOP, Person

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
HOSTILE_STYLE = "* { color: lime !important; font: 40px serif !important } button, iframe { display: none !important }"

PATIENCE_MS = 60_000  # a first photo loads its model, and the machine may be busy

expect.set_options(timeout=PATIENCE_MS)


@dataclass
class Ladle:
    url: str
    port: int
    log: Path


@pytest.fixture(scope="session")
async def site():
    """It goes by two names, of which Ladle is told only "localhost"."""

    async def page(request):
        script = f'<script src="{request.query["ladle"]}/widget.js" async></script>'
        head = f'<meta name=viewport content="width=device-width"><title>Shop</title><style>{HOSTILE_STYLE}</style>'
        html = f"<!doctype html><html lang=en>{head}<h1>Shop</h1>{script}"
        return web.Response(text=html, content_type="text/html")

    app = web.Application()
    app.router.add_get("/", page)
    async with TestServer(app) as server:
        yield server.port


@pytest.fixture(scope="session")
async def ladle(tmp_path_factory, site):
    home, port = tmp_path_factory.mktemp("served"), unused_port()
    settings = {name: value for name, value in os.environ.items() if not name.startswith("LADLE_")}
    settings |= {"LADLE_HOME": str(home), "LADLE_ORIGINS": f"http://localhost:{site}"}
    with (log := home / "log").open("wb") as stream:
        command = [Path(sys.executable).with_name("ladle"), "serve", "--port", str(port)]
        server = await asyncio.create_subprocess_exec(
            *command, env=settings, stdout=asyncio.subprocess.PIPE, stderr=stream
        )
        assert b"Ladle is at" in await server.stdout.readline(), log.read_text()
        yield Ladle(f"http://127.0.0.1:{port}", port, log)
        server.terminate()
        assert await asyncio.wait_for(server.wait(), PATIENCE_MS / 1000) == 0
    assert log.read_text() == ""


@pytest.fixture(scope="session")
async def chromium():
    path = shutil.which(os.environ.get("LADLE_TEST_CHROMIUM", "chromium"))
    assert path, "Install Chromium, or name it in LADLE_TEST_CHROMIUM."
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
async def visit(chromium, ladle):
    """Each call is a new browser. A script's error, or a breach of the page's policy, fails the test."""
    contexts, errors = [], []

    async def visit(url=ladle.url, **options):
        contexts.append(await chromium.new_context(**DESKTOP | options, reduced_motion="reduce"))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        page = await contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda line: errors.append(line.text) if "default-src" in line.text else None)
        await page.goto(url)
        return Person(page)

    yield visit
    for context in contexts:
        await context.close()
    assert errors == []


@dataclass
class Wire:
    """A connection to Ladle that can be cut."""

    to: int
    url: str = ""
    is_cut: bool = False
    is_deaf: bool = False  # what is sent arrives, and nothing comes back
    ends: list = field(default_factory=list)

    def cut(self):
        self.is_cut = True
        for end in self.ends:
            end.transport.abort()

    def mend(self):
        self.is_cut = self.is_deaf = False

    async def carry(self, from_browser, to_browser):
        if self.is_cut:
            return to_browser.transport.abort()
        from_ladle, to_ladle = await asyncio.open_connection("127.0.0.1", self.to)
        self.ends += [to_browser, to_ladle]
        return await asyncio.gather(self._pipe(from_browser, to_ladle), self._pipe(from_ladle, to_browser, back=True))

    async def _pipe(self, reader, writer, *, back=False):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                writer.write(b"" if back and self.is_deaf else data)
        writer.close()


@pytest.fixture
async def wire(ladle):
    wire = Wire(ladle.port)
    server = await asyncio.start_server(wire.carry, "127.0.0.1")
    wire.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    yield wire
    wire.cut()
    server.close()
