"""Who a browser is. It is known by a secret that the server issued, never by a name that it gives."""

import hashlib
import os
import secrets
from functools import partial

from aiohttp import web
from pydantic import BaseModel
from sqlalchemy import Connection

from actions.wording import words
from bot.channels.rates import Rate
from bot.channels.settings import EVERYONE, listed_in
from bot.channels.web.exchange import ASSISTANT, as_error, check_rate, read_json
from bot.channels.web.origins import ORIGINS
from bot.messages import Label
from engine.store.accounts import WEB, Account, Identity
from engine.store.codes import Codes, Purpose, digest_of

COOKIE = "ladle"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers keep one; each visit renews it
# Browsers keep cookies from a frame on another site, so the widget holds its secret itself. A WebSocket can send it
# only as a subprotocol.
PROTOCOL = "ladle"
MOST_NEWCOMERS_A_MINUTE = 60  # from one address, with one code or with none
MOST_REQUESTS_A_MINUTE = 600  # from one browser

NEWCOMERS = web.AppKey("newcomers", Rate)
REQUESTS = web.AppKey("requests", Rate)

routes = web.RouteTableDef()


class Knock(BaseModel):
    widget: bool = False
    invitation: Label | None = None  # from a link
    code: Label | None = None  # typed. Only this can open a profile, so that no link puts someone into another's


@routes.post("/web/session")
async def open_session(request: web.Request) -> web.Response:
    knock = await read_json(request, Knock)
    if not (knock.widget or request.app[ORIGINS].is_own(request)):  # it would put another profile in place of theirs
        raise web.HTTPForbidden(**as_error(words("web.other_site")))
    secret = _held(request) if knock.widget else _in_cookie(request)
    if not _is_known(request, secret):
        secret = secrets.token_urlsafe(32)
        await request.app[ASSISTANT].writer.write(partial(_let_in, request, knock, _identity(secret)))
    response = web.json_response({"secret": secret} if knock.widget else {})
    if not knock.widget:
        is_secure = request.secure or request.headers.get("Origin", "").startswith("https:")
        response.set_cookie(COOKIE, secret, max_age=COOKIE_SECONDS, httponly=True, samesite="Strict", secure=is_secure)
    return response


def identify(request: web.Request) -> Identity:
    if not _is_known(request, secret := _held(request) or _in_cookie(request)):
        raise web.HTTPUnauthorized(**as_error(words("web.no_session")))
    check_rate(request.app[REQUESTS], identity := _identity(secret))
    return identity


def _let_in(request: web.Request, knock: Knock, identity: Identity, connection: Connection) -> None:
    codes = Codes(connection)
    purposes: tuple[Purpose, ...] = ("entry", "room", "link", "recovery") if knock.code else ("entry", "room")
    grant = codes.find(digest_of(knock.code or knock.invitation or ""))
    if not (grant and grant.purpose in purposes):
        is_open = request.app[ORIGINS].is_local(request) or EVERYONE in listed_in("LADLE_WEB_ALLOW")
        if knock.code or not is_open:
            raise web.HTTPForbidden(
                **as_error(words("web.no_such_code" if knock.code or knock.invitation else "web.closed"))
            )
    elif grant.purpose in ("entry", "link"):
        codes.revoke(digest=grant.digest)
    # Behind a proxy all have one address, so a stranger's knocking must not count against those who are invited.
    check_rate(request.app[NEWCOMERS], (request.remote, grant))
    if knock.code and grant and grant.person_id and grant.purpose != "room":
        Account(connection, grant.person_id).add_identity(identity)
    else:
        Account.open(connection, identity)


def _held(request: web.Request) -> str:
    offered = request.headers.get("Sec-WebSocket-Protocol", "").partition(",")[2].strip()
    return request.headers.get("X-Ladle-Secret", offered)


def _in_cookie(request: web.Request) -> str:
    """A site that may show the widget may still not act as one who uses the page."""
    return request.cookies.get(COOKIE, "") if request.app[ORIGINS].is_own(request) else ""


def _is_known(request: web.Request, secret: str) -> bool:
    with request.app[ASSISTANT].database.snapshot() as connection:
        return Account.find(connection, _identity(secret)) is not None


def _identity(secret: str) -> Identity:
    """Only a hash is stored, so that a copy of the database opens nobody's chat."""
    return Identity(WEB, hashlib.sha256(os.fsencode(secret)).hexdigest())
