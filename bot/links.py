"""Fetching a link that someone pastes, without ever reaching an address that is not public."""

import asyncio
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import aiohttp
from aiohttp.abc import AbstractResolver
from yarl import URL

from engine.importers.faults import Refused
from engine.importers.limits import MOST_PAGE_BYTES, check_size

MOST_SECONDS = 10
MOST_REDIRECTS = 5

_REDIRECTS = (301, 302, 303, 307, 308)
_HEADERS = {"User-Agent": "Mozilla/5.0 (compatible; Ladle)", "Accept": "text/html, application/json;q=0.9, */*;q=0.5"}
_GLOBAL_UNICAST = ip_network("2000::/3")  # leaves out IPv4-mapped, NAT64 and site-local addresses
# Tunnels and reserved blocks that some releases of Python count as global.
_SPECIAL = tuple(map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")))
_NOT_PUBLIC = "the link leads to a private address, and Ladle opens only public sites"

SocketAddress = tuple[int | socket.AddressFamily, int | socket.SocketKind, int, str, tuple[object, ...]]


class _NotPublic(OSError):
    """An OSError, so that a host's other addresses are still tried."""


async def fetch(url: str, *, resolver: AbstractResolver | None = None) -> tuple[str, bytes]:
    """The address that the link ends at, and what is there. Give both to `read_recipes`."""
    connector = aiohttp.TCPConnector(resolver=resolver, socket_factory=_public_socket)
    try:
        async with (
            asyncio.timeout(MOST_SECONDS),
            aiohttp.ClientSession(
                connector=connector, headers=_HEADERS, cookie_jar=aiohttp.DummyCookieJar()
            ) as session,
        ):
            return await _follow(session, URL(url))
    except TimeoutError as error:
        raise Refused(f"the site did not answer within {MOST_SECONDS} seconds") from error
    except (aiohttp.ClientError, OSError, ValueError) as error:
        raise Refused(_cause(error)) from error


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if address.version == 6 and address not in _GLOBAL_UNICAST:
        return False
    return address.is_global and not address.is_multicast and not any(address in block for block in _SPECIAL)


async def _follow(session: aiohttp.ClientSession, url: URL) -> tuple[str, bytes]:
    for _ in range(MOST_REDIRECTS + 1):
        _check(url)
        async with session.get(url, allow_redirects=False) as response:
            if response.status not in _REDIRECTS or "Location" not in response.headers:
                return str(url), await _body(response)
            url = url.join(URL(response.headers["Location"]))
    raise Refused(f"the link redirects more than {MOST_REDIRECTS} times")


def _check(url: URL) -> None:
    if url.scheme not in ("http", "https") or not url.host:
        raise Refused("only links that begin with http:// or https:// can be opened")
    if url.user is not None or url.password is not None:
        raise Refused("a link with a user name or password in it is not opened")


def _public_socket(target: SocketAddress) -> socket.socket:
    """Every connection is made through here, to the very address checked, so no spelling or rebinding gets past."""
    family, kind, protocol, _, (host, *_) = target
    if not is_public(ip_address(str(host))):
        raise _NotPublic(_NOT_PUBLIC)
    return socket.socket(family, kind, protocol)


async def _body(response: aiohttp.ClientResponse) -> bytes:
    if response.status != 200:
        raise Refused(f"the site answered with error {response.status}; save the page and upload it, or paste its text")
    body = bytearray()
    async for piece in response.content.iter_any():
        body += piece
        check_size(len(body), MOST_PAGE_BYTES, "a page")
    return bytes(body)


def _cause(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientSSLError):
        return "the site's certificate or encryption is faulty"
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return "no site of that name was found"
    if isinstance(error, aiohttp.ClientConnectorError):
        return _NOT_PUBLIC if _NOT_PUBLIC in str(error.os_error) else "the site could not be reached"
    return "it is not a valid link" if isinstance(error, ValueError) else "the site's answer was broken off or garbled"
