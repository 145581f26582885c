"""Making outside text fit to store and to print."""

import html
import re
import unicodedata

from wcwidth import strip_sequences

_JOINERS = "\u200c\u200d"  # invisible, but Persian and emoji are spelt with them
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_LONG_GAP = re.compile(r"\s{10,}")
_ENTITY = re.compile(r"&(?:amp;)*(#?\w{1,32};)")
# Tags go by name, since a parser would also drop "<or almonds>".
_ATTRIBUTES = r"(?:\s+[\w:-]+\s*=[^<>]*)?\s*/?>"
_BLOCK_TAG = re.compile(rf"</?(?:p|br|div|li|ul|ol|h[1-6]|hr|tr|table|tbody|section){_ATTRIBUTES}", re.IGNORECASE)
_INLINE_TAG = re.compile(rf"</?(?:a|b|i|u|em|strong|span|small|sup|sub|font|img|script){_ATTRIBUTES}", re.IGNORECASE)


def storable(text: str) -> str:
    """Without NULs and halves of surrogate pairs, which PostgreSQL refuses."""
    return _UNSTORABLE.sub("", text)


def without_long_gaps(text: str) -> str:
    """A long run of white space says no more than a space, a line break or an empty line, and patterns crawl on it."""
    return _LONG_GAP.sub(lambda gap: "\n" * min(gap[0].count("\n"), 2) or " ", text)


def plain(text: str) -> str:
    """The text without markup, terminal escapes or invisible characters. Its line breaks stay."""
    text = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]}"), text)
    if not text.isprintable():
        text = "".join(
            sign for sign in strip_sequences(text) if sign.isprintable() or sign.isspace() or sign in _JOINERS
        )
    return unicodedata.normalize("NFC", _INLINE_TAG.sub("", _BLOCK_TAG.sub("\n", text)))


def one_line(text: str) -> str:
    return " ".join(plain(text).split())


def lines_of(text: str) -> list[str]:
    return [" ".join(words) for line in plain(text).splitlines() if (words := line.split())]


def decoded(content: bytes) -> str:
    from bs4 import UnicodeDammit  # slow to load, and needed only for files

    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
