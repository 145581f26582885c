"""Keeping within Telegram's flood limits, and trying again when it is busy or out of reach."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from telegram.error import BadRequest, NetworkError, RetryAfter

PAUSES_SECONDS = (0.5, 2.0, 5.0, 15.0, 30.0)

T = TypeVar("T")


async def patiently(call: Callable[[], Awaitable[T]]) -> T:
    """Telegram cannot tell whether a call that broke off took effect. A reply is better shown twice than never."""
    for pause in PAUSES_SECONDS:
        try:
            return await call()
        except RetryAfter as error:
            wait = error.retry_after
            await asyncio.sleep(wait.total_seconds() if isinstance(wait, timedelta) else wait)
        except BadRequest:  # the library counts it as a NetworkError
            raise
        except NetworkError:
            await asyncio.sleep(pause)
    return await call()


class Pace:
    """At most so many goes in any span of so many seconds."""

    def __init__(self, most: int, seconds: float) -> None:
        self._seconds = seconds
        self._free_at = deque([0.0] * most, maxlen=most)

    async def wait(self) -> None:
        now = time.monotonic()
        turn = max(now, self._free_at[0])
        self._free_at.append(turn + self._seconds)
        await asyncio.sleep(turn - now)
