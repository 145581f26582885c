"""Which sites may use the page's routes, and whether a request comes from this very machine."""

import os
import re
from dataclasses import dataclass
from ipaddress import ip_address

from aiohttp import web
from yarl import URL

from bot.channels.settings import listed_in
from engine.datafiles import DataError

_LOOPBACK_NAME = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
_FROM_PROXIES = ("Forwarded", "X-Forwarded-For", "X-Real-IP")


@dataclass(frozen=True)
class Origins:
    public: str | None  # Ladle's own, where a proxy stands in front of it
    embedding: frozenset[str]  # the sites that may show the widget

    @staticmethod
    def configured() -> "Origins":
        public = os.environ.get("LADLE_URL")
        embedding = frozenset(_origin(each, "LADLE_ORIGINS") for each in listed_in("LADLE_ORIGINS"))
        return Origins(_origin(public, "LADLE_URL") if public else None, embedding)

    def is_own(self, request: web.Request) -> bool:
        """Only a browser names an origin, and only a browser can be made to send someone's cookie."""
        origin = request.headers.get("Origin")
        return origin in (None, self.public, f"http://{request.host}", f"https://{request.host}")

    def allow(self, request: web.Request) -> bool:
        return self.is_own(request) or request.headers["Origin"] in self.embedding

    def is_local(self, request: web.Request) -> bool:
        """The name counts as well as the address, since any site can point its own name at 127.0.0.1."""
        is_proxied = self.public or any(each in request.headers for each in _FROM_PROXIES)
        is_named = bool(_LOOPBACK_NAME.fullmatch(request.host))
        return is_named and not is_proxied and ip_address(request.remote or "::").is_loopback


ORIGINS = web.AppKey("origins", Origins)


def _origin(address: str, variable: str) -> str:
    """As a browser writes it."""
    try:
        url = URL(address)
        if url.scheme in ("http", "https") and url.raw_host and {*"*;'"}.isdisjoint(url.raw_host):
            return str(url.origin())
    except ValueError:
        pass
    raise DataError(f"{variable} has “{address}”, where an address such as https://example.org is needed")
