"""A server's start, its turns a second under twenty senders, and its memory afterwards."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml
from aiohttp import ClientSession

from benchmarks.stock.servers import Server

SENDERS = 20
WARMING = 40  # conversations, which are not timed
TIMED = 160

Conversation = list[str]


class Figures(NamedTuple):
    start_s: float  # to the first reply
    turns_a_second: float
    megabytes: float


def private_conversations(folder: Path) -> list[Conversation]:
    """A fixed sample, from every file alike. Stock Rasa has no rooms."""
    every = [each["turns"] for path in sorted(folder.glob("*.yml")) for each in yaml.safe_load(path.read_text())]
    alone = [turns for turns in every if not any(turn.keys() & {"room", "user"} for turn in turns)]
    return [[str(turn["say"]) for turn in turns] for turns in Random(0).sample(alone, WARMING + TIMED)]


async def measure(side: Callable[[], AbstractContextManager[Server]], conversations: list[Conversation]) -> Figures:
    launched = time.perf_counter()
    with side() as server:
        await _hold(server, "first", [["dinner"]])
        start_s = time.perf_counter() - launched
        await _hold(server, "warming", conversations[:WARMING])
        began = time.perf_counter()
        await _hold(server, "timed", timed := conversations[WARMING:])
        return Figures(start_s, sum(map(len, timed)) / (time.perf_counter() - began), server.megabytes())


async def _hold(server: Server, name: str, conversations: list[Conversation]) -> None:
    """Each sender waits for a reply before their next message, and is a new person for each conversation."""

    async def sender(session: ClientSession, waiting: Iterator[tuple[int, Conversation]]) -> None:
        for number, conversation in waiting:
            for text in conversation:
                message = dict(zip(server.fields, (f"{name} {number}", text), strict=True))
                async with session.post(server.path, json=message) as response:
                    await response.read()

    waiting = enumerate(conversations)
    async with ClientSession(server.url, headers=server.headers, raise_for_status=True) as session:
        await asyncio.gather(*(sender(session, waiting) for _ in range(SENDERS)))
