"""Codes are taken out of a message before anything reads it, and out of a reply before it is stored."""

import re
from dataclasses import replace
from typing import Any

from actions.reply import Block, Reply
from actions.taps.kinds import Say
from actions.wording import words
from bot.messages import LONGEST_PASTE, Message
from engine.importers.cleaning import without_long_gaps
from engine.store.codes import CODE, digest_of
from engine.store.transcripts import Exchange

_NOT_KEPT = words("talk.code_not_kept")
# With any link that it is in, which would otherwise be fetched as a recipe
_TO_HIDE = re.compile(rf"(?:https?://\S{{1,300}}?)?(?:{CODE.pattern})", re.I)


def digests_in(text: str) -> list[str]:
    return [*dict.fromkeys(map(digest_of, CODE.findall(text)))]


def taken_out(message: Message) -> tuple[Message, list[str]]:
    """The message without its codes, and their digests."""
    tap = message.tap if isinstance(message.tap, Say) else None
    if not (codes := digests_in(tap.text if tap else message.text)):
        return message, []
    is_refused = len(message.text) > LONGEST_PASTE  # so nothing keeps it, and it may be slow to search
    hidden: dict[str, Any] = {} if is_refused else {"text": _hidden(message.text)}
    hidden |= {"tap": tap.model_copy(update={"text": _hidden(tap.text)})} if tap else {}
    return message.model_copy(update=hidden), codes


def to_be_read(text: str) -> str:
    """The "not" of what stands for a code would deny whatever comes after it."""
    text = without_long_gaps(text)
    rest = text.replace(_NOT_KEPT, " ")
    return rest if rest == text or any(map(str.isalnum, rest)) else words("accounts.implied")


def without_codes(exchange: Exchange) -> Exchange:
    """So that a copy of the database, or of a chat, opens nobody's profile."""
    if not CODE.search(" ".join([exchange.reply["text"], *exchange.files])):
        return exchange
    reply = {name: value for name, value in exchange.reply.items() if name != "code"}
    return replace(exchange, reply=_hidden(reply), files=_hidden(exchange.files))


def telling_of_a_leak(reply: Reply) -> Reply:
    """Even one that would have been silent. A turn that was taken has said it already."""
    notice = words("accounts.leaked")
    if reply.silent:
        return Reply(text=notice, points_to="private")
    if notice in reply.text:
        return reply
    blocks = reply.blocks and [*reply.blocks, Block(text=notice)]
    return reply.model_copy(update={"text": f"{reply.text}\n\n{notice}", "blocks": blocks})


def _hidden(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _hidden(each) for name, each in value.items()}
    if isinstance(value, list):
        return [*map(_hidden, value)]
    return _TO_HIDE.sub(_NOT_KEPT, value) if isinstance(value, str) else value
