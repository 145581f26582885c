"""Nothing here leaves the machine: names and connections are stood in for, or go to the test's own server."""

import asyncio
import gzip
import socket
from collections.abc import Awaitable, Callable
from ipaddress import ip_address
from typing import Any

import pytest
from aiohttp import web
from aiohttp.abc import AbstractResolver, ResolveResult
from aiohttp.test_utils import TestServer

from bot import links
from engine.importers.faults import Refused
from engine.importers.limits import MOST_PAGE_BYTES

PUBLIC = "93.184.216.34"
NOT_PUBLIC = [
    "127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "192.0.0.8",
    "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255", "::", "::1", "fe80::1", "fd00::1", "fec0::1", "ff0e::1",
    "::ffff:127.0.0.1", "::127.0.0.1", "64:ff9b::a00:1", "64:ff9b:1::1", "2002:7f00:1::", "2001::1", "2001:db8::1",
]  # fmt: skip


class Names(AbstractResolver):
    """Answers with the given addresses, whatever is asked."""

    def __init__(self, *addresses: str) -> None:
        self.addresses = addresses

    async def resolve(self, host: str, port: int = 0, family: int = 0) -> list[ResolveResult]:
        if not self.addresses:
            raise OSError("no such name")
        families = {address: socket.AF_INET6 if ":" in address else socket.AF_INET for address in self.addresses}
        return [
            ResolveResult(hostname=host, host=address, port=port, family=kind, proto=0, flags=0)
            for address, kind in families.items()
        ]

    async def close(self) -> None:
        self.addresses = ()


class Wire:
    """Stands in for connecting, below the guard. It lets through only what goes to the test's own server."""

    def __init__(self) -> None:
        self.tried: list[str] = []
        self.own_server: tuple[str, int | None] | None = None


@pytest.fixture(autouse=True)
async def wire(monkeypatch: pytest.MonkeyPatch) -> Wire:
    wire, loop = Wire(), asyncio.get_running_loop()
    connect = loop.sock_connect

    async def stand_in(sock: socket.socket, address: Any) -> None:
        if address != wire.own_server:
            wire.tried.append(address[0])
            raise ConnectionRefusedError
        await connect(sock, address)

    monkeypatch.setattr(loop, "sock_connect", stand_in)
    return wire


async def answer(request: web.Request) -> web.StreamResponse:
    match request.path:
        case "/go":
            return web.Response(status=302, headers={"Location": request.query["to"], "Set-Cookie": "seen=1"})
        case "/loop":
            raise web.HTTPFound("/loop")
        case "/bomb":
            return web.Response(body=gzip.compress(bytes(MOST_PAGE_BYTES + 1)), headers={"Content-Encoding": "gzip"})
        case "/slow":
            await asyncio.sleep(0.5)
        case "/gone":
            raise web.HTTPNotFound
    return web.Response(text=f"cookies: {len(request.cookies)}")


@pytest.fixture
async def site(
    aiohttp_server: Callable[[web.Application], Awaitable[TestServer]], wire: Wire, monkeypatch: pytest.MonkeyPatch
) -> str:
    """A server of the test's own, whose address alone is taken for public."""
    app = web.Application()
    app.router.add_get("/{path}", answer)
    server = await aiohttp_server(app)
    wire.own_server = ("127.0.0.1", server.port)
    monkeypatch.setattr(links, "is_public", lambda address: address == ip_address("127.0.0.1"))
    return f"http://recipes.test:{server.port}"


@pytest.mark.parametrize("address", NOT_PUBLIC)
async def test_no_address_but_a_public_one_is_reached_by_number_or_by_name(address: str, wire: Wire) -> None:
    for host in (f"[{address}]" if ":" in address else address, "recipes.test"):
        with pytest.raises(Refused, match="private address"):
            await links.fetch(f"https://{host}/dal", resolver=Names(address))
    assert wire.tried == []


@pytest.mark.parametrize("host", ["2130706433", "0x7f000001", "0177.0.0.1", "127.1", "0", "①②⑦.0.0.1", "localhost."])
async def test_other_spellings_of_loopback_are_refused(host: str, wire: Wire) -> None:
    with pytest.raises(Refused):
        await links.fetch(f"http://{host}/", resolver=Names("127.0.0.1"))
    assert wire.tried == []


async def test_of_a_names_addresses_only_the_public_are_tried(wire: Wire) -> None:
    with pytest.raises(Refused):
        await links.fetch("http://recipes.test/", resolver=Names("10.0.0.1", PUBLIC, "::1"))
    assert set(wire.tried) == {PUBLIC}


async def test_a_proxy_in_the_environment_is_not_used(wire: Wire, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("http_proxy", "http://93.184.216.35:3128")
    with pytest.raises(Refused, match="could not be reached"):
        await links.fetch("http://recipes.test/", resolver=Names(PUBLIC))
    assert wire.tried == [PUBLIC]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("file:///recipes.json", "http://"),
        ("ftp://recipes.test/", "http://"),
        ("http://", "http://"),
        ("http://me:secret@recipes.test/", "password"),
        ("http://recipes.test:99999/", "not a valid link"),
        ("http://recipes.test/", "no site of that name"),
    ],
)
async def test_a_bad_link_is_refused_with_its_cause(url: str, cause: str, wire: Wire) -> None:
    with pytest.raises(Refused, match=cause):
        await links.fetch(url, resolver=Names())
    assert wire.tried == []


async def test_a_redirect_is_followed_without_cookies(site: str) -> None:
    assert await links.fetch(f"{site}/go?to=/dal", resolver=Names("127.0.0.1")) == (f"{site}/dal", b"cookies: 0")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/go?to=http://10.0.0.1/", "private address"),
        ("/go?to=file:///recipes.json", "http://"),
        ("/go?to=http://me:secret@recipes.test/", "password"),
        ("/loop", "redirects more than"),
        ("/bomb", "larger than 10 MB"),
        ("/gone", "404"),
    ],
)
async def test_a_site_cannot_lead_astray(site: str, path: str, cause: str, wire: Wire) -> None:
    with pytest.raises(Refused, match=cause):
        await links.fetch(site + path, resolver=Names("127.0.0.1"))
    assert wire.tried == []


async def test_a_name_that_turns_private_after_a_redirect_is_refused(site: str, wire: Wire) -> None:
    class Rebinding(Names):
        async def resolve(self, host: str, port: int = 0, family: int = 0) -> list[ResolveResult]:
            found, self.addresses = await super().resolve(host, port), ("10.0.0.1",)
            return found

    with pytest.raises(Refused, match="private address"):
        await links.fetch(f"{site}/go?to=http://recipes.test/", resolver=Rebinding("127.0.0.1"))
    assert wire.tried == []


async def test_a_slow_site_is_given_up(site: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(links, "MOST_SECONDS", 0.1)
    with pytest.raises(Refused, match="did not answer"):
        await links.fetch(f"{site}/slow", resolver=Names("127.0.0.1"))
