"""Jobs that run beside other work, and end with it."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager


@asynccontextmanager
async def in_background(*jobs: Coroutine[None, None, None]) -> AsyncIterator[list[asyncio.Task[None]]]:
    """Unlike in a `TaskGroup`, one that fails stops nothing else, and all are cancelled at the end."""
    tasks = [*map(asyncio.create_task, jobs)]
    try:
        yield tasks
    finally:
        for each in tasks:
            each.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
