"""The commands that hold conversations, and so load the dialogue model."""

import getpass
import os
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.interpreter import loading_to_serve
from bot.cli.verbs import app
from engine import folders
from engine.datafiles import DataError

if TYPE_CHECKING:
    from bot.assistant import Assistant


@app.command()
def serve(host: str = "127.0.0.1", port: Annotated[int, typer.Option(min=1, max=65535)] = 8000) -> None:
    """Serve the chat page, the widget, the HTTP API and each messenger whose token is set."""
    from bot.channels.web.origins import Origins

    origins, assistant = Origins.configured(), _assistant()
    from bot.channels.web import server

    with closing(assistant):
        server.serve(assistant, origins, host, port)


@app.command()
def invite() -> None:
    """Print a link that lets one browser in from another machine, within a week. It begins with LADLE_URL."""
    from bot.commands import store
    from engine.store.codes import Codes

    with store.transaction() as connection:
        code = Codes(connection).issue("entry")
    print(f"{os.environ.get('LADLE_URL', 'http://127.0.0.1:8000').rstrip('/')}/#enter={code}")


@app.command()
def chat(
    as_json: Annotated[bool, typer.Option("--json", help="One message a line in, one reply a line out.")] = False,
    user: Annotated[str | None, typer.Option(help="Who is chatting. The default is your login name.")] = None,
    room: Annotated[str | None, typer.Option(help="The group to speak in. The default is your private chat.")] = None,
) -> None:
    """Chat in the terminal."""
    assistant = _assistant()
    from bot.channels import terminal

    if as_json:
        terminal.chat_in_json(assistant)
    else:
        terminal.chat(assistant, user or getpass.getuser(), room or None)


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": []})
def rasa(context: typer.Context) -> None:
    """Rasa's own command line on this project: data validate, test, shell."""
    if context.args == ["shell"]:  # Rasa's own would open its HTTP server, and the actions need Ladle's store
        chat()
    elif context.args[:1] in (["run"], ["interactive"], ["shell"]) and context.args[1:2] != ["nlu"]:
        raise DataError("that would open Rasa's HTTP server, where anyone can speak as anyone. Use `ladle serve`.")
    else:
        from bot.runtime.command_line import run_rasa

        run_rasa(context.args)


def _assistant() -> "Assistant":
    with loading_to_serve():
        from bot.assistant import Assistant

        return Assistant(folders.home())
