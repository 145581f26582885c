"""From Slack's markup back to what was typed."""

import re
from collections.abc import Mapping

from rich.emoji import Emoji

from actions.wording import words

_QUOTE = re.compile(r"^(?:&gt;){3}(?s:.*)|^&gt;.*\n?", re.MULTILINE)
_MENTION = re.compile(r"<@(\w+)(?:\|[^<>]*)?>")
_EMPHASIS = re.compile(r"(?<![^\s(])([*_~`]{1,3})(?=[^\s*_~`])([^\n*_~`]*[^\s*_~`])[*_~`]{1,3}(?![^\s.,;:!?)])")
_CODE = re.compile(r"<(?P<target>[^<>|]+)(?:\|(?P<label>[^<>]*))?>|:(?P<emoji>[a-z0-9_+-]+):(?!\d)|&(?:amp|lt|gt);")
_ESCAPES = {"&amp;": "&", "&lt;": "<", "&gt;": ">"}  # in this order, so that nothing is escaped twice
_EMOJI_NAMES = {"shrug": "person_shrugging"}  # where Slack's name is not the usual one


def escaped(text: str) -> str:
    for escape, character in _ESCAPES.items():
        text = text.replace(character, escape)
    return text


def without_quotes(text: str) -> str:
    return _QUOTE.sub("", text)


def mentioned(text: str) -> list[str]:
    return list(dict.fromkeys(_MENTION.findall(text)))


def without_mention(text: str, user: str) -> str:
    return re.sub(rf"<@{user}(?:\|[^<>]*)?>[,:]?(?: +|$)|<@{user}(?:\|[^<>]*)?>", "", text)


def typed(text: str, names: Mapping[str, str | None]) -> str:
    """Codes are read in one pass, so that nothing in a name or a link is taken for another."""
    return _CODE.sub(lambda code: _meaning(code, names), _EMPHASIS.sub(r"\2", text.replace("```", ""))).strip()


def _meaning(code: re.Match[str], names: Mapping[str, str | None]) -> str:
    if code["emoji"]:
        return _emoji(code["emoji"])
    if not code["target"]:
        return _ESCAPES[code[0]]
    target, label = (_unescaped(code[part] or "") for part in ("target", "label"))
    match target[0]:
        case "@":
            return names.get(target[1:]) or words("slack.someone")
        case "#":
            return f"#{label}"
        case "!":
            return label or f"@{target[1:]}"
    is_bare = target.partition(":")[2].removeprefix("//") == label  # Slack made a link of what was typed
    return label if is_bare else target if label in ("", target) else f"{label} {target}"


def _unescaped(text: str) -> str:
    return re.sub("|".join(_ESCAPES), lambda escape: _ESCAPES[escape[0]], text)


def _emoji(name: str) -> str:
    """A workspace's own emoji stays as it was typed."""
    if name.startswith("skin-tone-"):
        return ""
    usual = _EMOJI_NAMES.get(name) or re.sub(r"(?<=.)-", "_", name)
    picture = Emoji.replace(f":{usual}:")
    return f":{name}:" if picture.startswith(":") else picture
