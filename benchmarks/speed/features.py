"""Each feature through each way of chatting."""

import time
from collections.abc import Sequence
from itertools import cycle, islice, product

from benchmarks.speed.inputs import Inputs
from benchmarks.speed.interfaces import Chat, Interface, Page, json_lines, served
from benchmarks.speed.scripts import SCRIPTS, Speaker, Step
from benchmarks.speed.tables import Table, median_and_longest

ROUNDS = 4  # the page takes 60 messages a minute from one person
EXCHANGES_SHOWN = 40
NAMES = [start + end for start, end in product(("Mar", "Ros", "Jul", "Dan", "Luc"), ("ia", "ian", "ina", "io"))]


async def report(homes: Sequence[Inputs]) -> list[str]:
    """Returns the messages that got the wrong reply."""
    table, misses = Table("Features: median / longest, in ms", median_and_longest), []
    for inputs in homes:
        async with json_lines(inputs.home) as lines:
            misses += await time_through(lines, inputs, table)
        async with served(inputs.home) as (http, page):
            misses += await time_through(http, inputs, table) + await time_through(page, inputs, table)
            table.add("Reloading the page", _column(page, inputs), *await _reloads(page))
    table.show()
    return misses


async def time_through(interface: Interface, inputs: Inputs, table: Table) -> list[str]:
    speaker, column = Speaker(inputs, "features"), _column(interface, inputs)

    async def say(step: Step, chat: Chat) -> None:
        if (seconds := await speaker.take(step, chat)) and step.row:
            table.add(step.row, column, seconds)

    for script in SCRIPTS.scripts:
        chat = await interface.person()
        for steps in [script.first, *[script.again] * ROUNDS]:
            speaker.draw()
            for step in steps:
                await say(step, chat)
    members = [await interface.person() for _ in range(inputs.size.members)]
    for member in members:
        speaker.draw()
        for text in SCRIPTS.member:
            await say(Step(say=text), member)
    for text, chat in zip(SCRIPTS.room * 2, cycle(await interface.room(members, NAMES[: len(members)]))):
        await say(Step(row="Groups", say=text), chat)
    return speaker.misses


async def _reloads(page: Page) -> list[float]:
    tab, times = await page.person(), []
    for text in islice(cycle(["dinner", "1"]), EXCHANGES_SHOWN):
        await tab.say({"text": text})
    for _ in range(ROUNDS):
        start = time.perf_counter()
        await page.feed(tab.session)
        times.append(time.perf_counter() - start)
    return times


def _column(interface: Interface, inputs: Inputs) -> str:
    return f"{inputs.size.name}, {interface.name}"
