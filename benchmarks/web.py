"""What a browser waits for, timed from outside the server.

python -m benchmarks.web
"""

import asyncio
import gzip
import os
import time
from collections import defaultdict
from collections.abc import Awaitable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import cycle
from tempfile import TemporaryDirectory
from typing import Any, TypeVar
from uuid import uuid4

from aiohttp import ClientSession, CookieJar

from benchmarks.speed import ROOM, ROOM_NEEDS, ROUND, report, served
from bot.channels.web.browser import PAGE

T = TypeVar("T")

TIMES: dict[str, list[float]] = defaultdict(list)


@dataclass
class Browser:
    session: ClientSession

    async def post(self, path: str, **fields: object) -> Any:
        async with self.session.post(f"/web/{path}", json=fields, raise_for_status=True) as response:
            return await response.json()

    async def say(self, text: str = "", **fields: object) -> Any:
        return await self.post("messages", text=text, id=uuid4().hex, **fields)

    async def reload(self) -> None:
        await self.post("session")
        async with self.session.ws_connect("/web/feed", compress=15) as feed:
            await feed.receive_json()


async def timed(label: str, work: Awaitable[T]) -> T:
    start, result = time.perf_counter(), await work
    TIMES[label].append((time.perf_counter() - start) * 1000)
    return result


async def alone(browser: Browser, need: str) -> None:
    await browser.say(need)
    meals = (await timed("a typed message", browser.say("dinner with rice")))["meals"]
    await timed("opening a card", browser.say(tap={"kind": "open", "recipe": meals[1]["id"]}))
    await timed("scaling a recipe", browser.say(tap={"kind": "peek", "recipe": meals[1]["id"], "servings": 7}))
    day = (await browser.say("plan my week"))["plan"]["days"][2]["date"]
    await timed("a swap in the week", browser.say(tap={"kind": "swap", "date": day, "slot": "dinner"}))
    await timed("opening the week", browser.say(tap={"kind": "look", "at": "plan"}))
    items = (await timed("opening the list", browser.say(tap={"kind": "look", "at": "shopping"})))["shopping"]["items"]
    await timed("a tick", browser.say(tap={"kind": "tick", "food": items[0]["food"]}))
    await timed("opening the profile", browser.say(tap={"kind": "look", "at": "profile"}))
    for text in ["start over", *ROUND * 4]:
        await browser.say(text)
    await timed("a reload, 40 exchanges", browser.reload())


async def together(browsers: list[Browser], stack: AsyncExitStack) -> None:
    organiser, *others = browsers
    room = (await organiser.post("groups", id="1", name="Organiser", title="Canteen"))["room"]
    code = (await organiser.post("groups/invite", room=room))["code"]
    for number, each in enumerate(others):
        await each.post("groups/join", id="1", name=f"Member{number}", code=code)
    feeds = [
        await stack.enter_async_context(each.session.ws_connect("/web/feed", params={"room": room}, compress=15))
        for each in browsers
    ]
    await asyncio.gather(*(each.receive() for each in feeds))
    for speaker, text in zip([*others, organiser], ROOM, strict=True):
        await timed(
            "to all of twenty screens", asyncio.gather(speaker.say(text, room=room), *(e.receive() for e in feeds))
        )


async def measure(port: int) -> None:
    async with AsyncExitStack() as stack:
        sessions = (ClientSession(f"http://127.0.0.1:{port}", cookie_jar=CookieJar(unsafe=True)) for _ in ROOM)
        browsers = [Browser(await stack.enter_async_context(each)) for each in sessions]
        for browser, need in zip(browsers, cycle(ROOM_NEEDS)):
            await browser.post("session")
            await alone(browser, need)
        await together(browsers, stack)


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ["LADLE_HOME"] = home
        with served() as (port, _):
            asyncio.run(measure(port))
    for label, times in TIMES.items():
        report(label, times)
    print(
        f"  all files, gzipped       {sum(len(gzip.compress(e.read_bytes())) for e in PAGE.rglob('*.*')) / 1000:.1f} kB"
    )


if __name__ == "__main__":
    main()
