"""How many uploads are taken at once, since each may fill hundreds of megabytes until it has been read."""

from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

from actions.wording import words
from bot.channels.web.exchange import as_error
from engine.store.accounts import Identity

MOST_AT_ONCE, MOST_FROM_ONE_BROWSER = 4, 2
RETRY_SECONDS = 5

UPLOADERS = web.AppKey("uploaders", list[Identity])


@contextmanager
def place_for_upload(request: web.Request, identity: Identity) -> Iterator[None]:
    uploaders = request.app[UPLOADERS]
    if len(uploaders) >= MOST_AT_ONCE or uploaders.count(identity) >= MOST_FROM_ONE_BROWSER:
        raise web.HTTPTooManyRequests(
            headers={"Retry-After": f"{RETRY_SECONDS}"}, **as_error(words("web.many_uploads"))
        )
    uploaders.append(identity)
    try:
        yield
    finally:
        uploaders.remove(identity)
