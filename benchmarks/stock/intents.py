"""The intent that each side gives to whole messages."""

import re
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml
from aiohttp import ClientSession

from actions.running import current_turn
from benchmarks.stock import servers
from bot.assistant import Assistant
from bot.messages import Message
from engine.store.directory import named


class Case(NamedTuple):
    text: str
    intent: str
    opening: list[str]
    in_a_room: bool


def unseen_cases(taught: Iterable[str]) -> list[Case]:
    """Without any that is a training sentence but for its capitals and punctuation."""
    seen = set(map(_words, taught))
    return [
        Case(text, intent, group["opening"], group.get("room", False))
        for group in yaml.safe_load(Path(__file__).with_name("messages.yml").read_text())
        for intent, texts in group["intents"].items()
        for text in texts
        if _words(text) not in seen
    ]


async def by_ladle(cases: list[Case]) -> list[str]:
    """That which its rules act on, in a whole turn. "Unsure" is an error like any other."""
    with TemporaryDirectory() as home:
        assistant, intents = Assistant(Path(home)), []
        for number, case in enumerate(cases):
            room = f"room {number}" if case.in_a_room else None
            for text in (*case.opening, case.text):
                reply = await assistant.handle(named(f"person {number}"), Message(text=text, room=room, name="Sam"))
            intents.append(reply.error or current_turn.get().intent)
        assistant.close()
    return intents


async def by_stock(cases: list[Case], project: Path) -> list[str]:
    """Its classifier's best guess, even where it would fall back. It reads a message without what came before."""
    intents = []
    with servers.stock(project) as server:
        async with ClientSession(server.url, raise_for_status=True) as session:
            for case in cases:
                async with session.post("/model/parse", json={"text": case.text}) as response:
                    ranking = [each["name"] for each in (await response.json())["intent_ranking"]]
                intents.append(next(name for name in ranking if name != "nlu_fallback"))
    return intents


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", re.sub("['’]", "", text.lower())))
