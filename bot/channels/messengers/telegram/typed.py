"""What someone wrote, without the mentions and commands that only say whom it is for."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from telegram import Chat, Message, MessageEntity, User

from actions.wording import words
from engine.store.codes import CODE

COMMANDS = ("start", "help", "ladle")

_QUOTES = (MessageEntity.BLOCKQUOTE, MessageEntity.EXPANDABLE_BLOCKQUOTE)
_UNITS = "utf-16-le"  # in which Telegram counts an entity's offset and length
_ME = "\0"  # holds the place of a mention of Ladle
_MENTION = re.compile(rf" ?{_ME}[,:]?")


@dataclass(frozen=True)
class Typed:
    text: str
    calls_me: bool = False
    calls_another: bool = False  # it is a command for another bot
    quotes: bool = False  # words that may be someone else's were left out


def typed(message: Message, me: User, name_of: Callable[[str], str]) -> Typed:
    entities = message.parse_entities() or message.parse_caption_entities()
    changes = {each: new for each, old in entities.items() if (new := _reading(each, old, me, name_of)) != old}
    text = _changed(message.text or message.caption or "", changes)
    said = Typed(_MENTION.sub("", text).strip(), _ME in text, quotes=any(each.type in _QUOTES for each in entities))
    commands = [old for each, old in entities.items() if each.type == each.BOT_COMMAND and not each.offset]
    if commands and said.text.startswith(commands[0]):
        return _commanded(said, commands[0], me, is_private=message.chat.type == Chat.PRIVATE)
    return said


def _reading(entity: MessageEntity, text: str, me: User, name_of: Callable[[str], str]) -> str:
    if entity.type in _QUOTES:
        return ""
    if entity.type == entity.MENTION:
        return _ME if text.lower() == me.name.lower() else name_of(text.removeprefix("@"))
    if entity.user:
        return _ME if entity.user == me else entity.user.first_name
    return text


def _changed(text: str, changes: dict[MessageEntity, str]) -> str:
    """Of two entities that are nested, the outer counts."""
    units, result, done = text.encode(_UNITS), "", 0
    for entity in sorted(changes, key=lambda each: (each.offset, -each.length, each.type not in _QUOTES)):
        if entity.offset >= done:
            result += units[2 * done : 2 * entity.offset].decode(_UNITS) + changes[entity]
            done = entity.offset + entity.length
    return result + units[2 * done :].decode(_UNITS)


def _commanded(said: Typed, command: str, me: User, *, is_private: bool) -> Typed:
    """Any other command is read as its word, as in "/plan my week"."""
    name, _, bot = command.lower().removeprefix("/").partition("@")
    if not (f"@{bot}" == me.name.lower() if bot else is_private or said.calls_me or name in COMMANDS):
        return Typed("", calls_another=True)
    rest = said.text.removeprefix(command).strip()
    meanings = {
        "start": rest if CODE.fullmatch(rest) else "",  # whoever made the link chose this, so it is nobody's statement
        "help": f"{words('telegram.help')} {rest}",
        "ladle": rest,
    }
    return replace(said, text=meanings.get(name, f"{name} {rest}").strip(), calls_me=True)
