"""The turns of benchmarks/conversations, which nothing was trained or tuned on, and those of a very long chat."""

import time
from collections.abc import Awaitable
from itertools import cycle, islice
from pathlib import Path

import yaml

from benchmarks.speed.homes import Home
from benchmarks.speed.interfaces import Http, JsonLines, served
from benchmarks.speed.tables import Table, median_and_p95

FOLDER = Path(__file__).parent.with_name("conversations")
# Repeating it makes turn 1,000 the same work as turn 10.
ROUND = ["dinner with rice", "cheaper", "2", "why this one?", "lunch without onions"] * 2


async def report(home: Home) -> None:
    async with served(home) as (http, _):
        table = await held_out(http)
        await _early_and_late(http, table)
    table.show()


async def held_out(interface: Http | JsonLines) -> Table:
    table = Table("Turns of whole conversations: median / 95th percentile, in ms", median_and_p95)
    for path in sorted(FOLDER.glob("*.yml")):
        for number, conversation in enumerate(yaml.safe_load(path.read_text())):
            for turn in conversation["turns"]:
                message = _sender(f"{path.stem} {number}", turn) | {"text": str(turn["say"])}
                table.add(path.stem.capitalize(), interface.name, await _seconds(interface.send(message)))
    return table


async def _early_and_late(http: Http, table: Table) -> None:
    """Turns 11 to 20 of new conversations, each timed beside the same turn of one long one."""
    old = await http.person()
    for text in islice(cycle(ROUND), 1000):
        await old.say({"text": text})
    for _ in range(5):
        young = await http.person()
        for text in ROUND:
            await young.say({"text": text})
        for text in ROUND:
            table.add("Turns 11 to 20", http.name, await _seconds(young.say({"text": text})))
            table.add("The same, past turn 1,000", http.name, await _seconds(old.say({"text": text})))


def _sender(conversation: str, turn: dict[str, str]) -> dict[str, str]:
    sender = {"user": conversation + turn.get("user", ""), "name": turn.get("user", "me").capitalize()}
    return sender | ({"room": conversation + turn["room"]} if "room" in turn else {})


async def _seconds(answering: Awaitable[dict[str, object]]) -> float:
    start = time.perf_counter()
    if (await answering).get("error") == "failed":
        raise RuntimeError("a turn failed")
    return time.perf_counter() - start
