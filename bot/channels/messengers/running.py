"""Starting each messenger whose token is set, and keeping it up whatever becomes of the others."""

import asyncio
import os
import time
from functools import partial
from importlib import import_module

from bot.assistant import Assistant
from bot.background import in_background
from bot.channels.check_ins import CheckIns
from bot.channels.messengers.posts import Messenger, Misconfigured
from bot.channels.messengers.relay import Relay, patiently
from bot.channels.settings import listed_in
from bot.logs import log_failure, logger
from bot.metrics import MESSENGERS

TOKENS = {"telegram": "LADLE_TELEGRAM_TOKEN", "slack": "LADLE_SLACK_BOT_TOKEN", "matrix": "LADLE_MATRIX_TOKEN"}
SHORTEST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 1.0, 60.0


async def run_messengers(assistant: Assistant) -> None:
    await asyncio.gather(*(_run(assistant, name) for name, token in TOKENS.items() if os.environ.get(token)))


async def _run(assistant: Assistant, name: str) -> None:
    """A client library takes time and memory to load, so only one that is needed is."""
    variable = f"LADLE_{name.upper()}_ALLOW"
    if not (allowed := listed_in(variable)):
        logger.warning("%s lets nobody in yet. Write to the bot to learn your id, and put it in %s.", name, variable)
    try:
        adapter = await asyncio.to_thread(import_module, f"{__package__}.{name}")
        messenger: Messenger = adapter.configured()
        await assistant.peers.alone(name, partial(_poll, assistant, messenger, allowed))
    except Misconfigured as error:
        logger.error("%s is off: %s", name, error)
    except Exception as error:
        log_failure(f"Starting {name}", error)


async def _poll(assistant: Assistant, messenger: Messenger, allowed: frozenset[str]) -> None:
    """With a new relay, since another server may have been polling until now."""
    relay = await patiently(partial(asyncio.to_thread, Relay, assistant, messenger, allowed))
    async with in_background(CheckIns(assistant, messenger.name, relay.volunteer).keep_sending()):
        with MESSENGERS.labels(messenger.name).track_inprogress():
            await keep_up(messenger, relay)


async def keep_up(messenger: Messenger, relay: Relay) -> None:
    pause = SHORTEST_PAUSE_SECONDS
    while True:
        began = time.monotonic()
        try:
            await messenger.listen(relay)
        except Misconfigured:
            raise
        except Exception as error:
            log_failure(f"The connection to {messenger.name}", error)
        was_up = time.monotonic() - began > LONGEST_PAUSE_SECONDS
        pause = SHORTEST_PAUSE_SECONDS if was_up else min(pause * 2, LONGEST_PAUSE_SECONDS)
        await asyncio.sleep(pause)
