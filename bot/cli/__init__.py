"""The `ladle` command: a module for each family, which declares its options.

A command imports what it needs when it runs, so that none waits for Rasa without cause. The work is in `bot.commands`.
"""

import sys
from io import TextIOWrapper

from bot.cli import chatting, homes, imports, meals, photos, upkeep  # noqa: F401 (each adds its commands)
from bot.cli.interpreter import collect_seldom
from bot.cli.verbs import app
from engine.datafiles import DataError

__all__ = ["app", "main"]


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # recipes have letters that not every locale can print
        sys.stdout.reconfigure(errors="replace")
    collect_seldom()
    try:
        app()
    except (DataError, OSError) as error:
        sys.exit(f"ladle: {error}")
