"""The Caddyfile, run by Caddy in front of a server, with only its two addresses changed."""

import os
import sys
from contextlib import contextmanager
from pathlib import Path
from subprocess import check_output
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from aiohttp import ClientSession, CookieJar
from aiohttp.test_utils import unused_port

from engine.folders import PROJECT
from tests.serving import listening

LADLE = Path(sys.executable).with_name("ladle")


@contextmanager
def proxy_to(server_port, folder):
    port = unused_port()
    text = (PROJECT / "Caddyfile").read_text().replace(":8080 {", f":{port} {{\nbind 127.0.0.1")
    (folder / "Caddyfile").write_text(text.replace("ladle 8000", f"127.0.0.1 {server_port}"))
    variables = {"PATH": os.environ["PATH"], "HOME": folder}
    with (folder / "log").open("w") as log, listening(["caddy", "run"], port, cwd=folder, env=variables, stderr=log):
        yield f"http://127.0.0.1:{port}"


@pytest.fixture(scope="module")
def variables(tmp_path_factory):
    return os.environ | {"LADLE_HOME": tmp_path_factory.mktemp("home"), "LADLE_METRICS_TOKEN": "token"}


@pytest.fixture(scope="module")
def address(variables, tmp_path_factory):
    port = unused_port()
    with (
        listening([LADLE, "serve", "--port", str(port)], port, env=variables),
        proxy_to(port, tmp_path_factory.mktemp("proxy")) as address,
    ):
        yield address


@pytest.fixture
async def browser(address):
    async with ClientSession(address, headers={"Origin": address}, cookie_jar=CookieJar(unsafe=True)) as browser:
        yield browser


async def test_a_browser_without_an_invitation_is_kept_out(browser):
    assert (await browser.get("/")).status == 200
    assert (await browser.post("/web/session", json={})).status == 403


async def test_an_invited_browser_hears_its_reply_by_websocket(browser, variables):
    code = check_output([LADLE, "invite"], env=variables, text=True).strip().partition("#enter=")[2]
    assert (await browser.post("/web/session", json={"invitation": code})).status == 200
    async with browser.ws_connect("/web/feed", protocols=["ladle"]) as socket:
        reply = await (await browser.post("/web/messages", json={"text": "soup please"})).json()
        while reply["meals"][0]["id"] not in await socket.receive_str(timeout=60):
            pass


async def test_metrics_are_not_passed(browser):
    assert (await browser.get("/metrics", headers={"Authorization": "Bearer token"})).status == 404


def test_a_failed_request_is_logged_without_its_secrets(tmp_path):
    with proxy_to(unused_port(), tmp_path) as address, pytest.raises(HTTPError, match="502"):
        urlopen(Request(f"{address}/?token=hush", headers={"X-Ladle-Secret": "hush"}))
    log = (tmp_path / "log").read_text()
    assert "refused" in log
    assert "hush" not in log
