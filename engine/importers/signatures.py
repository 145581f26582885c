"""Kinds of file, by their first bytes."""

import re

SIGNATURE_BYTES = 16
ZIP = (b"PK\x03\x04", b"PK\x05\x06")
GZIP = b"\x1f\x8b"

_PHOTO = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\x00|MM\x00\*", re.DOTALL)
_DOCUMENTS = {b"%PDF": "a PDF", b"{\\rtf": "rich text", b"\xd0\xcf\x11\xe0": "an office document"}


def is_photo(content: bytes) -> bool:
    return bool(_PHOTO.match(content))


def unread_kind(content: bytes) -> str | None:
    """What a file is, if it is of a kind that may well show a recipe but that Ladle cannot read."""
    if is_photo(content):
        return "a photo"
    return next((kind for signature, kind in _DOCUMENTS.items() if content.startswith(signature)), None)
