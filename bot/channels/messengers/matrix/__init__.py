"""Matrix, through matrix-nio. docs/messengers.md says how to set it up."""

import os

from yarl import URL

from bot.channels.messengers.matrix.messenger import Matrix
from bot.channels.messengers.posts import Messenger, Misconfigured
from engine.folders import home


def configured() -> Messenger:
    address, token = (os.environ.get(f"LADLE_MATRIX_{name}", "").strip() for name in ("HOMESERVER", "TOKEN"))
    if not _is_web_address(address):
        raise Misconfigured("LADLE_MATRIX_HOMESERVER must be an address such as https://matrix.example.org.")
    if not (token and token.isascii() and token.isprintable()):
        raise Misconfigured("LADLE_MATRIX_TOKEN must be the access token of Ladle's account.")
    return Matrix(address.rstrip("/"), token, home() / "matrix")


def _is_web_address(text: str) -> bool:
    try:
        url = URL(text)
    except ValueError:
        return False
    return url.scheme in ("http", "https") and bool(url.host) and not (url.user or url.query or url.fragment)
