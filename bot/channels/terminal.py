"""Chat in a terminal, for a person or for a script."""

import asyncio
import json
import os
import re
import shlex
import sys
from functools import partial
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from prompt_toolkit import PromptSession
from pydantic import ValidationError

from actions.reply import FileView, Reply
from actions.wording import words
from bot.assistant import Assistant
from bot.messages import Message, NamedMessage, invalid
from engine.importers.files import File, is_photo
from engine.importers.recipes.text.talk import SAVE
from engine.store.directory import named

_LEAD_IN = re.compile(rf"^{SAVE} ", re.IGNORECASE)
_PATH = re.compile(r"\.{0,2}/.+[./]\w+/?")  # plainly meant as one, whether or not it is there
_WORD = re.compile(r"""'[^']+'|"[^"]+"|(?:\\ |\S)+""")


def chat(assistant: Assistant, user: str, room: str | None = None) -> None:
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
                said, paths = ("", whole) if (whole := paths_in(text)) else photos_in(text)
                reply = runner.run(_handle(assistant, user, Message(text=said, files=paths, room=room)))
                print(f"\n{reply.text}")
                if reply.export:
                    print(json.dumps(reply.export, indent=2, ensure_ascii=False))
                for file in reply.files or ():
                    print(save(file, Path.cwd()))


def save(file: FileView, folder: Path) -> str:
    """Under the first name that is free. Returns what to tell the person."""
    name = Path(file.name)
    for number in count(1):
        path = folder / (name.name if number == 1 else f"{name.stem}-{number}{name.suffix}")
        try:
            with path.open("xb") as stream:
                stream.write(file.content.encode())
        except FileExistsError:
            continue
        except OSError as error:
            return words("plans.not_saved", name=file.name, cause=error.strerror)
        break
    return words("plans.saved", path=path)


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


def paths_in(text: str) -> list[str]:
    """The paths that make up a whole message, as typed or as a terminal quotes the files dropped on it."""
    text = _LEAD_IN.sub("", text.strip())
    if _is_file(whole := _local(text)):
        return [whole]
    try:
        paths = [*map(_local, shlex.split(text))]
    except ValueError:  # an apostrophe
        return []
    return paths if all(_is_file(path) or _PATH.fullmatch(path) for path in paths) else []


def photos_in(text: str) -> tuple[str, list[str]]:
    """A line's words, and the paths of the photos among them. A pasted page may name pictures of its own."""
    paths: list[str] = []

    def take(word: re.Match[str]) -> str:
        path = _local(word[0].rstrip(",;.").strip("'\"").replace("\\ ", " "))
        if not is_photo(path) or "://" in path:
            return word[0]
        paths.append(path)
        return ""

    return (text if "\n" in text.strip() else _WORD.sub(take, text).strip()), paths


def _local(name: str) -> str:
    name = unquote(name.removeprefix("file://")) if name.startswith("file://") else name
    return os.path.expanduser(name)  # noqa: PTH111 - Path's raises on "~20 minutes"


def _is_file(path: str) -> bool:
    return "." in path and os.path.isfile(path)  # noqa: PTH113 - Path's raises on a long message


async def _handle(assistant: Assistant, user: str, message: Message) -> Reply:
    uploads = [File.at(Path(path)) for path in message.files]
    report = partial(print, file=sys.stderr, flush=True)
    return await assistant.handle(named(user), message.model_copy(update={"files": []}), uploads, report)
