"""Chat in a terminal, for a person or for a script."""

import asyncio
import json
import os
import sys
from functools import partial
from pathlib import Path

from prompt_toolkit import PromptSession
from pydantic import ValidationError

from actions.reply import Reply
from actions.wording import words
from bot.assistant import Assistant
from bot.deliveries import Upload
from bot.messages import Message, NamedMessage, invalid, named
from engine.importers.files import read_file


def chat(assistant: Assistant, user: str) -> None:
    print(words("talk.terminal"))
    # The prompt takes a pasted recipe as one message, where `input` would take each line for one.
    ask = partial(PromptSession[str]().prompt, "\n> ") if sys.stdin.isatty() else partial(input, "\n")
    with asyncio.Runner() as runner:
        while True:
            try:
                text = ask()
            except (EOFError, KeyboardInterrupt):
                return
            if text.strip():
                path = os.path.expanduser(text.strip().strip("'\""))  # noqa: PTH111 - Path's raises on "~20 minutes"
                is_file = os.path.splitext(path)[1] and os.path.isfile(path)  # noqa: PTH113, PTH122
                message = Message(text="", files=[path]) if is_file else Message(text=text)
                reply = runner.run(_handle(assistant, user, message))
                print(f"\n{reply.text}")
                if reply.export:
                    print(json.dumps(reply.export, indent=2, ensure_ascii=False))


def chat_in_json(assistant: Assistant) -> None:
    """A line that is no message gets a reply too, so that replies stay in step with messages."""
    with asyncio.Runner() as runner:
        for line in filter(bytes.strip, sys.stdin.buffer):
            try:
                message = NamedMessage.model_validate_json(line)
            except ValidationError as error:
                reply = invalid(error)
            else:
                reply = runner.run(_handle(assistant, message.user, message))
            print(json.dumps(reply.as_json()), flush=True)


async def _handle(assistant: Assistant, user: str, message: Message) -> Reply:
    uploads = [Upload(path.name, partial(read_file, path)) for path in map(Path, message.files)]
    report = partial(print, file=sys.stderr, flush=True)
    return await assistant.handle(named(user), message.model_copy(update={"files": []}), uploads, report)
