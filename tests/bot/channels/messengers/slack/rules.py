"""Slack's documented rules for a message, and the scopes that its methods and events need."""

import re
from pathlib import Path

import yaml

MANIFEST = yaml.safe_load((Path(__file__).parents[5] / "examples/slack-manifest.yml").read_text())
FAMILIES = {"channel": "channels", "group": "groups", "im": "im", "mpim": "mpim"}
METHOD_SCOPES = {
    "auth.test": None,
    "chat.postMessage": "chat:write",
    "conversations.info": "{family}:read",
    "files.completeUploadExternal": "files:write",
    "files.getUploadURLExternal": "files:write",
    "files.info": "files:read",
    "users.info": "users:read",
}
EVENT_SCOPES = {
    "app_mention": "app_mentions:read",
    "member_left_channel": "{family}:read",
    "message": "{family}:history",
}


class Fault(Exception):
    """Slack answers `ok: false`, with this as the error."""


def require(condition, error):
    if not condition:
        raise Fault(error)


def check_message(message):
    """Slack would split or cut a text of over 4,000 characters. Here it is refused, so that a test notices."""
    blocks = message.get("blocks", [])
    require(message.get("text") or blocks, "no_text")
    require(len(message.get("text", "")) <= 4000, "msg_too_long")
    require(len(blocks) <= 50 and all(map(_is_valid, blocks)), "invalid_blocks")


def _is_valid(block):
    match block:
        case {"type": "section", "text": {"text": text}}:
            return 1 <= len(text) <= 3000
        case {"type": "rich_text", "elements": sections}:
            return all(each["elements"] and all(run["text"] for run in each["elements"]) for each in sections)
        case {"type": "actions", "elements": buttons}:
            ids = {each["action_id"] for each in buttons}
            return 1 <= len(buttons) == len(ids) <= 25 and all(map(_is_valid, buttons))
        case {"type": "button", "text": {"type": "plain_text", "text": label}, "action_id": action, "value": value}:
            return 1 <= len(label) <= 75 and len(action) <= 255 and len(value) <= 2000
    return False


class Shown:
    """A message of the app's, as people get it."""

    def __init__(self, message):
        self.message, self.ts, self.thread = message, message["ts"], message.get("thread_ts")
        blocks = message.get("blocks", [])
        sections = [each for block in blocks if block["type"] == "rich_text" for each in block["elements"]]
        self.runs = [run for each in sections for run in each["elements"]]
        self.buttons = [each for block in blocks if block["type"] == "actions" for each in block["elements"]]
        self.labels = [each["text"]["text"] for each in self.buttons]
        self.text = "".join(run["text"] for run in self.runs if run["type"] == "text")
        self.bold = [run["text"].strip() for run in self.runs if run.get("style", {}).get("bold")]
        self.links = [run["url"] for run in self.runs if run["type"] == "link"]

    @property
    def effects(self):
        """All that Slack would make of the top-level text, other than showing it."""
        message, text = self.message, self.message["text"]
        found = re.findall(r"<[^>]*>", text)
        if message.get("mrkdwn", True):
            found += re.findall(r"[*_~`].+?[*_~`]", text)
        if message.get("link_names") or message.get("parse") == "full":
            found += re.findall(r"@\w+", text)
        if message.get("parse") != "none" or message.get("unfurl_links", True) or message.get("unfurl_media", True):
            found += re.findall(r"https?://\S+", text)
        return found
