"""Telegram, by long polling. docs/messengers.md says how to set it up."""

import os
import re

from bot.channels.messengers.posts import Messenger, Misconfigured
from bot.channels.messengers.telegram.messenger import Telegram

USUAL_URL = "https://api.telegram.org"

_TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)
_URL = re.compile(r"https?://[^\s/?#{}]+[^\s?#{}]*")


def configured() -> Messenger:
    token = os.environ.get("LADLE_TELEGRAM_TOKEN", "").strip()
    url = (os.environ.get("LADLE_TELEGRAM_URL") or USUAL_URL).strip().rstrip("/")
    if not _TOKEN.fullmatch(token):
        raise Misconfigured("LADLE_TELEGRAM_TOKEN should be as @BotFather gave it: digits, a colon and a secret.")
    if not _URL.fullmatch(url):
        raise Misconfigured(f"LADLE_TELEGRAM_URL should be the address of a Bot API server, such as {USUAL_URL}.")
    return Telegram(token, url)
