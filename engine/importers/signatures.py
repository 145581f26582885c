"""Kinds of file, by their first bytes."""

import re

SIGNATURE_BYTES = 16
ZIP = (b"PK\x03\x04", b"PK\x05\x06")
GZIP = b"\x1f\x8b"

_PHOTO = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\x00|MM\x00\*", re.DOTALL)
_DOCUMENTS = {b"%PDF": "a PDF", b"{\\rtf": "rich text", b"\xd0\xcf\x11\xe0": "an office document"}
_OTHER_ARCHIVE = re.compile(rb"Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|.{257}ustar[\0 ]", re.DOTALL)


def is_photo(content: bytes) -> bool:
    return bool(_PHOTO.match(content))


def why_unread(content: bytes) -> str | None:
    """For a file that may well hold a recipe, but is of a kind that Ladle does not read."""
    if _OTHER_ARCHIVE.match(content):
        return "it is an archive of a kind that Ladle does not open; make a zip of its files instead"
    kinds = (kind for signature, kind in _DOCUMENTS.items() if content.startswith(signature))
    kind = "a photo" if is_photo(content) else next(kinds, None)
    return kind and f"it is {kind}, which Ladle cannot read; copy or type the recipe's text and paste it instead"
