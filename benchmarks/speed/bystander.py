"""How long someone's turns take while slow work goes on for somebody else."""

import asyncio
from collections.abc import Awaitable, Sequence

from benchmarks.speed.inputs import Inputs
from benchmarks.speed.interfaces import Chat, Http, served
from benchmarks.speed.scripts import SCRIPTS, Speaker, Step
from benchmarks.speed.tables import Table, median_and_longest
from engine.learner import SHORTEST_REST_S

TURN = Step(say="dinner with {food}, no {hated}", gives="meals")  # which changes no opinion, and so brings no refit
PAUSE_SECONDS = 0.05
AFTERMATH_SECONDS = 4  # in which a server takes up what was imported, or refits


async def report(homes: Sequence[Inputs]) -> list[str]:
    """Returns the messages that got the wrong reply."""
    table, misses = Table("A bystander's turns by HTTP: median / longest, in ms", median_and_longest), []
    for inputs in homes:
        async with served(inputs.home) as (http, _):
            misses += await _time(http, inputs, table)
    table.show()
    return misses


async def _time(http: Http, inputs: Inputs, table: Table) -> list[str]:
    bystander, other, chat = Speaker(inputs, "bystander"), Speaker(inputs, "slow"), await http.person()

    async def watch(row: str, work: Awaitable[object]) -> None:
        table.add(row, inputs.size.name, *await _turns_during(work, bystander, await http.person()))

    async def importing(*arguments: object) -> None:
        await inputs.home.run("import", *arguments)
        await asyncio.sleep(AFTERMATH_SECONDS)

    await bystander.take(TURN, chat)
    await watch("Nothing", asyncio.sleep(2))
    await other.take(Step(say="I cooked the first one, 5 stars", gives="rated"), chat)
    await watch("A refit of the taste model", asyncio.sleep(SHORTEST_REST_S + AFTERMATH_SECONDS))
    for row, (*first, last) in SCRIPTS.slow.items():
        for step in first:
            await other.take(step, chat)
        for name in last.files:  # now, since making a file would hold up this process
            getattr(inputs, name)
        await watch(row, other.take(last, chat))
    await watch("`ladle import diary`", inputs.home.run("import", "diary", inputs.diary, "--user", "another"))
    await watch("`ladle import ratings`", importing("ratings", inputs.more_ratings))
    await watch("`ladle import recipes`", importing("recipes", inputs.more_recipes))
    return bystander.misses + other.misses


async def _turns_during(work: Awaitable[object], speaker: Speaker, chat: Chat) -> list[float]:
    working, turns = asyncio.ensure_future(work), []
    while not working.done():
        await asyncio.sleep(PAUSE_SECONDS)
        speaker.draw()
        turns.append(await speaker.take(TURN, chat))
    await working
    return [*filter(None, turns)]
