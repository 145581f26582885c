"""A letter as the content of Matrix events."""

import json
import re
from dataclasses import replace
from html import escape
from typing import Any
from urllib.parse import quote

from actions.wording import words
from bot.channels.messengers.letters import Choice, Enclosure, Letter, Line, cut
from bot.channels.messengers.matrix.reading import ENTRY

# An event may have 65,536 bytes. Encryption adds a third, and the homeserver its ids and signatures.
MOST_PAGE_BYTES = 40_000
LONGEST_LABEL = 120
LINE_MARKUP_BYTES = len(r"<strong></strong><br>\n")

_ADDRESS = re.compile(r"(?<!\S)(?=\S*(?:://|www\.|matrix:|[@#!]\w))\S+")


def notices(letter: Letter, me: str, *, is_group: bool) -> list[dict[str, Any]]:
    paragraphs = filter(None, [letter.text, _menu(letter, is_group)])
    pages = replace(letter, text="\n\n".join(paragraphs)).pages(MOST_PAGE_BYTES, _size)
    texts = [("\n".join(line.text for line in page), "<br>".join(map(_html, page))) for page in pages]
    if letter.links_to_private:
        (plain, html), label, link = texts[-1], words("channels.private_link"), f"https://matrix.to/#/{quote(me, '@:')}"
        texts[-1] = f"{plain}\n\n{label}: {link}", f'{html}<br><br>{escape(label)}: <a href="{link}">{escape(me)}</a>'
    return [
        _content("m.notice", plain)
        | {"format": "org.matrix.custom.html", "formatted_body": html, ENTRY: letter.entry_id}
        for plain, html in texts
        if plain
    ]


def enclosed(enclosure: Enclosure, url: str, keys: dict[str, Any] | None) -> dict[str, Any]:
    """`keys` open a file that was encrypted."""
    kind = "m.image" if enclosure.media_type.startswith("image/") else "m.file"
    info = {"mimetype": enclosure.media_type, "size": len(enclosure.content)}
    place = {"file": keys | {"url": url}} if keys else {"url": url}
    return _content(kind, enclosure.caption or enclosure.name) | {"filename": enclosure.name, "info": info} | place


def in_thread(root: str | None) -> dict[str, Any]:
    relation = {"rel_type": "m.thread", "event_id": root, "is_falling_back": True, "m.in_reply_to": {"event_id": root}}
    return {"m.relates_to": relation} if root else {}


def _content(kind: str, body: str) -> dict[str, Any]:
    """Without `m.mentions`, a homeserver looks for names and "@room" in the body, and pings whom it finds."""
    return {"msgtype": kind, "body": body, "m.mentions": {}}


def _menu(letter: Letter, is_group: bool) -> str:
    items = [_item(each) for each in letter.choices if each.number is not None and not _is_shown(each, letter.text)]
    return f"{words('matrix.choices_in_group' if is_group else 'matrix.choices')} {' · '.join(items)}" if items else ""


def _is_shown(choice: Choice, text: str) -> bool:
    """The number alone may be that of a recipe's step."""
    label = choice.label.removeprefix(f"{choice.number}. ")
    return any(line.startswith(f"{choice.number}. ") and label in line for line in text.split("\n"))


def _item(choice: Choice) -> str:
    return f"({choice.number}) {cut(' '.join(choice.label.split()), LONGEST_LABEL)}"


def _html(line: Line) -> str:
    """Clients make links and pills of bare addresses, except in code."""
    text = line.text.lstrip(" ")
    html = "&nbsp;" * (len(line.text) - len(text)) + _ADDRESS.sub(r"<code>\g<0></code>", escape(text, quote=False))
    return f"<strong>{html}</strong>" if line.is_heading else html


def _size(text: str) -> int:
    """Each line goes twice, and nio writes JSON in ASCII."""
    return len(json.dumps([text, _html(Line(text, is_heading=False))])) + LINE_MARKUP_BYTES
