"""Deleting what was seen in photos, and receipts, once they have expired, even if no more messages come."""

import asyncio

from bot.assistant import Assistant
from bot.logs import log_failure
from engine.store.receipts import Receipts
from engine.store.sightings import sweep

EVERY_SECONDS = 600


async def keep_sweeping(assistant: Assistant) -> None:
    while True:
        await asyncio.sleep(EVERY_SECONDS)
        try:
            await assistant.writer.write(sweep)
            await assistant.writer.write(lambda connection: Receipts(connection).sweep())
        except Exception as error:
            log_failure("Deleting what has expired", error)
