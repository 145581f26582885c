"""Telegram's rules for text, from "Formatting options" and MessageEntity in the Bot API's documentation."""

import html
import re

MOST_ENTITIES = 100  # not in the API's own pages: python-telegram-bot's MessageLimit reports it
TAGS = {"b": "bold", "i": "italic", "u": "underline", "s": "strikethrough", "code": "code", "blockquote": "blockquote"}
FOUND = {
    "mention": r"(?<!\w)@\w{3,32}",
    "bot_command": r"(?<![\w/])/[A-Za-z0-9_]{1,64}(?:@\w+)?",
    "url": r"(?:https?://)?(?:[\w-]+\.)+(?:com|org|example|me)\b(?:/\S*\w)?",
}
_PIECE = re.compile(r"<(/?)([a-z]+)>|(&(?:lt|gt|amp|quot|#\d+|#x[0-9a-f]+);|[^<>&]+)|(.)", re.S)


class Unparsable(Exception):
    pass


def units(text):
    return len(text.encode("utf-16-le")) // 2


def parsed(markup):
    """The text and its entities: those that were marked, and those that Telegram finds by itself."""
    text, opened, entities = "", [], []
    for closes, tag, plain, stray in _PIECE.findall(markup):
        if stray or (tag and tag not in TAGS):
            raise Unparsable(f"unsupported {stray or tag}")
        if plain:
            text += html.unescape(plain)
        elif not closes:
            if opened and "code" in (tag, opened[-1][0]):
                raise Unparsable("code cannot be nested")
            opened.append((tag, units(text)))
        elif opened and opened[-1][0] == tag:
            start = opened.pop()[1]
            entities.append({"type": TAGS[tag], "offset": start, "length": units(text) - start})
        else:
            raise Unparsable(f"unexpected end tag {tag}")
    if opened:
        raise Unparsable("a tag is not closed")
    entities = entities[:MOST_ENTITIES]
    return text, entities + [each for each in _found(text) if not _is_in_code(each, entities)]


def _found(text):
    for kind, pattern in FOUND.items():
        for match in re.finditer(pattern, text):
            yield {"type": kind, "offset": units(text[: match.start()]), "length": units(match[0])}


def _is_in_code(found, entities):
    start, end = found["offset"], found["offset"] + found["length"]
    return any(
        each["type"] == "code" and each["offset"] < end and start < each["offset"] + each["length"] for each in entities
    )
