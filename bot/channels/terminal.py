"""Chat in a terminal, for a person or for a script."""

import asyncio
import json
import sys

from pydantic import ValidationError

from actions.wording import words
from bot.assistant import Assistant
from bot.messages import Message, NamedMessage, invalid, named


def chat(assistant: Assistant, user: str) -> None:
    print(words("talk.terminal"))
    with asyncio.Runner() as runner:
        while True:
            try:
                text = input("\n> " if sys.stdin.isatty() else "\n")
            except (EOFError, KeyboardInterrupt):
                return
            if text.strip():
                reply = runner.run(assistant.handle(named(user), Message(text=text)))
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
                reply = runner.run(assistant.handle(named(message.user), message))
            print(json.dumps(reply.as_json()), flush=True)
